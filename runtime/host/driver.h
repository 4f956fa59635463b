// Stands for cuda.h, which many programs include without using the driver API. A port has none of that API.
#pragma once
#define CW_DRIVER_H
#define CW_DRIVER_VERSION 13000

#include <stdint.h>
#include <stdlib.h>

// Stands for curand.h.
#pragma once
#define CW_RAND_H
#define CW_RAND_VER_MAJOR 10
#define CW_RAND_VER_MINOR 4
#define CW_RAND_VER_PATCH 0
#define CW_RAND_VERSION 10400

#include "runtime.h"

#include <hiprand/hiprand.h>

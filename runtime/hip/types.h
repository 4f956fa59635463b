// Stands for driver_types.h.
#pragma once
#define CW_TYPES_H

#include <limits.h>

#include "base.h"
#include "host/device.h"
#include "host/graph.h"
#include "host/launch.h"
#include "host/memory.h"

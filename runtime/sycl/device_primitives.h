// What portable/primitives.h asks of a target, in SYCL.
#pragma once

#include "device/atomic.h"
#include "device/half.h"
#include "device/integer.h"
#include "device/math.h"
#include "device/memory.h"
#include "device/thread.h"
#include "device/warp.h"

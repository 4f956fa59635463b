// What inline PTX becomes. Each function is named after its instruction: mul.hi.u32 is mul_hi_u32.
#pragma once

#include "ptx/approximate.h"
#include "ptx/bits.h"
#include "ptx/compare.h"
#include "ptx/convert.h"
#include "ptx/floating.h"
#include "ptx/integer.h"
#include "ptx/video.h"

// A HIP port's plain C++ files have no threads.
#if defined(__HIP__) || !defined(__HIP_PLATFORM_AMD__)
#include "ptx/atomic.h"
#include "ptx/carry.h"
#include "ptx/matrix.h"
#include "ptx/memory.h"
#include "ptx/thread.h"
#include "ptx/warp.h"
#endif

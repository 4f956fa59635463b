// Mends what hip_runtime.h does to the names that a program uses.
#pragma once

#include <hip/hip_runtime.h>

// HIP's device functions have no further use for these, and programs have constants of the same names.
#undef MASK1
#undef MASK2
#undef HW_ID
#undef XCC_ID

#ifdef __HIP__
#include <cstdio>
#include <cstring>
#include <ctime>

// The standard headers came first, and so missed the overloads for the device.
namespace std {
using ::clock;
using ::memcpy;
using ::memset;
using ::printf;
}  // namespace std
#endif

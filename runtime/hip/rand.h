// Stands for curand.h.
#pragma once
#define CW_RAND_H
#define CW_RAND_VER_MAJOR 10
#define CW_RAND_VER_MINOR 4
#define CW_RAND_VER_PATCH 0
#define CW_RAND_VERSION 10400

#include "runtime.h"

#ifndef __cplusplus
// hipRAND names this type, which HIP declares for C++ only.
typedef uint16_t __half;
#elif !defined(__HIP__)
// hipRAND would otherwise bring in HIP's lesser __half for plain C++.
#include "half.h"
#endif
#include <hiprand/hiprand.h>

CW_OVERLOAD hiprandStatus_t hiprandGetScrambleConstants32(unsigned** constants) {
  return hiprandGetScrambleConstants32((const unsigned**)constants);
}

CW_OVERLOAD hiprandStatus_t hiprandGetScrambleConstants64(unsigned long long** constants) {
  return hiprandGetScrambleConstants64((const unsigned long long**)constants);
}

// The programs here check themselves: each prints "ok" last, and nothing else unless it says so.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>

#define CHECK(condition)                                                 \
  do {                                                                   \
    if (!(condition)) {                                                  \
      std::printf("%s:%d: false: %s\n", __FILE__, __LINE__, #condition); \
      std::exit(1);                                                      \
    }                                                                    \
  } while (false)

#define CHECK_HIP(call) CHECK((call) == hipSuccess)

using Mask = unsigned long long;

template <class Value>
Value* managed(std::size_t count) {
  Value* values = nullptr;
  CHECK_HIP(hipMallocManaged(&values, count * sizeof(Value)));
  return values;
}

inline void finish_kernels() {
  CHECK_HIP(hipGetLastError());
  CHECK_HIP(hipDeviceSynchronize());
}

inline int lane_count() {
  int lanes = 0;
  CHECK_HIP(hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, 0));
  return lanes;
}

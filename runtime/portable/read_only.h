// __ldg, which loads what no thread changes while the kernel runs.
#pragma once

#include "primitives.h"
#include "vector_types.h"

// Calls MACRO(T) for each type that CUDA loads and stores with a hint.
// clang-format off
#define CW_EACH_LOADED_TYPE(MACRO)                                                                 \
  MACRO(char) MACRO(signed char) MACRO(unsigned char) MACRO(short) MACRO(unsigned short)           \
  MACRO(int) MACRO(unsigned) MACRO(long) MACRO(unsigned long) MACRO(long long)                     \
  MACRO(unsigned long long) MACRO(float) MACRO(double)                                             \
  MACRO(char2) MACRO(char4) MACRO(uchar2) MACRO(uchar4) MACRO(short2) MACRO(short4) MACRO(ushort2) \
  MACRO(ushort4) MACRO(int2) MACRO(int4) MACRO(uint2) MACRO(uint4) MACRO(longlong2)                \
  MACRO(ulonglong2) MACRO(float2) MACRO(float4) MACRO(double2)
// clang-format on

#define CW_READ_ONLY_LOAD(T) \
  CW_DEVICE_API T __ldg(const T* address) { return cw::load_read_only(address); }

CW_EACH_LOADED_TYPE(CW_READ_ONLY_LOAD)

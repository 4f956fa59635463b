// Checks that HIP lays out the vector types as CUDA does.
#pragma once

#include "global_names.h"

#ifdef __cplusplus
#define CW_CHECK_LAYOUT(TYPE, SIZE, ALIGNMENT)                                \
  static_assert(sizeof(TYPE) == (SIZE) && alignof(TYPE) == (ALIGNMENT), #TYPE \
                " is not laid out as in "                                     \
                "CUDA");
#define CW_CHECK_UP_TO_THREE(NAME, BYTES)        \
  CW_CHECK_LAYOUT(NAME##1, BYTES, BYTES)         \
  CW_CHECK_LAYOUT(NAME##2, 2 * BYTES, 2 * BYTES) \
  CW_CHECK_LAYOUT(NAME##3, 3 * BYTES, BYTES)
#define CW_CHECK_VECTORS(NAME, BYTES) \
  CW_CHECK_UP_TO_THREE(NAME, BYTES)   \
  CW_CHECK_LAYOUT(NAME##4, 4 * BYTES, 4 * BYTES)
// HIP aligns four 8-byte elements to 32 bytes, where CUDA aligns them to 16.
#define CW_CHECK_WIDE_VECTORS(NAME) \
  CW_CHECK_UP_TO_THREE(NAME, 8)     \
  static_assert(sizeof(NAME##4) == 32, #NAME "4 is not of CUDA's size");

CW_CHECK_VECTORS(char, 1)
CW_CHECK_VECTORS(uchar, 1)
CW_CHECK_VECTORS(short, 2)
CW_CHECK_VECTORS(ushort, 2)
CW_CHECK_VECTORS(int, 4)
CW_CHECK_VECTORS(uint, 4)
CW_CHECK_VECTORS(float, 4)
CW_CHECK_WIDE_VECTORS(long)
CW_CHECK_WIDE_VECTORS(ulong)
CW_CHECK_WIDE_VECTORS(longlong)
CW_CHECK_WIDE_VECTORS(ulonglong)
CW_CHECK_WIDE_VECTORS(double)
CW_CHECK_LAYOUT(dim3, 12, 4)

#undef CW_CHECK_LAYOUT
#undef CW_CHECK_UP_TO_THREE
#undef CW_CHECK_VECTORS
#undef CW_CHECK_WIDE_VECTORS
#endif

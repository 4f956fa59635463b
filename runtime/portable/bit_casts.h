// The intrinsics that read a number's bits as another type.
#pragma once

#include "primitives.h"

CW_DEVICE_API int __float_as_int(float x) { return cw::bit_cast<int>(x); }
CW_DEVICE_API unsigned __float_as_uint(float x) { return cw::bit_cast<unsigned>(x); }
CW_DEVICE_API float __int_as_float(int x) { return cw::bit_cast<float>(x); }
CW_DEVICE_API float __uint_as_float(unsigned x) { return cw::bit_cast<float>(x); }
CW_DEVICE_API long long __double_as_longlong(double x) { return cw::bit_cast<long long>(x); }
CW_DEVICE_API double __longlong_as_double(long long x) { return cw::bit_cast<double>(x); }

CW_DEVICE_API int __double2hiint(double x) { return cw::bit_cast<long long>(x) >> 32; }
CW_DEVICE_API int __double2loint(double x) { return cw::bit_cast<long long>(x); }
CW_DEVICE_API double __hiloint2double(int high, int low) {
  return cw::bit_cast<double>(static_cast<unsigned long long>(high) << 32 | unsigned(low));
}

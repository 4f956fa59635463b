// Three operands of each type for each thread: edge values, then random ones.
#pragma once

#include "recorder.cuh"

template <class T>
struct Operands {
  T a, b, c;
};

template <class T>
__device__ T integer(int operand) {
  constexpr T top = T(1) << (8 * sizeof(T) - 1);
  const T edges[32] = {0,          1,      2,          3,           7,
                       8,          15,     16,         17,          24,
                       31,         32,     33,         63,          64,
                       65,         127,    128,        255,         256,
                       260,        0x7fff, 0x8000,     T(0x7fffff), T(0x80ff7f01),
                       T(top - 1), top,    T(top + 1), T(-129),     T(-32),
                       T(-2),      T(-1)};
  const u64 shape = random_bits(operand + 3);
  const T magnitude = T(random_bits(operand)) >> (shape % 2 ? shape / 8 % (8 * sizeof(T)) : 0);
  return edge_or<T>(edges, operand, shape & 2 ? -magnitude : magnitude);
}

template <class T>
__device__ Operands<T> integers() {
  return {integer<T>(0), integer<T>(1), integer<T>(2)};
}

// The bits of a number that has `fraction` bits after its point. Random ones are mostly near 1 or in the
// range of the integers, and often end in zeros, so that sums cancel and ties occur.
template <class T, int fraction>
__device__ T real(int operand) {
  constexpr T sign = T(1) << (8 * sizeof(T) - 1), unit = T(1) << fraction;
  constexpr T infinity = sign - unit, one = (infinity >> 1) & infinity;
  const T edges[32] = {0,
                       sign,
                       1,
                       sign + 1,
                       3,
                       unit - 1,
                       unit,
                       unit + 1,
                       sign + unit,
                       2 * unit - 1,
                       unit / 2,
                       one,
                       sign + one,
                       one - 1,
                       one - 2,
                       one + 1,
                       one - unit,
                       sign + one - unit,
                       one + unit / 2,
                       one + unit + unit / 4,
                       sign + one + unit + unit / 2,
                       one + 7 * unit,
                       one + 15 * unit - 1,
                       T(one + 31 * unit),
                       T(sign + one + 31 * unit),
                       T(one + 63 * unit),
                       infinity - 1,
                       sign + infinity - 1,
                       infinity,
                       sign + infinity,
                       infinity + unit / 2,
                       sign + infinity + 5};
  const u64 shape = random_bits(operand + 3);
  T bits = random_bits(operand);
  if (shape & 1) bits &= ~0ull << (shape >> 8) % fraction;
  if (shape & 6)
    bits = (bits & ~infinity) |
           ((one + unit * (shape & 2 ? (shape >> 16) % 5 - 2 : (shape >> 16) % 90 - 26)) & infinity);
  return edge_or<T>(edges, operand, bits);
}

template <class Value, class T, int fraction>
__device__ Operands<Value> reals() {
  return {bits_as<Value>(real<T, fraction>(0)), bits_as<Value>(real<T, fraction>(1)),
          bits_as<Value>(real<T, fraction>(2))};
}

__device__ inline Operands<u16> halves() { return reals<u16, u16, 10>(); }
__device__ inline Operands<u16> brain_halves() { return reals<u16, u16, 7>(); }
__device__ inline Operands<float> floats() { return reals<float, u32, 23>(); }
__device__ inline Operands<double> doubles() { return reals<double, u64, 52>(); }

__device__ inline Operands<u32> pairs(Operands<u16> x) {
  return {x.a | u32(x.b) << 16, x.b | u32(x.c) << 16, x.c | u32(x.a) << 16};
}

// ldmatrix and mma, through shuffles. They keep NVIDIA's layout of fragments, and use no matrix cores.
#pragma once

#include "../lanes.h"
#include "floating.h"
#include "integer.h"
#include "memory.h"

namespace crosswarp {
namespace ptx {

namespace matrix {

// A register of the warp is a tile of 8 rows. Each row is spread over a quad: four lanes in a row.
CW_DEVICE u32 own_row() { return lanes::self() / 4; }
CW_DEVICE u32 place_in_quad() { return lanes::self() % 4; }
CW_DEVICE u32 word_at(u32 tile, u32 row, u32 place) { return lanes::shuffle(~0U, tile, 4 * row + place); }

CW_DEVICE u32 transpose(u32 tile) {
  const u32 shift = 16 * (own_row() % 2);
  const u16 low = word_at(tile, 2 * place_in_quad(), own_row() / 2) >> shift;
  const u16 high = word_at(tile, 2 * place_in_quad() + 1, own_row() / 2) >> shift;
  return to_bits(Pair<u16>{low, high});
}

// Each lane gives the address of one row, eight lanes to a tile.
template <int tiles>
CW_DEVICE Results load(const void* row, Mode mode = default_mode) {
  const u32 own_address = __cvta_generic_to_shared(row);
  u32 words[4] = {};
  cw::warp_barrier(lanes::everyone);
  for (int i = 0; i < tiles; ++i) {
    const u32 address = lanes::shuffle(~0U, own_address, 8 * i + own_row());
    words[i] = memory::load<u32>(shared_address(address, 4 * place_in_quad()));
    if ((mode & transposed_matrix) != 0) words[i] = transpose(words[i]);
  }
  cw::warp_barrier(lanes::everyone);
  return {words[0], words[1], words[2], words[3]};
}

// These add the products of the elements that two registers hold.

template <class T>
CW_DEVICE float dot_halves(u32 a, u32 b, float sum) {
  const auto x = from_bits<Pair<T>>(a);
  const auto y = from_bits<Pair<T>>(b);
  sum = fmaf(floating::value_of(x.low), floating::value_of(y.low), sum);
  return fmaf(floating::value_of(x.high), floating::value_of(y.high), sum);
}

CW_DEVICE float dot_tf32(u32 a, u32 b, float sum) {
  constexpr u32 kept = ~0U << 13;
  return fmaf(from_bits<float>(a & kept), from_bits<float>(b & kept), sum);
}

// Adds to a 16 x 8 matrix the product of two tiles of A, one above the other, and one tile of B.
template <class Sum, Sum (*dot)(u32, u32, Sum)>
CW_DEVICE Results multiply(u32 upper, u32 lower, u32 b, Sum c0, Sum c1, Sum c2, Sum c3) {
  for (u32 place = 0; place < 4; ++place) {
    const u32 upper_row = word_at(upper, own_row(), place);
    const u32 lower_row = word_at(lower, own_row(), place);
    const u32 left_column = word_at(b, 2 * place_in_quad(), place);
    const u32 right_column = word_at(b, 2 * place_in_quad() + 1, place);
    c0 = dot(upper_row, left_column, c0);
    c1 = dot(upper_row, right_column, c1);
    c2 = dot(lower_row, left_column, c2);
    c3 = dot(lower_row, right_column, c3);
  }
  return {c0, c1, c2, c3};
}

// The same, twice as deep.
template <class Sum, Sum (*dot)(u32, u32, Sum)>
CW_DEVICE Results multiply(u32 a0, u32 a1, u32 a2, u32 a3, u32 b0, u32 b1, Sum c0, Sum c1, Sum c2, Sum c3) {
  const Results c = multiply<Sum, dot>(a0, a1, b0, c0, c1, c2, c3);
  return multiply<Sum, dot>(a2, a3, b1, c[0], c[1], c[2], c[3]);
}

// With sums in f16, which are kept in float until the end.
template <class... Tiles>
CW_DEVICE Results multiply_halves(Pair<f16> upper, Pair<f16> lower, Tiles... tiles) {
  using floating::nearest;
  using floating::value_of;
  const Results c = multiply<float, dot_halves<f16>>(tiles..., value_of(upper.low), value_of(upper.high),
                                                     value_of(lower.low), value_of(lower.high));
  const auto half_at = [&](int index) { return nearest<f16>(static_cast<float>(c[index])); };
  return {Pair<f16>{half_at(0), half_at(1)}, Pair<f16>{half_at(2), half_at(3)}};
}

CW_DEVICE Results multiply_f16(u32 a0, u32 a1, u32 b, Pair<f16> c0, Pair<f16> c1) {
  return multiply_halves(c0, c1, a0, a1, b);
}

CW_DEVICE Results multiply_f16(u32 a0, u32 a1, u32 a2, u32 a3, u32 b0, u32 b1, Pair<f16> c0, Pair<f16> c1) {
  return multiply_halves(c0, c1, a0, a1, a2, a3, b0, b1);
}

}  // namespace matrix

CW_PTX(Results, ldmatrix_x1, matrix::load<1>)
CW_PTX(Results, ldmatrix_x2, matrix::load<2>)
CW_PTX(Results, ldmatrix_x4, matrix::load<4>)
CW_PTX(Register, movmatrix_trans, matrix::transpose)

// The number of operands tells the two depths apart.
#define CW_PTX_MMA(shallow, deep, types, ...)             \
  CW_PTX(Results, mma_m16n8##shallow##types, __VA_ARGS__) \
  CW_PTX(Results, mma_m16n8##deep##types, __VA_ARGS__)
CW_PTX_MMA(k8, k16, _f16_f16, matrix::multiply_f16)
CW_PTX_MMA(k8, k16, _f32_f16, matrix::multiply<float, matrix::dot_halves<f16>>)
CW_PTX_MMA(k8, k16, _f32_bf16, matrix::multiply<float, matrix::dot_halves<bf16>>)
CW_PTX_MMA(k4, k8, _f32_tf32, matrix::multiply<float, matrix::dot_tf32>)
CW_PTX_MMA(k16, k32, _u8_u8, matrix::multiply<u32, numeric::dot<u8, u8>>)
CW_PTX_MMA(k16, k32, _u8_s8, matrix::multiply<u32, numeric::dot<u8, s8>>)
CW_PTX_MMA(k16, k32, _s8_u8, matrix::multiply<u32, numeric::dot<s8, u8>>)
CW_PTX_MMA(k16, k32, _s8_s8, matrix::multiply<u32, numeric::dot<s8, s8>>)
#undef CW_PTX_MMA

}  // namespace ptx
}  // namespace crosswarp

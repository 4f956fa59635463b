// CUDA's warp matrix functions, computed with shuffles and ordinary arithmetic.
#pragma once

#include "bfloat16.h"
#include "half.h"

#ifdef __HIPCC__

#include "wmma_fragment.h"

namespace crosswarp {
namespace tensor {
namespace wmma {
namespace details {

// The number that an element stands for. Tensor cores ignore the bits of a float that tf32 does not have.
__device__ __forceinline__ float number(__half value) { return __half2float(value); }
__device__ __forceinline__ float number(__nv_bfloat16 value) { return __bfloat162float(value); }
__device__ __forceinline__ float number(float value) {
  return __uint_as_float(__float_as_uint(value) & ~0x1fffu);
}
__device__ __forceinline__ double number(double value) { return value; }
__device__ __forceinline__ int number(int value) { return value; }

// Adds the products of a row and a column to an element of an accumulator.
template <class Sum, class Number, int Depth>
__device__ __forceinline__ Number add_products(Sum start, const Number (&row)[Depth],
                                               const Number (&column)[Depth], bool) {
  Number sum = start;
#pragma unroll
  for (int k = 0; k < Depth; ++k) sum = __builtin_elementwise_fma(row[k], column[k], sum);
  return sum;
}

template <int Depth>
__device__ __forceinline__ int add_products(int start, const int (&row)[Depth], const int (&column)[Depth],
                                            bool saturate) {
  int products = 0;
#pragma unroll
  for (int k = 0; k < Depth; ++k) products += row[k] * column[k];
  return saturate ? __builtin_elementwise_add_sat(start, products) : static_cast<unsigned>(start) + products;
}

// Collects a row of A or a column of B from the four lanes that hold it: line `line` of the eight in `band`.
template <class Places, class Element, class Number, int Depth>
__device__ __forceinline__ void collect(const Element* held, int band, unsigned line,
                                        Number (&numbers)[Depth]) {
#pragma unroll
  for (int first = 0; first < Places::distinct; first += Places::run) {
    if (Places::band(first) != band) continue;
    struct {
      Element element[Places::run];
    } own;
    __builtin_memcpy(static_cast<void*>(&own), held + first, sizeof own);
#pragma unroll
    for (unsigned holder = 0; holder < 4; ++holder) {
      const auto theirs = lanes::read(own, line * 4 + holder);
#pragma unroll
      for (int i = 0; i < Places::run; ++i)
        numbers[Places::depth(first + i, holder)] = number(theirs.element[i]);
    }
  }
}

// D = X * transpose(Y) + C, where X is the operand whose lines are the accumulator's.
template <class PlacesOfSum, class PlacesOfX, class PlacesOfY, int Depth, class Result, class Element,
          class Sum>
__device__ __forceinline__ void multiply(Result* d, const Element* x, const Element* y, const Sum* c,
                                         bool saturate) {
  const lanes::Meeting meeting(lanes::everyone);
  using Number = decltype(number(*x));
  Number of_x[PlacesOfX::bands][Depth], of_y[PlacesOfY::bands][2][Depth];
#pragma unroll
  for (int band = 0; band < PlacesOfX::bands; ++band)
    collect<PlacesOfX>(x, band, lanes::self() / 4, of_x[band]);
#pragma unroll
  for (int i = 0; i < PlacesOfY::bands * 2; ++i) {
    collect<PlacesOfY>(y, i / 2, lanes::self() % 4 * 2 + i % 2, of_y[i / 2][i % 2]);
  }
#pragma unroll
  for (int i = 0; i < PlacesOfSum::distinct; ++i) {
    d[i] =
        add_products(c[i], of_x[PlacesOfSum::band(i)], of_y[PlacesOfSum::depth(i, 0) / 8][i % 2], saturate);
  }
}

// Where an element of a fragment lies in memory, where `along_lines` says that a line's elements are
// neighbours.
template <class Places>
__device__ __forceinline__ size_t offset(int element, unsigned stride, bool along_lines) {
  const size_t line = Places::band(element) * 8 + lanes::self() / 4,
               depth = Places::depth(element, lanes::self() % 4);
  return along_lines ? line * stride + depth : depth * stride + line;
}

// Loads and stores are barriers for their warp: a program may write the memory just before, or read it just
// after.
template <class Places, class Element, int Count>
__device__ __forceinline__ void load(Element (&held)[Count], const Element* memory, unsigned stride,
                                     bool row_major) {
  lanes::sync(lanes::everyone);
#pragma unroll
  for (int i = 0; i < Count; ++i) {
    held[i] = memory[offset<Places>(i % Places::distinct, stride, row_major == Places::lines_are_rows)];
  }
  lanes::sync(lanes::everyone);
}

}  // namespace details

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
__device__ __forceinline__ void fill_fragment(fragment<Use, Rows, Columns, Depth, Element, Layout>& target,
                                              const details::Stored<Element>& value) {
#pragma unroll
  for (auto& element : target.x) element = value;
}

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
__device__ __forceinline__ void load_matrix_sync(fragment<Use, Rows, Columns, Depth, Element, Layout>& target,
                                                 const details::Stored<Element>* memory, unsigned stride) {
  details::load<details::Places<Use, Rows, Columns, Depth, Element>>(target.x, memory, stride,
                                                                     std::is_same<Layout, row_major>::value);
}

template <int Rows, int Columns, int Depth, class Element>
__device__ __forceinline__ void load_matrix_sync(fragment<accumulator, Rows, Columns, Depth, Element>& target,
                                                 const details::Stored<Element>* memory, unsigned stride,
                                                 layout_t layout) {
  details::load<details::Places<accumulator, Rows, Columns, Depth, Element>>(target.x, memory, stride,
                                                                             layout == mem_row_major);
}

template <int Rows, int Columns, int Depth, class Element>
__device__ __forceinline__ void store_matrix_sync(
    details::Stored<Element>* memory, const fragment<accumulator, Rows, Columns, Depth, Element>& source,
    unsigned stride, layout_t layout) {
  using Places = details::Places<accumulator, Rows, Columns, Depth, Element>;
  lanes::sync(lanes::everyone);
#pragma unroll
  for (int i = 0; i < Places::distinct; ++i) {
    memory[details::offset<Places>(i, stride, (layout == mem_row_major) == Places::lines_are_rows)] =
        source.x[i];
  }
  lanes::sync(lanes::everyone);
}

template <int Rows, int Columns, int Depth, class Result, class Element, class LayoutA, class LayoutB,
          class Sum>
__device__ __forceinline__ void mma_sync(fragment<accumulator, Rows, Columns, Depth, Result>& d,
                                         const fragment<matrix_a, Rows, Columns, Depth, Element, LayoutA>& a,
                                         const fragment<matrix_b, Rows, Columns, Depth, Element, LayoutB>& b,
                                         const fragment<accumulator, Rows, Columns, Depth, Sum>& c,
                                         bool saturate = false) {
  using PlacesOfA = details::Places<matrix_a, Rows, Columns, Depth, Element>;
  using PlacesOfB = details::Places<matrix_b, Rows, Columns, Depth, Element>;
  using PlacesOfSum = details::Places<accumulator, Rows, Columns, Depth, Sum>;
  constexpr bool by_rows = PlacesOfSum::lines_are_rows;
  details::multiply<PlacesOfSum, std::conditional_t<by_rows, PlacesOfA, PlacesOfB>,
                    std::conditional_t<by_rows, PlacesOfB, PlacesOfA>, Depth>(
      d.x, by_rows ? a.x : b.x, by_rows ? b.x : a.x, c.x, saturate);
}

// Rounds to tf32's ten bits of fraction, with ties away from zero.
__device__ __forceinline__ float __float_to_tf32(float value) {
  return details::number(value != value ? __builtin_nanf("")
                                        : __uint_as_float(__float_as_uint(value) + 0x1000));
}

}  // namespace wmma
}  // namespace tensor
}  // namespace crosswarp

#endif  // __HIPCC__

// CUDA's warp matrix functions, computed with shuffles and ordinary arithmetic.
#pragma once

#include <limits.h>

#include "wmma_fragment.h"

// Unrolled, a product takes a CPU's run-time compiler minutes.
#ifdef __HIP__
#define CW_UNROLL_PRODUCT CW_UNROLL
#else
#define CW_UNROLL_PRODUCT
#endif

namespace crosswarp {
namespace tensor {
namespace wmma {
namespace details {

// The number that an element stands for. Tensor cores ignore the bits of a float that tf32 does not have.
CW_DEVICE float number(__half value) { return __half2float(value); }
CW_DEVICE float number(__nv_bfloat16 value) { return __bfloat162float(value); }
CW_DEVICE float number(float value) { return cw::bit_cast<float>(cw::bit_cast<unsigned>(value) & ~0x1fffu); }
CW_DEVICE double number(double value) { return value; }
CW_DEVICE int number(int value) { return value; }

// Adds the products of a row and a column to an element of an accumulator.
template <class Sum, class Number, int Depth>
CW_DEVICE Number add_products(Sum start, const Number (&row)[Depth], const Number (&column)[Depth], bool) {
  Number sum = start;
  CW_UNROLL_PRODUCT
  for (int k = 0; k < Depth; ++k) sum = fma(row[k], column[k], sum);
  return sum;
}

template <int Depth>
CW_DEVICE int add_products(int start, const int (&row)[Depth], const int (&column)[Depth], bool saturate) {
  int products = 0;
  CW_UNROLL_PRODUCT
  for (int k = 0; k < Depth; ++k) products += row[k] * column[k];
  const long long sum = static_cast<long long>(start) + products;
  return saturate && sum != int(sum) ? (sum < 0 ? INT_MIN : INT_MAX) : int(sum);
}

// Collects a row of A or a column of B from the four lanes that hold it: line `line` of the eight in `band`.
template <class Places, class Element, class Number, int Depth>
CW_DEVICE void collect(const Element* held, int band, unsigned line, Number (&numbers)[Depth]) {
  CW_UNROLL_PRODUCT
  for (int first = 0; first < Places::distinct; first += Places::run) {
    if (Places::band(first) != band) continue;
    struct {
      Element element[Places::run];
    } own;
    __builtin_memcpy(static_cast<void*>(&own), held + first, sizeof own);
    CW_UNROLL_PRODUCT
    for (unsigned holder = 0; holder < 4; ++holder) {
      const auto theirs = lanes::shuffle(lanes::everyone, own, line * 4 + holder);
      CW_UNROLL_PRODUCT
      for (int i = 0; i < Places::run; ++i)
        numbers[Places::depth(first + i, holder)] = number(theirs.element[i]);
    }
  }
}

// D = X * transpose(Y) + C, where X is the operand whose lines are the accumulator's.
template <class PlacesOfSum, class PlacesOfX, class PlacesOfY, int Depth, class Result, class Element,
          class Sum>
CW_DEVICE void multiply(Result* d, const Element* x, const Element* y, const Sum* c, bool saturate) {
  using Number = decltype(number(*x));
  Number of_x[PlacesOfX::bands][Depth], of_y[PlacesOfY::bands][2][Depth];
  CW_UNROLL_PRODUCT
  for (int band = 0; band < PlacesOfX::bands; ++band)
    collect<PlacesOfX>(x, band, lanes::self() / 4, of_x[band]);
  CW_UNROLL_PRODUCT
  for (int i = 0; i < PlacesOfY::bands * 2; ++i) {
    collect<PlacesOfY>(y, i / 2, lanes::self() % 4 * 2 + i % 2, of_y[i / 2][i % 2]);
  }
  CW_UNROLL_PRODUCT
  for (int i = 0; i < PlacesOfSum::distinct; ++i) {
    d[i] =
        add_products(c[i], of_x[PlacesOfSum::band(i)], of_y[PlacesOfSum::depth(i, 0) / 8][i % 2], saturate);
  }
}

#undef CW_UNROLL_PRODUCT

// Where an element of a fragment lies in memory, where `along_lines` says that a line's elements are
// neighbours.
template <class Places>
CW_DEVICE size_t offset(int element, unsigned stride, bool along_lines) {
  const size_t line = Places::band(element) * 8 + lanes::self() / 4,
               depth = Places::depth(element, lanes::self() % 4);
  return along_lines ? line * stride + depth : depth * stride + line;
}

// Loads and stores are barriers for their warp: a program may write the memory just before, or read it just
// after.
template <class Places, class Element, int Count>
CW_DEVICE void load(Element (&held)[Count], const Element* memory, unsigned stride, bool row_major) {
  cw::warp_barrier(lanes::everyone);
  CW_UNROLL
  for (int i = 0; i < Count; ++i) {
    held[i] = memory[offset<Places>(i % Places::distinct, stride, row_major == Places::lines_are_rows)];
  }
  cw::warp_barrier(lanes::everyone);
}

}  // namespace details

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
CW_DEVICE void fill_fragment(fragment<Use, Rows, Columns, Depth, Element, Layout>& target,
                             const details::Stored<Element>& value) {
  CW_UNROLL
  for (auto& element : target.x) element = value;
}

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
CW_DEVICE void load_matrix_sync(fragment<Use, Rows, Columns, Depth, Element, Layout>& target,
                                const details::Stored<Element>* memory, unsigned stride) {
  details::load<details::Places<Use, Rows, Columns, Depth, Element>>(target.x, memory, stride,
                                                                     std::is_same<Layout, row_major>::value);
}

template <int Rows, int Columns, int Depth, class Element>
CW_DEVICE void load_matrix_sync(fragment<accumulator, Rows, Columns, Depth, Element>& target,
                                const details::Stored<Element>* memory, unsigned stride, layout_t layout) {
  details::load<details::Places<accumulator, Rows, Columns, Depth, Element>>(target.x, memory, stride,
                                                                             layout == mem_row_major);
}

template <int Rows, int Columns, int Depth, class Element>
CW_DEVICE void store_matrix_sync(details::Stored<Element>* memory,
                                 const fragment<accumulator, Rows, Columns, Depth, Element>& source,
                                 unsigned stride, layout_t layout) {
  using Places = details::Places<accumulator, Rows, Columns, Depth, Element>;
  cw::warp_barrier(lanes::everyone);
  CW_UNROLL
  for (int i = 0; i < Places::distinct; ++i) {
    memory[details::offset<Places>(i, stride, (layout == mem_row_major) == Places::lines_are_rows)] =
        source.x[i];
  }
  cw::warp_barrier(lanes::everyone);
}

template <int Rows, int Columns, int Depth, class Result, class Element, class LayoutA, class LayoutB,
          class Sum>
CW_DEVICE void mma_sync(fragment<accumulator, Rows, Columns, Depth, Result>& d,
                        const fragment<matrix_a, Rows, Columns, Depth, Element, LayoutA>& a,
                        const fragment<matrix_b, Rows, Columns, Depth, Element, LayoutB>& b,
                        const fragment<accumulator, Rows, Columns, Depth, Sum>& c, bool saturate = false) {
  using PlacesOfA = details::Places<matrix_a, Rows, Columns, Depth, Element>;
  using PlacesOfB = details::Places<matrix_b, Rows, Columns, Depth, Element>;
  using PlacesOfSum = details::Places<accumulator, Rows, Columns, Depth, Sum>;
  constexpr bool by_rows = PlacesOfSum::lines_are_rows;
  details::multiply<PlacesOfSum, std::conditional_t<by_rows, PlacesOfA, PlacesOfB>,
                    std::conditional_t<by_rows, PlacesOfB, PlacesOfA>, Depth>(
      d.x, by_rows ? a.x : b.x, by_rows ? b.x : a.x, c.x, saturate);
}

// Rounds to tf32's ten bits of fraction, with ties away from zero.
CW_DEVICE float __float_to_tf32(float value) {
  return details::number(value != value ? NAN : cw::bit_cast<float>(cw::bit_cast<unsigned>(value) + 0x1000));
}

}  // namespace wmma
}  // namespace tensor
}  // namespace crosswarp

#ifndef __HIP__
namespace nvcuda {
using namespace crosswarp::tensor;
}
#endif

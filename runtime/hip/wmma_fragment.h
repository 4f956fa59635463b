// The part of a matrix that one lane holds. Elements lie where an H100 puts them, since programs rely on
// that.
#pragma once

#include <type_traits>

#include "half.h"
#include "lanes.h"

namespace crosswarp {
// Stands for nvcuda, which programs open with a using-directive: it holds nothing but wmma.
namespace tensor {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace details {

template <class Element>
using Stored = std::conditional_t<std::is_same<Element, precision::tf32>::value, float, Element>;

// A matrix is cut into bands of eight lines, which are its rows or its columns. Four neighbouring lanes share
// a line of each band, and take turns along it with `run` elements each. A lane's runs go through
// `Interleaved` bands before they move along the line.
template <bool LinesAreRows, int Lines, int Length, int Run, int Interleaved>
struct Bands {
  static constexpr bool lines_are_rows = LinesAreRows;
  static constexpr int bands = Lines / 8, run = Run, distinct = Lines * Length / 32;
  static constexpr int turns = Length / (4 * Run);

  __host__ __device__ static constexpr int band(int element) {
    return element / Run % Interleaved + element / (Run * Interleaved * turns) * Interleaved;
  }

  // The position along its line of an element of the line's first, second, third or fourth lane.
  __host__ __device__ static constexpr int depth(int element, int holder) {
    return (element / (Run * Interleaved) % turns * 4 + holder) * Run + element % Run;
  }
};

// An operand's runs fill a register of 32 bits.
template <class Element>
constexpr int run_of = sizeof(Stored<Element>) < 4 ? 4 / sizeof(Stored<Element>) : 1;

template <class Use, int Rows, int Columns, int Depth, class Element>
struct Places;

template <int Rows, int Columns, int Depth, class Element>
struct Places<matrix_a, Rows, Columns, Depth, Element>
    : Bands<true, Rows, Depth, run_of<Element>, (Rows >= 16 ? 2 : 1)> {};

template <int Rows, int Columns, int Depth, class Element>
struct Places<matrix_b, Rows, Columns, Depth, Element>
    : Bands<false, Columns, Depth, run_of<Element>, (Columns == 32 ? 2 : 1)> {};

template <int Rows, int Columns, int Depth, class Element>
struct Places<accumulator, Rows, Columns, Depth, Element>
    : Bands<true, Rows, Columns, 2, (Rows >= 16 ? 2 : 1)> {};

template <int Depth, class Element>
struct Places<accumulator, 8, 32, Depth, Element> : Bands<false, 32, 8, 2, 2> {};

}  // namespace details

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout = void>
class alignas(8) fragment {
 public:
  // Operands of halves repeat their elements up to 16.
  enum {
    num_elements = std::is_same<Element, __half>::value && !std::is_same<Use, accumulator>::value
                       ? 16
                       : details::Places<Use, Rows, Columns, Depth, Element>::distinct,
    num_storage_elements = num_elements
  };
  using element_type = Element;
  using storage_element_type = details::Stored<Element>;

  storage_element_type x[num_storage_elements];
};

}  // namespace wmma
}  // namespace tensor
}  // namespace crosswarp

// The warp matrix functions.
#ifndef __CUDA_MMA_H__
#define __CUDA_MMA_H__

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#if defined(__cplusplus) && defined(__CUDACC__)

namespace nvcuda {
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

template <class Element>
struct __stored {
  using type = Element;
};

template <>
struct __stored<precision::tf32> {
  using type = float;
};

template <class Use, int Rows, int Columns, int Depth, class Element>
constexpr int __element_count = __is_same(Use, accumulator)  ? Rows * Columns / 32
                                : __is_same(Element, __half) ? 16
                                : __is_same(Use, matrix_a)   ? Rows * Depth / 32
                                                             : Columns * Depth / 32;

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout = void>
class alignas(8) fragment {
 public:
  enum {
    num_elements = __element_count<Use, Rows, Columns, Depth, Element>,
    num_storage_elements = num_elements
  };
  using element_type = Element;
  using storage_element_type = typename __stored<Element>::type;
  storage_element_type x[num_storage_elements];
};

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
__device__ void fill_fragment(fragment<Use, Rows, Columns, Depth, Element, Layout>& f,
                              const typename __stored<Element>::type& value);

template <class Use, int Rows, int Columns, int Depth, class Element, class Layout>
__device__ void load_matrix_sync(fragment<Use, Rows, Columns, Depth, Element, Layout>& f,
                                 const typename __stored<Element>::type* p, unsigned ldm);

template <int Rows, int Columns, int Depth, class Element>
__device__ void load_matrix_sync(fragment<accumulator, Rows, Columns, Depth, Element>& f,
                                 const typename __stored<Element>::type* p, unsigned ldm, layout_t layout);

template <int Rows, int Columns, int Depth, class Element>
__device__ void store_matrix_sync(typename __stored<Element>::type* p,
                                  const fragment<accumulator, Rows, Columns, Depth, Element>& f, unsigned ldm,
                                  layout_t layout);

template <int Rows, int Columns, int Depth, class Result, class Element, class LayoutA, class LayoutB,
          class Sum>
__device__ void mma_sync(fragment<accumulator, Rows, Columns, Depth, Result>& d,
                         const fragment<matrix_a, Rows, Columns, Depth, Element, LayoutA>& a,
                         const fragment<matrix_b, Rows, Columns, Depth, Element, LayoutB>& b,
                         const fragment<accumulator, Rows, Columns, Depth, Sum>& c, bool satf = false);

__device__ float __float_to_tf32(float value);

}  // namespace wmma
}  // namespace nvcuda

#endif
#endif

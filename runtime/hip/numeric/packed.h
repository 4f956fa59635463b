// Reads a 32-bit word as several small integers.
#pragma once

#include <hip/hip_runtime.h>

namespace crosswarp {
namespace numeric {

template <class Element>
struct Packed {
  // Arithmetic on these vectors wraps, and a comparison gives all ones or zero for each element.
  typedef Element Vector __attribute__((ext_vector_type(4 / sizeof(Element))));
  // Holds any sum or difference of two elements.
  typedef int Wide __attribute__((ext_vector_type(4 / sizeof(Element))));

  __host__ __device__ __forceinline__ static Vector unpack(unsigned word) {
    return __builtin_bit_cast(Vector, word);
  }
  __host__ __device__ __forceinline__ static Wide widen(Vector x) { return __builtin_convertvector(x, Wide); }
  __host__ __device__ __forceinline__ static Vector narrow(Wide x) {
    return __builtin_convertvector(x, Vector);
  }
};

template <class Vector>
__host__ __device__ __forceinline__ unsigned pack(Vector elements) {
  return __builtin_bit_cast(unsigned, elements);
}

template <class Element, class Word = Packed<Element>>
__host__ __device__ __forceinline__ unsigned packed_max(unsigned a, unsigned b) {
  return pack(__builtin_elementwise_max(Word::unpack(a), Word::unpack(b)));
}

template <class Element, class Word = Packed<Element>>
__host__ __device__ __forceinline__ unsigned packed_min(unsigned a, unsigned b) {
  return pack(__builtin_elementwise_min(Word::unpack(a), Word::unpack(b)));
}

template <class Element, class Word = Packed<Element>>
__host__ __device__ __forceinline__ unsigned packed_sum(unsigned a, unsigned b) {
  return pack(Word::unpack(a) + Word::unpack(b));
}

}  // namespace numeric
}  // namespace crosswarp

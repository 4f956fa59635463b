// Loads and stores with cache hints. HIP has only __ldg.
#pragma once

#ifdef __HIPCC__
#include <hip/hip_runtime.h>

#include <type_traits>

#include "config.h"

namespace crosswarp {

// A type that moves `Bytes` bytes in one access.
template <size_t Bytes>
struct Access {
  using Element = std::conditional_t<Bytes == 1, char, std::conditional_t<Bytes == 2, short, int>>;
  typedef Element Word __attribute__((ext_vector_type(Bytes / sizeof(Element)), may_alias));
};

}  // namespace crosswarp

#define CW_WORD typename crosswarp::Access<sizeof(Value)>::Word
#define CW_LOAD(NAME)    \
  template <class Value> \
  __device__ __forceinline__ Value NAME(const Value* address)
// The value takes no part in deduction, so it converts as it does for CUDA's plain overloads.
#define CW_STORE(NAME)   \
  template <class Value> \
  __device__ __forceinline__ void NAME(Value* address, std::remove_cv_t<Value> value)

CW_LOAD(__ldca) { return *address; }
CW_STORE(__stwb) { *address = value; }
CW_STORE(__stcg) { *address = value; }

// Streaming accesses.
CW_LOAD(__ldcs) {
  return __builtin_bit_cast(Value, __builtin_nontemporal_load(reinterpret_cast<const CW_WORD*>(address)));
}
CW_LOAD(__ldlu) { return __ldcs(address); }
CW_STORE(__stcs) {
  __builtin_nontemporal_store(__builtin_bit_cast(CW_WORD, value), reinterpret_cast<CW_WORD*>(address));
}

// Programs rely on these to see other blocks' stores. On AMD GPUs a volatile access bypasses the L1 cache.
CW_LOAD(__ldcv) {
  const CW_WORD word = *reinterpret_cast<const volatile CW_WORD*>(address);
  return __builtin_bit_cast(Value, word);
}
CW_LOAD(__ldcg) { return __ldcv(address); }
CW_STORE(__stwt) { *reinterpret_cast<volatile CW_WORD*>(address) = __builtin_bit_cast(CW_WORD, value); }

__device__ __forceinline__ ushort4 __ldg(const ushort4* address) CW_PREFER { return *address; }

#undef CW_WORD
#undef CW_LOAD
#undef CW_STORE
#endif

// CUDA's warp functions, with 32 lanes on every GPU: cw_name does what CUDA's __name does.
#pragma once

#include "config.h"

constexpr int cw_warpSize = 32;

#ifdef __HIPCC__

#include "lanes.h"

struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;

namespace crosswarp {

// CUDA's overloads, declared only to find the type that an argument converts to.
struct WarpOverloads {
  __host__ __device__ static int pick(int);
  __host__ __device__ static unsigned pick(unsigned);
  __host__ __device__ static long pick(long);
  __host__ __device__ static unsigned long pick(unsigned long);
  __host__ __device__ static long long pick(long long);
  __host__ __device__ static unsigned long long pick(unsigned long long);
  __host__ __device__ static float pick(float);
  __host__ __device__ static double pick(double);
  __host__ __device__ static __half pick(__half);
  __host__ __device__ static __half2 pick(__half2);
  __host__ __device__ static __nv_bfloat16 pick(__nv_bfloat16);
  __host__ __device__ static __nv_bfloat162 pick(__nv_bfloat162);

  template <class Argument>
  __host__ __device__ static Argument instance();
};

template <class Argument>
using WarpValue = decltype(WarpOverloads::pick(WarpOverloads::instance<Argument>()));

}  // namespace crosswarp

// A template, so that a program can have its own.
template <class = void>
__device__ __forceinline__ unsigned cw_laneid() {
  return crosswarp::lanes::self();
}

__device__ __forceinline__ unsigned cw_activemask() { return crosswarp::lanes::where(true); }
__device__ __forceinline__ void cw_syncwarp(unsigned mask = 0xffffffff) { crosswarp::lanes::sync(mask); }

// Votes

__device__ __forceinline__ unsigned cw_ballot_sync(unsigned mask, int predicate) {
  return crosswarp::lanes::vote(mask, predicate);
}

__device__ __forceinline__ int cw_any_sync(unsigned mask, int predicate) {
  return cw_ballot_sync(mask, predicate) != 0;
}

__device__ __forceinline__ int cw_all_sync(unsigned mask, int predicate) {
  return cw_ballot_sync(mask, !predicate) == 0;
}

__device__ __forceinline__ int cw_uni_sync(unsigned mask, int predicate) {
  return cw_any_sync(mask, predicate) == cw_all_sync(mask, predicate);
}

__device__ __forceinline__ unsigned cw_ballot(int predicate) { return crosswarp::lanes::where(predicate); }
__device__ __forceinline__ int cw_any(int predicate) { return cw_ballot(predicate) != 0; }
__device__ __forceinline__ int cw_all(int predicate) { return cw_ballot(!predicate) == 0; }

// Shuffles. CW_PREFER lets them win over a program's catch-all template, as CUDA's plain functions do.

#define CW_DEFINE_SHUFFLE(name, Operand, source)                                                            \
  template <class Value, class Result = crosswarp::WarpValue<Value>>                                        \
  __device__ __forceinline__ Result name##_sync(unsigned mask, CW_MAYBE_UNSET Value value, Operand operand, \
                                                int width = 32) CW_PREFER {                                 \
    return crosswarp::lanes::shuffle<Result>(mask, value, crosswarp::lanes::source(operand, width));        \
  }                                                                                                         \
  template <class Value, class Result = crosswarp::WarpValue<Value>>                                        \
  __device__ __forceinline__ Result name(CW_MAYBE_UNSET Value value, Operand operand, int width = 32)       \
      CW_PREFER {                                                                                           \
    return crosswarp::lanes::read<Result>(value, crosswarp::lanes::source(operand, width));                 \
  }

CW_DEFINE_SHUFFLE(cw_shfl, int, indexed)
CW_DEFINE_SHUFFLE(cw_shfl_up, unsigned, up)
CW_DEFINE_SHUFFLE(cw_shfl_down, unsigned, down)
CW_DEFINE_SHUFFLE(cw_shfl_xor, int, across)

#undef CW_DEFINE_SHUFFLE

// Matches

template <class Value, class Compared = crosswarp::WarpValue<Value>>
__device__ __forceinline__ unsigned cw_match_any_sync(unsigned mask, Value value) CW_PREFER {
  return crosswarp::lanes::match<Compared>(mask, value);
}

template <class Value, class Compared = crosswarp::WarpValue<Value>>
__device__ __forceinline__ unsigned cw_match_all_sync(unsigned mask, Value value, int* all_equal) CW_PREFER {
  const unsigned peers = crosswarp::lanes::match_all<Compared>(mask, value);
  *all_equal = peers != 0;
  return peers;
}

// Reductions

#define CW_DEFINE_REDUCTION(name, Value, combined)                                                    \
  __device__ __forceinline__ Value name(unsigned mask, Value value) {                                 \
    return crosswarp::lanes::reduce(mask, value, [](Value a, Value b) -> Value { return combined; }); \
  }

CW_DEFINE_REDUCTION(cw_reduce_add_sync, int, static_cast<unsigned>(a) + b)
CW_DEFINE_REDUCTION(cw_reduce_min_sync, int, b < a ? b : a)
CW_DEFINE_REDUCTION(cw_reduce_max_sync, int, a < b ? b : a)
CW_DEFINE_REDUCTION(cw_reduce_add_sync, unsigned, a + b)
CW_DEFINE_REDUCTION(cw_reduce_min_sync, unsigned, b < a ? b : a)
CW_DEFINE_REDUCTION(cw_reduce_max_sync, unsigned, a < b ? b : a)
CW_DEFINE_REDUCTION(cw_reduce_and_sync, unsigned, (a & b))
CW_DEFINE_REDUCTION(cw_reduce_or_sync, unsigned, a | b)
CW_DEFINE_REDUCTION(cw_reduce_xor_sync, unsigned, a ^ b)

#undef CW_DEFINE_REDUCTION

// Barriers that count

__device__ inline int __syncthreads_count(int predicate) CW_PREFER { return cw::barrier_count(predicate); }
__device__ inline int __syncthreads_and(int predicate) CW_PREFER {
  return __syncthreads_count(!predicate) == 0;
}
__device__ inline int __syncthreads_or(int predicate) CW_PREFER {
  return __syncthreads_count(predicate) != 0;
}

#endif  // __HIPCC__

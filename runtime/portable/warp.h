// CUDA's warp functions: votes, shuffles, matches and reductions.
#pragma once

#include "lanes.h"
#include "shuffles.h"

// A template, so that a program can have its own.
template <class CW_OR(void)>
CW_DEVICE unsigned __laneid() {
  return cw::lane_index();
}

CW_DEVICE_API unsigned __activemask() { return cw::active_mask(); }
CW_DEVICE_API void __syncwarp(unsigned mask CW_OR(0xffffffff)) { return cw::warp_barrier(mask); }

CW_DEVICE_API unsigned __ballot_sync(unsigned mask, int predicate) { return cw::ballot(mask, predicate); }
CW_DEVICE_API int __any_sync(unsigned mask, int predicate) { return cw::ballot(mask, predicate) != 0; }
CW_DEVICE_API int __all_sync(unsigned mask, int predicate) { return cw::ballot(mask, !predicate) == 0; }
CW_DEVICE_API int __uni_sync(unsigned mask, int predicate) {
  return __any_sync(mask, predicate) == __all_sync(mask, predicate);
}

CW_DEVICE_API unsigned __ballot(int predicate) { return __ballot_sync(cw::active_mask(), predicate); }
CW_DEVICE_API int __any(int predicate) { return __any_sync(cw::active_mask(), predicate); }
CW_DEVICE_API int __all(int predicate) { return __all_sync(cw::active_mask(), predicate); }

#define CW_MATCHES_OF(Value)                                                            \
  CW_DEVICE_API unsigned __match_any_sync(unsigned mask, Value value) {                 \
    return crosswarp::lanes::match(mask, value);                                        \
  }                                                                                     \
  CW_DEVICE_API unsigned __match_all_sync(unsigned mask, Value value, int* all_equal) { \
    const unsigned peers = crosswarp::lanes::match_all(mask, value);                    \
    *all_equal = peers != 0;                                                            \
    return peers;                                                                       \
  }
CW_MATCHES_OF(int)
CW_MATCHES_OF(unsigned)
CW_MATCHES_OF(long)
CW_MATCHES_OF(unsigned long)
CW_MATCHES_OF(long long)
CW_MATCHES_OF(unsigned long long)
CW_MATCHES_OF(float)
CW_MATCHES_OF(double)
#undef CW_MATCHES_OF

#define CW_REDUCTION(NAME, Value, COMBINED)                                                           \
  CW_DEVICE_API Value __reduce_##NAME##_sync(unsigned mask, Value value) {                            \
    return crosswarp::lanes::reduce(mask, value, [](Value a, Value b) -> Value { return COMBINED; }); \
  }
CW_REDUCTION(add, int, static_cast<unsigned>(a) + b)
CW_REDUCTION(min, int, (cw::min)(a, b))
CW_REDUCTION(max, int, (cw::max)(a, b))
CW_REDUCTION(add, unsigned, a + b)
CW_REDUCTION(min, unsigned, (cw::min)(a, b))
CW_REDUCTION(max, unsigned, (cw::max)(a, b))
CW_REDUCTION(and, unsigned, (a & b))
CW_REDUCTION(or, unsigned, a | b)
CW_REDUCTION(xor, unsigned, a ^ b)
#undef CW_REDUCTION

// A 16-bit format's loads, stores, atomic sums and shuffles. Part of api.h.

#define CW_MOVES(TYPE, ADD)                                                                    \
  CW_READ_ONLY_LOAD(TYPE)                                                                      \
  CW_HINTED_ACCESS(TYPE)                                                                       \
  CW_SHUFFLES_OF(TYPE, crosswarp::lanes)                                                       \
  CW_DEVICE_API TYPE atomicAdd(TYPE* address, TYPE value) {                                    \
    return crosswarp::atomics::update(address, [value](TYPE old) { return ADD(old, value); }); \
  }

CW_MOVES(CW_SCALAR, __hadd)
CW_MOVES(CW_PAIR, __hadd2)

#undef CW_MOVES

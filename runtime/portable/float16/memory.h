// A 16-bit format's loads, stores, atomic sums and shuffles. Part of api.h.

// MAKE makes the TYPE from its bits, which are a WORD.
#define CW_MOVES(TYPE, WORD, MAKE)                                                              \
  CW_READ_ONLY_LOAD(TYPE)                                                                       \
  CW_HINTED_ACCESS(TYPE)                                                                        \
  CW_SHUFFLES_OF(TYPE, crosswarp::lanes)                                                        \
  CW_DEVICE_API TYPE atomicAdd(TYPE* address, TYPE value) {                                     \
    const auto add = [value](WORD old) { return CW_FORMAT::add(old, CW_FORMAT::bits(value)); }; \
    return CW_FORMAT::MAKE(crosswarp::atomics::update(reinterpret_cast<WORD*>(address), add));  \
  }

CW_MOVES(CW_SCALAR, unsigned short, scalar)
CW_MOVES(CW_PAIR, unsigned, pair)

#undef CW_MOVES

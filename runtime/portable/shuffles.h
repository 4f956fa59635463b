// CUDA's shuffles. Those without a mask act on the lanes that are active.
#pragma once

#include "primitives.h"

// SHUFFLE is called as a primitive is.
#define CW_SHUFFLE_OF(Value, NAME, SHUFFLE, Operand)                                           \
  CW_DEVICE_API Value NAME##_sync(unsigned mask, CW_MAYBE_UNSET Value value, Operand operand,  \
                                  int width CW_OR(32)) {                                       \
    return SHUFFLE(mask, value, operand, width);                                               \
  }                                                                                            \
  CW_DEVICE_API Value NAME(CW_MAYBE_UNSET Value value, Operand operand, int width CW_OR(32)) { \
    return SHUFFLE(cw::active_mask(), value, operand, width);                                  \
  }
#define CW_SHUFFLES_OF(Value, NAMESPACE)                               \
  CW_SHUFFLE_OF(Value, __shfl, NAMESPACE::shuffle, int)                \
  CW_SHUFFLE_OF(Value, __shfl_up, NAMESPACE::shuffle_up, unsigned)     \
  CW_SHUFFLE_OF(Value, __shfl_down, NAMESPACE::shuffle_down, unsigned) \
  CW_SHUFFLE_OF(Value, __shfl_xor, NAMESPACE::shuffle_xor, int)

CW_SHUFFLES_OF(int, cw)
CW_SHUFFLES_OF(unsigned, cw)
CW_SHUFFLES_OF(long, cw)
CW_SHUFFLES_OF(unsigned long, cw)
CW_SHUFFLES_OF(long long, cw)
CW_SHUFFLES_OF(unsigned long long, cw)
CW_SHUFFLES_OF(float, cw)
CW_SHUFFLES_OF(double, cw)

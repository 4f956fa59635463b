// What the lanes of a mask do together, with values of any type.
#pragma once

#include <type_traits>

#include "lane_masks.h"

#ifdef __HIP__
// HIP has these for wavefronts.
#include "../lanes.h"
#else

namespace crosswarp {
namespace lanes {

template <class Value>
constexpr bool is_number = std::is_arithmetic<Value>::value && sizeof(Value) >= 4;

#define CW_SHUFFLE(NAME, Operand)                                                                     \
  template <class Value, std::enable_if_t<is_number<Value>, int> = 0>                                 \
  CW_DEVICE Value NAME(unsigned mask, CW_MAYBE_UNSET Value value, Operand operand, int width = 32) {  \
    return cw::NAME(mask, value, operand, width);                                                     \
  }                                                                                                   \
  template <class Value, std::enable_if_t<!is_number<Value>, int> = 0>                                \
  CW_DEVICE Value NAME(unsigned mask, CW_MAYBE_UNSET Value value, Operand operand, int width = 32) {  \
    Words<Value> bits(value);                                                                         \
    for (int i = 0; i < bits.count; ++i) bits.word[i] = cw::NAME(mask, bits.word[i], operand, width); \
    __builtin_memcpy(static_cast<void*>(&value), bits.word, sizeof value);                            \
    return value;                                                                                     \
  }
CW_SHUFFLE(shuffle, int)
CW_SHUFFLE(shuffle_up, unsigned)
CW_SHUFFLE(shuffle_down, unsigned)
CW_SHUFFLE(shuffle_xor, int)
#undef CW_SHUFFLE

// The lanes of the mask whose value has the same bits as that of `lane`.
template <class Value>
CW_DEVICE unsigned equal_to_lane(unsigned mask, const Words<Value>& bits, int lane) {
  int differences = 0;
  for (int i = 0; i < bits.count; ++i)
    differences |= bits.word[i] ^ cw::shuffle(mask, bits.word[i], lane, 32);
  return cw::ballot(mask, differences == 0);
}

// The lanes of the mask whose value has the same bits as this lane's.
template <class Value>
CW_DEVICE unsigned match(unsigned mask, Value value) {
  const Words<Value> bits(value);
  unsigned peers = 0;
  for (unsigned rest = cw::ballot(mask, true); rest != 0;) {
    const unsigned equal = lanes::equal_to_lane(mask, bits, lowest(rest));
    if (equal >> self() & 1) peers = equal;
    rest &= ~equal;
  }
  return peers;
}

// The running lanes of the mask if all of them hold the same bits, or else none.
template <class Value>
CW_DEVICE unsigned match_all(unsigned mask, Value value) {
  const unsigned members = cw::ballot(mask, true);
  return lanes::equal_to_lane(mask, Words<Value>(value), lowest(members)) == members ? members : 0;
}

// Combines the values of the mask's running lanes with an associative and commutative operation.
template <class Value, class Operation>
CW_DEVICE Value reduce(unsigned mask, Value value, Operation combine) {
  unsigned rest = cw::ballot(mask, true);
  if (rest == everyone) {
    CW_UNROLL
    for (int distance = 16; distance > 0; distance /= 2) {
      value = combine(value, lanes::shuffle_xor(everyone, value, distance));
    }
    return value;
  }
  Value total = lanes::shuffle(mask, value, lowest(rest));
  while ((rest &= rest - 1) != 0) total = combine(total, lanes::shuffle(mask, value, lowest(rest)));
  return total;
}

}  // namespace lanes
}  // namespace crosswarp

#endif

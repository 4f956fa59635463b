// Sets of a warp's lanes, as masks.
#pragma once

#include "primitives.h"

namespace crosswarp {
namespace lanes {

constexpr unsigned everyone = 0xffffffff;

CW_DEVICE unsigned self() { return cw::lane_index(); }

// Lanes follow this rank.
CW_DEVICE unsigned rank_in_block() {
  return (cw::thread_index(2) * cw::block_size(1) + cw::thread_index(1)) * cw::block_size(0) +
         cw::thread_index(0);
}
CW_DEVICE unsigned threads_in_block() { return cw::block_size(0) * cw::block_size(1) * cw::block_size(2); }

// Masks of the first `count` lanes and of those below this one; the first lane of a mask that is not empty.
CW_DEVICE unsigned first(unsigned count) { return count < 32 ? (1u << count) - 1 : everyone; }
CW_DEVICE unsigned below() { return (1u << self()) - 1; }
CW_DEVICE unsigned lowest(unsigned mask) { return 31 - cw::leading_zeros(mask & -mask); }

// This lane's segment, when the warp is cut into segments of `width` lanes.
CW_DEVICE unsigned segment_bits(int width) { return (32 - width) & 31; }
CW_DEVICE unsigned segment_first(int width) { return self() & segment_bits(width); }
CW_DEVICE unsigned segment_last(int width) { return self() | (31 & ~segment_bits(width)); }
CW_DEVICE unsigned segment_mask(int width) { return first(width) << segment_first(width); }

// The bits of any value, as whole registers.
template <class Value>
struct Words {
  static constexpr int count = (sizeof(Value) + 3) / 4;
  int word[count] = {};

  CW_DEVICE explicit Words(const Value& value) { __builtin_memcpy(word, &value, sizeof value); }
};

}  // namespace lanes
}  // namespace crosswarp

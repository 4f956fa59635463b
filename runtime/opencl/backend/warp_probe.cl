// Warp functions in the kinds of divergence that CUDA programs have. For one block of 128 threads.
#include "crosswarp/kernel/warp.h"

CW_USES_WARPS __kernel void check_lanes(__global uint* is_right) {
  const uint thread = get_local_id(0);
  const uint lane = thread % 32;
  // It starts as zero, and the compiler cannot know that.
  uint value = thread + is_right[thread];
  bool right = cw_lane_index() == lane;

  barrier(CW_BLOCK_MEMORY);
  if (thread < 32) {
    // One warp of the block.
    for (int bit = 16; bit > 0; bit /= 2) value += cw_shuffle_xor(0xffffffff, value, bit, 32);
    right &= value == 31 * 32 / 2;
  } else if (thread < 64) {
    // Two parts of one warp.
    if (lane % 2 == 0) {
      right &= cw_shuffle(0x55555555, value, 4, 32) == 36;
    } else {
      right &= cw_ballot(0xaaaaaaaa, (value & 2) != 0) == 0x88888888;
    }
  } else {
    // A loop that two warps leave at different times.
    const uint rounds = value / 32;
    for (uint round = 0; round < rounds; ++round) value = cw_shuffle(0xffffffff, value, lane + 1, 32);
    right &= value == thread - lane + (lane + rounds) % 32;
  }
  barrier(CW_BLOCK_MEMORY);
  is_right[thread] = right;
}

// The Philox 4x32 generator of Salmon, Moraes, Dror and Shaw, with ten rounds.
#pragma once

#include <stdint.h>

#include "../primitives.h"
#include "../vector_types.h"

namespace crosswarp {
namespace philox {

struct Engine {
  uint4 numbers;
  uint64_t position, sequence;  // The halves of the counter that `numbers` came from.
  uint2 key;
  uint32_t used;  // How many of `numbers` were drawn.

  CW_DEVICE void seed(uint64_t seed) {
    *this = {};
    key = {uint32_t(seed), uint32_t(seed >> 32)};
    generate();
  }

  CW_DEVICE uint32_t next() {
    const uint32_t number = pick(used, numbers.x, numbers.y, numbers.z, numbers.w);
    if ((used = (used + 1) % 4) == 0) advance(1);
    return number;
  }

  CW_DEVICE uint4 next_four() {
    const uint4 old = numbers;
    advance(1);
    return {pick(used, old.x, old.y, old.z, old.w), pick(used, old.y, old.z, old.w, numbers.x),
            pick(used, old.z, old.w, numbers.x, numbers.y),
            pick(used, old.w, numbers.x, numbers.y, numbers.z)};
  }

  CW_DEVICE void skip(uint64_t count) {
    used += count % 4;
    advance(count / 4 + used / 4);
    used %= 4;
  }

  CW_DEVICE void skip_sequences(uint64_t count) {
    sequence += count;
    generate();
  }

 private:
  CW_DEVICE static uint32_t pick(uint32_t index, uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    return index == 0 ? a : index == 1 ? b : index == 2 ? c : d;
  }

  CW_DEVICE void advance(uint64_t count) {
    position += count;
    sequence += position < count;
    generate();
  }

  CW_DEVICE void generate() {
    constexpr uint32_t first_factor = 0xd2511f53, second_factor = 0xcd9e8d57;
    uint4 x = {uint32_t(position), uint32_t(position >> 32), uint32_t(sequence), uint32_t(sequence >> 32)};
    CW_UNROLL
    for (uint32_t round = 0; round < 10; ++round) {
      x = {cw::multiply_high(second_factor, x.z) ^ x.y ^ (key.x + round * 0x9e3779b9), second_factor * x.z,
           cw::multiply_high(first_factor, x.x) ^ x.w ^ (key.y + round * 0xbb67ae85), first_factor * x.x};
    }
    numbers = x;
  }
};

}  // namespace philox
}  // namespace crosswarp

// Marsaglia's XORWOW generator, seeded as cuRAND seeds it.
#pragma once

#include <stdint.h>

#include "../config.h"

namespace crosswarp {
namespace xorwow {

constexpr int words = 5;
constexpr uint32_t counter_step = 362437;

// The shift register, or a polynomial over GF(2) with its lowest coefficient first.
struct Bits160 {
  uint32_t word[words];
};

CW_DEVICE void add_if(uint32_t bit, Bits160& sum, const Bits160& term) {
  for (int i = 0; i < words; ++i) sum.word[i] ^= term.word[i] & (0 - bit);
}

CW_DEVICE Bits160 stepped(const Bits160& old) {
  const uint32_t first = old.word[0] ^ old.word[0] >> 2, last = old.word[4];
  return {{old.word[1], old.word[2], old.word[3], last, last ^ last << 4 ^ first ^ first << 1}};
}

// A step is linear, so n of them are the polynomial x^n, which is kept modulo the step's own polynomial.
CW_DEVICE Bits160 times_x(const Bits160& a) {
  Bits160 shifted = {{a.word[0] << 1}};
  for (int i = 1; i < words; ++i) shifted.word[i] = a.word[i] << 1 | a.word[i - 1] >> 31;
  add_if(a.word[words - 1] >> 31, shifted, {{0x00060001, 0x08610030, 0x00062121, 0x0f3c0035, 0x00000f0e}});
  return shifted;
}

// The polynomial's value at the linear function `step`, applied to `term`.
template <class Step>
CW_DEVICE Bits160 apply(const Bits160& polynomial, Bits160 term, Step step) {
  Bits160 sum = {};
  for (const uint32_t coefficients : polynomial.word) {
    for (int bit = 0; bit < 32; ++bit, term = step(term)) add_if(coefficients >> bit & 1, sum, term);
  }
  return sum;
}

// Takes `count` times the steps that `stride` stands for.
CW_DEVICE void jump(Bits160& bits, Bits160 stride, uint64_t count) {
  while (count != 0) {
    if (count % 2 != 0) bits = apply(stride, bits, [](const Bits160& term) { return stepped(term); });
    if ((count /= 2) != 0) stride = apply(stride, stride, [](const Bits160& term) { return times_x(term); });
  }
}

struct Engine {
  uint32_t counter;
  Bits160 bits;

  CW_DEVICE void seed(uint64_t seed) {
    const uint32_t low = (uint32_t(seed) ^ 0xaad26b49U) * 1099087573U;
    const uint32_t high = (uint32_t(seed >> 32) ^ 0xf7dcefddU) * 2591861531U;
    counter = 6615241 + high + low;
    bits = {{123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low}};
  }

  CW_DEVICE uint32_t next() {
    bits = stepped(bits);
    counter += counter_step;
    return bits.word[words - 1] + counter;
  }

  CW_DEVICE void skip(uint64_t count) {
    jump(bits, {{2}}, count);
    counter += counter_step * uint32_t(count);
  }

  // A sequence is 2^67 numbers.
  CW_DEVICE void skip_sequences(uint64_t count) {
    jump(bits, {{0x26294934, 0x77bbc248, 0x1a87dad0, 0x930052d4, 0x947e6dd2}}, count);
  }
};

}  // namespace xorwow
}  // namespace crosswarp

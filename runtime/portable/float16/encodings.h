// The bits of the two 16-bit formats, and their arithmetic: on two values in a word, or one in its low half.
#pragma once

#include "../numeric/bfloat16.h"

namespace crosswarp {
namespace float16 {

struct Half {
  CW_HOST_DEVICE static float decode(unsigned short bits) { return cw::half_to_float(bits); }
  CW_HOST_DEVICE static unsigned short encode(double x) {
    return cw::float_to_half(numeric::to_odd_float(x));
  }

  // Any integer that a float must round is far beyond a half.
  template <class Number>
  CW_HOST_DEVICE static unsigned short encode(Number x) {
    return cw::float_to_half(float(x));
  }

  CW_HOST_DEVICE static unsigned add(unsigned a, unsigned b) { return cw::half2_add(a, b); }
  CW_HOST_DEVICE static unsigned multiply(unsigned a, unsigned b) { return cw::half2_multiply(a, b); }
  CW_DEVICE static unsigned multiply_add(unsigned a, unsigned b, unsigned c) {
    return cw::half2_fma(a, b, c);
  }
};

// A float has over twice the digits, so rounding a sum, product, quotient or root twice does no harm.
struct Bfloat16 {
  CW_HOST_DEVICE static float decode(unsigned short bits) { return numeric::bfloat16_to_float(bits); }

  template <class Number>
  CW_HOST_DEVICE static unsigned short encode(Number x) {
    return numeric::float_to_bfloat16(numeric::to_odd_float(x));
  }

  CW_HOST_DEVICE static unsigned add(unsigned a, unsigned b) {
    return encode_bfloat162(decode(a) + decode(b), decode(a >> 16) + decode(b >> 16));
  }

  CW_HOST_DEVICE static unsigned multiply(unsigned a, unsigned b) {
    return encode_bfloat162(decode(a) * decode(b), decode(a >> 16) * decode(b >> 16));
  }

  CW_DEVICE static unsigned multiply_add(unsigned a, unsigned b, unsigned c) {
    return encode_bfloat162(numeric::bfloat16_fma(decode(a), decode(b), decode(c)),
                            numeric::bfloat16_fma(decode(a >> 16), decode(b >> 16), decode(c >> 16)));
  }

 private:
  CW_HOST_DEVICE static unsigned encode_bfloat162(float low, float high) {
    return encode(low) | unsigned(encode(high)) << 16;
  }
};

// Takes the scalars and pairs of one format to and from their bits and their values.
template <class Encoding, class Scalar, class Pair>
struct Format : Encoding {
  CW_HOST_DEVICE static unsigned short bits(Scalar x) { return x.__x; }
  CW_HOST_DEVICE static unsigned bits(Pair pair) { return pair.x.__x | unsigned(pair.y.__x) << 16; }
  CW_HOST_DEVICE static Scalar scalar(unsigned short bits) { return Scalar(bits, numeric::as_bits); }
  CW_HOST_DEVICE static Pair pair(unsigned bits) { return {scalar(bits), scalar(bits >> 16)}; }

  CW_HOST_DEVICE static float value(Scalar x) { return Encoding::decode(x.__x); }

  template <class Number>
  CW_HOST_DEVICE static Scalar nearest(Number x) {
    return scalar(Encoding::encode(x));
  }

  template <numeric::Rounding Mode, class Number>
  CW_HOST_DEVICE static Scalar rounded(Number x) {
    const unsigned short bits = Encoding::encode(x);
    return scalar(
        numeric::redirect<Mode>(bits, numeric::compare(numeric::to_odd_float(x), Encoding::decode(bits))));
  }
};

}  // namespace float16
}  // namespace crosswarp

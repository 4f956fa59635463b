// The bits of the two 16-bit formats. Each names the types that it computes in: Value, and Values for a pair.
#pragma once

#include "../portable/numeric/bfloat16.h"

#define CW_FLOAT16_FUNCTION __host__ __device__ __forceinline__

namespace crosswarp {
namespace float16 {

struct Half {
  using Value = _Float16;
  typedef _Float16 Values __attribute__((ext_vector_type(2)));

  CW_FLOAT16_FUNCTION static Value decode(unsigned short bits) { return numeric::from_bits<Value>(bits); }
  CW_FLOAT16_FUNCTION static Values decode(unsigned bits) { return numeric::from_bits<Values>(bits); }
  CW_FLOAT16_FUNCTION static unsigned encode(Values pair) { return numeric::bits_of(pair); }

  template <class Number>
  CW_FLOAT16_FUNCTION static unsigned short encode(Number x) {
    return numeric::bits_of(Value(x));
  }

  template <class Operand>
  CW_FLOAT16_FUNCTION static Operand multiply_add(Operand a, Operand b, Operand c) {
    return __builtin_elementwise_fma(a, b, c);
  }
};

// A float has over twice the digits, so rounding a sum, product, quotient or root twice does no harm.
struct Bfloat16 {
  using Value = float;
  typedef float Values __attribute__((ext_vector_type(2)));

  CW_FLOAT16_FUNCTION static Value decode(unsigned short bits) { return numeric::bfloat16_to_float(bits); }

  CW_FLOAT16_FUNCTION static Values decode(unsigned bits) {
    return Values{numeric::from_bits<float>(bits << 16), numeric::from_bits<float>(bits & 0xffff0000)};
  }

  CW_FLOAT16_FUNCTION static unsigned encode(Values pair) {
    return encode(pair.x) | unsigned(encode(pair.y)) << 16;
  }

  template <class Number>
  CW_FLOAT16_FUNCTION static unsigned short encode(Number x) {
    return numeric::float_to_bfloat16(numeric::to_odd_float(x));
  }

#ifdef __HIPCC__
  __device__ __forceinline__ static Value multiply_add(Value a, Value b, Value c) {
    return numeric::bfloat16_fma(a, b, c);
  }

  __device__ __forceinline__ static Values multiply_add(Values a, Values b, Values c) {
    return Values{multiply_add(a.x, b.x, c.x), multiply_add(a.y, b.y, c.y)};
  }
#endif
};

// Takes either a scalar or a pair of one format to and from the types that it computes in.
template <class Encoding, class Scalar, class Pair>
struct Format : Encoding {
  CW_FLOAT16_FUNCTION static unsigned short bits(Scalar x) { return numeric::bits_of(x); }
  CW_FLOAT16_FUNCTION static Scalar scalar(unsigned short bits) { return numeric::from_bits<Scalar>(bits); }

  template <class Stored>
  CW_FLOAT16_FUNCTION static auto value(Stored x) {
    return Encoding::decode(numeric::bits_of(x));
  }

  CW_FLOAT16_FUNCTION static Pair nearest(typename Encoding::Values pair) {
    return numeric::from_bits<Pair>(Encoding::encode(pair));
  }

  template <class Number>
  CW_FLOAT16_FUNCTION static Scalar nearest(Number x) {
    return numeric::from_bits<Scalar>(Encoding::encode(x));
  }

  template <numeric::Rounding Mode, class Number>
  CW_FLOAT16_FUNCTION static Scalar rounded(Number x) {
    const Scalar result = nearest(x);
    return numeric::redirect<Mode>(result, numeric::compare<float>(numeric::to_odd_float(x), value(result)));
  }
};

}  // namespace float16
}  // namespace crosswarp

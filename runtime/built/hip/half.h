// IEEE half precision, as bits: one number in an unsigned short, or two in an unsigned.
typedef _Float16 cw_half2 __attribute__((ext_vector_type(2)));

__device__ inline float cw_half_to_float(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }

__device__ inline unsigned short cw_float_to_half(float value) {
  return __builtin_bit_cast(unsigned short, static_cast<_Float16>(value));
}

__device__ inline cw_half2 cw_unpack(unsigned bits) { return __builtin_bit_cast(cw_half2, bits); }
__device__ inline unsigned cw_pack(cw_half2 pair) { return __builtin_bit_cast(unsigned, pair); }

__device__ inline unsigned cw_half2_add(unsigned x, unsigned y) {
#pragma clang fp contract(off)
  return cw_pack(cw_unpack(x) + cw_unpack(y));
}

__device__ inline unsigned cw_half2_multiply(unsigned x, unsigned y) {
#pragma clang fp contract(off)
  return cw_pack(cw_unpack(x) * cw_unpack(y));
}

__device__ inline unsigned cw_half2_fma(unsigned x, unsigned y, unsigned z) {
  return cw_pack(__builtin_elementwise_fma(cw_unpack(x), cw_unpack(y), cw_unpack(z)));
}

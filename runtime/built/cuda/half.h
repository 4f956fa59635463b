// IEEE half precision, as bits: one number in an unsigned short, or two in an unsigned. NVRTC would need the
// toolkit's folder to find <cuda_fp16.h>.
__device__ __forceinline__ float cw_half_to_float(unsigned short bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

__device__ __forceinline__ unsigned short cw_float_to_half(float value) {
  unsigned short bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

#define CW_HALF2_OPERATOR(name, instruction)                         \
  __device__ __forceinline__ unsigned name(unsigned x, unsigned y) { \
    asm(instruction " %0, %0, %1;" : "+r"(x) : "r"(y));              \
    return x;                                                        \
  }

CW_HALF2_OPERATOR(cw_half2_add, "add.rn.f16x2")
CW_HALF2_OPERATOR(cw_half2_multiply, "mul.rn.f16x2")

__device__ __forceinline__ unsigned cw_half2_fma(unsigned x, unsigned y, unsigned z) {
  asm("fma.rn.f16x2 %0, %0, %1, %2;" : "+r"(x) : "r"(y), "r"(z));
  return x;
}

// The 8-bit formats: every encoding's value, and conversions to them, on the device and on the host.
#include <cuda_fp8.h>

#include "../sweep.h"

template <__nv_fp8_interpretation_t format, class One, class Two, class Four>
struct Conversions {
  __host__ __device__ static void run(Recorder& record, const double* operands) {
    const double d = operands[0];
    const float f = d, g = operands[1];
    const half2 halves(f, g);
    const nv_bfloat162 bfloats(f, g);
    const int integer = fabs(d) < 1e9 ? d : 0;
#define SHOW_CONVERSIONS(SATURATION)                                      \
  SHOW(__nv_cvt_float_to_fp8(f, SATURATION, format))                      \
  SHOW(__nv_cvt_double_to_fp8(d, SATURATION, format))                     \
  SHOW(__nv_cvt_halfraw_to_fp8(halves.x, SATURATION, format))             \
  SHOW(__nv_cvt_bfloat16raw_to_fp8(bfloats.x, SATURATION, format))        \
  SHOW(__nv_cvt_float2_to_fp8x2(make_float2(f, g), SATURATION, format))   \
  SHOW(__nv_cvt_double2_to_fp8x2(make_double2(d, g), SATURATION, format)) \
  SHOW(__nv_cvt_halfraw2_to_fp8x2(halves, SATURATION, format))            \
  SHOW(__nv_cvt_bfloat16raw2_to_fp8x2(bfloats, SATURATION, format))
    SHOW_CONVERSIONS(__NV_SATFINITE)
    SHOW_CONVERSIONS(__NV_NOSAT)
    SHOW(One(f).__x)
    SHOW(One(d).__x)
    SHOW(One(halves.x).__x)
    SHOW(One(bfloats.x).__x)
    SHOW(One(integer).__x)
    SHOW(One(size_t(integer)).__x)
    SHOW(Two(make_float2(f, g)).__x)
    SHOW(Two(halves).__x)
    SHOW(Two(bfloats).__x)
    SHOW(Four(make_float4(f, g, 1, -2)).__x)
    SHOW(Four(make_double4_32a(d, g, 1, -2)).__x)
    SHOW(Four(halves, __lowhigh2highlow(halves)).__x)

    One one;
    Two two;
    Four four;
    one.__x = record.input;
    two.__x = record.input * 0x0701;
    four.__x = record.input * 0x03050701u;
    SHOW(float(one))
    SHOW(double(one))
    SHOW(float(half(one)))
    SHOW(float(nv_bfloat16(one)))
    SHOW(bool(one))
    SHOW((signed char)one)
    SHOW((unsigned char)one)
    SHOW(short(one))
    SHOW(unsigned(one))
    SHOW((long long)one)
    SHOW(float(half(__nv_cvt_fp8_to_halfraw(one.__x, format))))
    SHOW(float(half2(__nv_cvt_fp8x2_to_halfraw2(two.__x, format)).y))
    SHOW(float(half2(two).x))
    SHOW(float2(two).y)
    SHOW(float4(four).y)
    SHOW(float4(four).z)
    SHOW(sizeof one * 100 + alignof(Two) * 10 + alignof(Four))
  }
};

int main(int argc, char**) {
  std::vector<double> edges = real_edges<double>();
  edges.insert(edges.end(), {448, 464, 465, 57344, 61439, 61440, 0x1p-10, 0x1p-17, 1 + 0x1p-4 + 0x1p-40});
  const std::vector<double> operands = triples(edges, 1000, [] { return random_real<double>(18); });
  print_both_sides<Conversions<__NV_E4M3, __nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>>("E4M3", operands,
                                                                                            argc > 1);
  print_both_sides<Conversions<__NV_E5M2, __nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>>("E5M2", operands,
                                                                                            argc > 1);
}

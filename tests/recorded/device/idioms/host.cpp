// The small floats in a file that the host's compiler compiles.
#include <cstdio>

#include "sample.h"

Sample make_sample(half scalar, nv_bfloat162 wide_pair) {
  return {'s', half2(scalar, -scalar), scalar * scalar, __nv_fp8_e4m3(scalar), wide_pair + wide_pair};
}

template <class Scalar>
void print_format(const char* name) {
  Scalar sum = 0;
  for (size_t i = 0; i < 3000; ++i) sum += Scalar(i % 7) / Scalar(3.0);
  const Scalar third = __hdiv(Scalar(1), Scalar(3));
  std::printf("%s: %g %.9g %d %d %d\n", name, float(sum), double(third), int(Scalar(-2.75f)),
              int(third < sum), __hisinf(Scalar(-1e39)));
}

void print_host_arithmetic() {
  print_format<half>("half");
  print_format<nv_bfloat16>("bfloat16");
  const __half_raw raw = __float2half_ru(0.1f);
  std::printf("bits: %04x %04x %g, size %zu\n", raw.x, __bfloat16_as_ushort(nv_bfloat16(half(raw))),
              float(half(__float2bfloat16_rd(0.1f))), sizeof(Sample));
}

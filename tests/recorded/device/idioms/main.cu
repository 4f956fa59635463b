// Ways of writing device code that HIP's headers alone reject, or read in another way.
#include <algorithm>
#include <cstdio>

#include "sample.h"

using namespace std;

constexpr unsigned MASK1 = 0x55555555;
typedef unsigned short uchar;

__device__ float powi(float base, int exponent) { return base * exponent; }
__device__ float atomicMax(float* address, float value) { return *address = value + 1; }
__device__ float2 min(float2 a, float2 b) { return make_float2(min(a.x, b.x), min(a.y, b.y)); }

__device__ unsigned digits(uint3 index) { return index.x + 10 * index.y + 100 * index.z; }

__global__ void indices() {
  const uint3 thread = threadIdx;
  const dim3 block = blockIdx, size = blockDim;
  const auto copy = threadIdx;
  if (digits(thread) == 121 && digits(blockIdx) == 1) {
    printf("indices: %u %u %u %u\n", block.x, size.y, copy.y, min(threadIdx.y, gridDim.x - 1));
  }
}

__global__ void overloads(int minus_one, unsigned char byte, half h, Sample sample) {
  float target = 0;
  printf("own: %x %d %g %g %g\n", MASK1, int(sizeof(uchar)), powi(2, 5), atomicMax(&target, 2),
         min(make_float2(1, 5), make_float2(2, 3)).y);
  printf("mixed: %u %g %d %d\n", min(minus_one, 7u), double(max(byte, 1) / 2), int(__popc(byte) - 8 < 0),
         int(__umul24(0xffff, 0xffff) > 0));
  printf("half: %g %g %g %g\n", max(h, 0.25f), min(1.0, h), pow(4.0f, h), sqrtf(h));

  nv_bfloat162 pair;
  pair = {nv_bfloat16(h), size_t(3)};
  printf("bfloat16: %g %g\n", float(half(pair.x)), float(pair.y));

  __shared__ volatile half shared;
  shared = __half_raw(h);
  const __half_raw raw = shared;
  printf("sample: %x %c %g %g %g %g\n", raw.x, sample.tag, __high2float(sample.pair), float(sample.scalar),
         float(sample.tiny), __low2float(sample.wide_pair));
}

int main() {
  print_host_arithmetic();
  const size_t large = size_t(1) << 40;
  printf("host: %g %zu %g %d %g\n", min(0.75f, 1.5f), max(large, size_t(3)), abs(-0.5f), int(isnan(NAN)),
         rsqrtf(16));
  fflush(stdout);
  indices<<<2, dim3(2, 3, 2)>>>();
  overloads<<<1, 1>>>(-1, 5, 0.5f, make_sample(1.7f, nv_bfloat162(3, 4)));
  return cudaDeviceSynchronize();
}

#include "check.h"

__device__ int offset = 1000;

__device__ int reversed(int value) {
  __shared__ int values[128];
  values[threadIdx.x] = value;
  __syncthreads();
  return values[127 - threadIdx.x];
}

static __device__ int own = 2;

// Clang 19 leaves a static variable undefined in relocatable code if a kernel uses it before host code does.
static int copy_of_own() {
  int value = 0;
  CHECK_HIP(hipMemcpyFromSymbol(&value, own, sizeof value));
  return value;
}

static __global__ void read_own(int* out) { *out = own; }

int run_other_file() {
  int* out = managed<int>(1);
  read_own<<<1, 1>>>(out);
  const int seen = copy_of_own();
  return *out == seen ? seen : -1;
}

// Relocatable device code, with linked_part.hip.cpp. Both files have a static kernel and variable of one
// name.
#include "check.h"

extern __device__ int offset;
__device__ int reversed(int value);
int run_other_file();

static __device__ int own = 1;
static void set_own(int value) { CHECK_HIP(hipMemcpyToSymbol(own, &value, sizeof value)); }
static __global__ void read_own(int* out) { out[threadIdx.x] = reversed(own * threadIdx.x) + offset; }

int main() {
  int* out = managed<int>(128);
  read_own<<<1, 128>>>(out);
  finish_kernels();
  CHECK(out[0] == 1127 && out[127] == 1000);
  set_own(5);
  CHECK(run_other_file() == 2);
  std::puts("ok");
}

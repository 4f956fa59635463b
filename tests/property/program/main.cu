// Prints what each thread of each generated kernel computes.
#include <cstdio>

#include "kernels.h"

#ifdef __CUDACC__
#define RUN(kernel) kernel<<<1, threads>>>(results), cudaDeviceSynchronize()
#else
#define RUN(kernel) \
  for (threadIdx.x = 0; threadIdx.x < threads; ++threadIdx.x) kernel(results)
#endif

#define REPORT(kernel)                                                          \
  RUN(kernel);                                                                  \
  for (int thread = 0; thread < threads; ++thread)                              \
    std::printf("%s, thread %d: %016llx\n", #kernel, thread, results[thread]);

int main() {
  u64* results = nullptr;
#ifdef __CUDACC__
  cudaMallocManaged(&results, threads * sizeof(u64));
#else
  u64 storage[threads];
  results = storage;
#endif
  FOR_EACH_KERNEL(REPORT)
}

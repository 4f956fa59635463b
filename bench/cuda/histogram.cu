#include "benchmarks.h"
#include "device.h"
#include "problems.h"

constexpr int bin_count = 256;

__global__ void count_bytes(const uchar4* __restrict__ bytes, unsigned* bins, int n) {
  __shared__ unsigned counts[bin_count];
  for (int i = threadIdx.x; i < bin_count; i += blockDim.x) counts[i] = 0;
  __syncthreads();

  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    const uchar4 four = bytes[i];
    atomicAdd(&counts[four.x], 1);
    atomicAdd(&counts[four.y], 1);
    atomicAdd(&counts[four.z], 1);
    atomicAdd(&counts[four.w], 1);
  }
  __syncthreads();

  for (int i = threadIdx.x; i < bin_count; i += blockDim.x) atomicAdd(&bins[i], counts[i]);
}

bool run_histogram(Size size) {
  const Histogram problem(size);
  const DeviceArray<unsigned> words(problem.words), bins(bin_count);
  measure("histogram", [&] {
    require(cudaMemsetAsync(bins.data(), 0, bins.bytes()));
    count_bytes<<<1024, 256>>>(reinterpret_cast<const uchar4*>(words.data()), bins.data(), problem.n);
  });
  return problem.check(bins.to_host());
}

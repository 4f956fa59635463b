#include "benchmarks.h"
#include "block_reduce.cuh"
#include "device.h"
#include "problems.h"

__global__ void sum_by_block(const float* __restrict__ values, float* __restrict__ sums, int n) {
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) sum += values[i];
  sum = block_reduce(sum, Sum(), 0.0f);
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}

bool run_reduction(Size size) {
  const int blocks = 2048;
  const Reduction problem(size);
  const DeviceArray<float> values(problem.values), sums(blocks), total(1);
  measure("reduction", [&] {
    sum_by_block<<<blocks, 256>>>(values.data(), sums.data(), problem.n);
    sum_by_block<<<1, 1024>>>(sums.data(), total.data(), blocks);
  });
  return problem.check(total.to_host()[0]);
}

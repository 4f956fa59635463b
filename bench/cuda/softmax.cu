#include "benchmarks.h"
#include "block_reduce.cuh"
#include "device.h"
#include "problems.h"

// A block to each row.
__global__ void softmax(const float* __restrict__ logits, float* __restrict__ result, int columns) {
  logits += static_cast<size_t>(blockIdx.x) * columns;
  result += static_cast<size_t>(blockIdx.x) * columns;

  float largest = -INFINITY;
  for (int i = threadIdx.x; i < columns; i += blockDim.x) largest = fmaxf(largest, logits[i]);
  largest = block_reduce(largest, Max(), -INFINITY);

  float sum = 0;
  for (int i = threadIdx.x; i < columns; i += blockDim.x) sum += expf(logits[i] - largest);
  sum = block_reduce(sum, Sum(), 0.0f);

  for (int i = threadIdx.x; i < columns; i += blockDim.x) result[i] = expf(logits[i] - largest) / sum;
}

bool run_softmax(Size size) {
  const Softmax problem(size);
  const DeviceArray<float> logits(problem.logits), result(problem.logits.size());
  measure("softmax", [&] { softmax<<<problem.rows, 256>>>(logits.data(), result.data(), problem.columns); });
  return problem.check(result.to_host());
}

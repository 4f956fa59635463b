#include "benchmarks.h"
#include "device.h"
#include "problems.h"

__global__ void diffuse(const float* __restrict__ heat, float* __restrict__ next, int n, float rate) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  const int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x >= n || y >= n || z >= n) return;

  const int i = (z * n + y) * n + x;
  float value = heat[i];
  if (x > 0 && x < n - 1 && y > 0 && y < n - 1 && z > 0 && z < n - 1) {
    const float around =
        heat[i - 1] + heat[i + 1] + heat[i - n] + heat[i + n] + heat[i - n * n] + heat[i + n * n];
    value += rate * (around - 6 * value);
  }
  next[i] = value;
}

bool run_stencil(Size size) {
  const Stencil problem(size);
  const int n = problem.n;
  const DeviceArray<float> heat(problem.heat), next(problem.heat.size());
  const dim3 block(32, 4, 2);
  const dim3 grid(blocks_for(n, block.x), blocks_for(n, block.y), blocks_for(n, block.z));
  measure("stencil", [&] { diffuse<<<grid, block>>>(heat.data(), next.data(), n, problem.rate); });
  return problem.check(next.to_host());
}

#include "benchmarks.h"
#include "device.h"
#include "problems.h"

__global__ void saxpy(int n, float a, const float* x, float* y) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = a * x[i] + y[i];
}

bool run_saxpy(Size size) {
  const Saxpy problem(size);
  const DeviceArray<float> x(problem.x), y(problem.y);
  const auto launch = [&] {
    saxpy<<<blocks_for(problem.n, 256), 256>>>(problem.n, problem.a, x.data(), y.data());
  };
  launch();
  const bool is_right = problem.check(y.to_host());
  measure("saxpy", launch);
  return is_right;
}

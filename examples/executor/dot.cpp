// A dot product over buffers that stay on the device, on a stream, checked against C and then timed.
#include <crosswarp/executor.hpp>
#include <iostream>
#include <numeric>
#include <vector>

using namespace crosswarp;

constexpr auto kernel_source = R"(
__constant__ int weight;

__global__ void dot(const int* x, const int* y, int count, int* total) {
  extern __shared__ int sums[];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  sums[threadIdx.x] = i < count ? x[i] * y[i] : 0;
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  if (threadIdx.x == 0) atomicAdd(total, weight * sums[0]);
})";

constexpr auto reference_source = R"(
void dot(const int* x, const int* y, int count, int* total) {
  for (int i = 0; i < count; ++i) *total += WEIGHT * x[i] * y[i];
})";

int main() try {
  constexpr int count = 10'000;
  constexpr int block = 128;
  constexpr int weight = 3;
  std::vector<int> x(count);
  std::iota(x.begin(), x.end(), 0);
  const std::vector<int> y(count, 2);

  const Device device;
  const Stream stream{device};
  const Buffer x_on_device{device, x};
  const Buffer y_on_device{device, y};
  const Buffer<int> total{device, 1};
  const Kernel dot = Program{kernel_source}.kernel("dot").compile(device).configure(
      (count + block - 1) / block, block, block * sizeof(int), stream);
  dot.write("weight", weight);

  PreparedLaunch prepared = dot.prepare(x_on_device, y_on_device, count, total);
  prepared.enqueue();
  stream.synchronize();

  std::vector<int> expected(1);
  CProgram{reference_source, "dot", options::Define("WEIGHT", weight)}.launch(x, y, count, expected);

  std::cout << prepared.benchmark(20) << '\n';
  std::cout << "device: " << total.download()[0] << ", C: " << expected[0] << '\n';
  return total.download() == expected ? 0 : 1;
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

#include "benchmarks.h"
#include "device.h"
#include "problems.h"

// A block of 16 x 16 threads makes a tile of 64 x 64, each thread 4 x 4 of it. n is a multiple of the tile.
constexpr int threads = 16;
constexpr int per_thread = 4;
constexpr int tile = threads * per_thread;

__global__ void sgemm(const float* __restrict__ a, const float* __restrict__ b, float* __restrict__ c,
                      int n) {
  __shared__ float a_tile[tile][threads + 1];
  __shared__ float b_tile[threads][tile];
  const int x = threadIdx.x, y = threadIdx.y;
  const int top = blockIdx.y * tile, left = blockIdx.x * tile;

  float sums[per_thread][per_thread] = {};
  for (int start = 0; start < n; start += threads) {
#pragma unroll
    for (int i = 0; i < tile; i += threads) {
      a_tile[y + i][x] = a[(top + y + i) * n + start + x];
      b_tile[y][x + i] = b[(start + y) * n + left + x + i];
    }
    __syncthreads();
#pragma unroll
    for (int k = 0; k < threads; ++k) {
      for (int i = 0; i < per_thread; ++i) {
        for (int j = 0; j < per_thread; ++j)
          sums[i][j] += a_tile[y + i * threads][k] * b_tile[k][x + j * threads];
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < per_thread; ++i) {
    for (int j = 0; j < per_thread; ++j) c[(top + y + i * threads) * n + left + x + j * threads] = sums[i][j];
  }
}

bool run_sgemm(Size size) {
  const Sgemm problem(size);
  const int n = problem.n;
  const DeviceArray<float> a(problem.a), b(problem.b), c(problem.a.size());
  measure("sgemm", [&] {
    sgemm<<<dim3(n / tile, n / tile), dim3(threads, threads)>>>(a.data(), b.data(), c.data(), n);
  });
  return problem.check(c.to_host());
}

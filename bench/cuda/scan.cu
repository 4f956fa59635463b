#include "benchmarks.h"
#include "device.h"
#include "problems.h"

// Each block scans a stretch, four values to a thread. One block then scans the stretches' totals, and those
// are added back. n is a multiple of the stretch.
constexpr int block_size = 256;
constexpr int stretch = 4 * block_size;

__device__ unsigned warp_scan(unsigned value) {
  const int lane = threadIdx.x % warpSize;
#pragma unroll
  for (int distance = 1; distance < warpSize; distance *= 2) {
    const unsigned earlier = __shfl_up_sync(0xffffffff, value, distance);
    if (lane >= distance) value += earlier;
  }
  return value;
}

__device__ unsigned block_scan(unsigned value) {
  extern __shared__ unsigned warp_totals[];
  const int lane = threadIdx.x % warpSize, warp = threadIdx.x / warpSize;
  value = warp_scan(value);
  if (lane == warpSize - 1) warp_totals[warp] = value;
  __syncthreads();
  if (warp == 0) warp_totals[lane] = warp_scan(lane < blockDim.x / warpSize ? warp_totals[lane] : 0);
  __syncthreads();
  return warp == 0 ? value : value + warp_totals[warp - 1];
}

__device__ uint4 operator+(uint4 four, unsigned offset) {
  return make_uint4(four.x + offset, four.y + offset, four.z + offset, four.w + offset);
}

__global__ void scan_stretches(const uint4* values, uint4* sums, unsigned* totals) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  uint4 four = values[i];
  four.y += four.x;
  four.z += four.y;
  four.w += four.z;
  const unsigned sum = block_scan(four.w);
  sums[i] = four + (sum - four.w);
  if (threadIdx.x == blockDim.x - 1) totals[blockIdx.x] = sum;
}

__global__ void totals_to_offsets(unsigned* totals, int count) {
  __shared__ unsigned carried;
  if (threadIdx.x == 0) carried = 0;
  for (int i = threadIdx.x; i < count; i += blockDim.x) {
    const unsigned total = totals[i];
    const unsigned scanned = block_scan(total);
    const unsigned sum = carried + scanned;
    totals[i] = sum - total;
    __syncthreads();
    if (threadIdx.x == blockDim.x - 1) carried = sum;
  }
}

__global__ void add_offsets(uint4* sums, const unsigned* offsets) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  sums[i] = sums[i] + offsets[blockIdx.x];
}

bool run_scan(Size size) {
  const Scan problem(size);
  const int blocks = problem.n / stretch;
  const size_t shared_bytes = 32 * sizeof(unsigned);
  const DeviceArray<unsigned> values(problem.values), sums(problem.n), totals(blocks);
  const uint4* const in = reinterpret_cast<const uint4*>(values.data());
  uint4* const out = reinterpret_cast<uint4*>(sums.data());
  measure("scan", [&] {
    scan_stretches<<<blocks, block_size, shared_bytes>>>(in, out, totals.data());
    totals_to_offsets<<<1, 1024, shared_bytes>>>(totals.data(), blocks);
    add_offsets<<<blocks, block_size>>>(out, totals.data());
  });
  return problem.check(sums.to_host());
}

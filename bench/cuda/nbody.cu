#include "benchmarks.h"
#include "device.h"
#include "problems.h"

constexpr int tile_size = 256;

__constant__ float softening;

__device__ void add_pull(float3& acceleration, float4 body, float4 other) {
  const float3 distance = make_float3(other.x - body.x, other.y - body.y, other.z - body.z);
  const float square =
      distance.x * distance.x + distance.y * distance.y + distance.z * distance.z + softening;
  const float inverse = rsqrtf(square);
  const float pull = other.w * inverse * inverse * inverse;
  acceleration.x += distance.x * pull;
  acceleration.y += distance.y * pull;
  acceleration.z += distance.z * pull;
}

// n is a multiple of the tile's size.
__global__ void accelerate(const float4* bodies, float4* accelerations, int n) {
  __shared__ float4 others[tile_size];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float4 body = bodies[i];
  float3 sum = make_float3(0, 0, 0);
  for (int start = 0; start < n; start += tile_size) {
    others[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
#pragma unroll 16
    for (int j = 0; j < tile_size; ++j) add_pull(sum, body, others[j]);
    __syncthreads();
  }
  accelerations[i] = make_float4(sum.x, sum.y, sum.z, 0);
}

bool run_nbody(Size size) {
  const Nbody problem(size);
  const DeviceArray<float> bodies(problem.bodies), accelerations(problem.bodies.size());
  require(cudaMemcpyToSymbol(softening, &problem.softening, sizeof(float)));
  measure("nbody", [&] {
    accelerate<<<problem.n / tile_size, tile_size>>>(reinterpret_cast<const float4*>(bodies.data()),
                                                     reinterpret_cast<float4*>(accelerations.data()),
                                                     problem.n);
  });
  return problem.check(accelerations.to_host());
}

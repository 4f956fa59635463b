#pragma once

struct Sum {
  __device__ float operator()(float a, float b) const { return a + b; }
};

struct Max {
  __device__ float operator()(float a, float b) const { return fmaxf(a, b); }
};

template <class Operation>
__device__ float warp_reduce(float value, Operation operation) {
#pragma unroll
  for (int distance = 16; distance > 0; distance /= 2) {
    value = operation(value, __shfl_xor_sync(0xffffffff, value, distance));
  }
  return value;
}

// Every thread gets the result. A second call needs a barrier before it, or another operation.
template <class Operation>
__device__ float block_reduce(float value, Operation operation, float identity) {
  __shared__ float partial[32];
  const int lane = threadIdx.x % warpSize;
  value = warp_reduce(value, operation);
  if (lane == 0) partial[threadIdx.x / warpSize] = value;
  __syncthreads();
  return warp_reduce(lane < blockDim.x / warpSize ? partial[lane] : identity, operation);
}

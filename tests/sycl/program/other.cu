#include "check.cuh"

__device__ int shared_between_units = 70;
__constant__ int same_name = 2;

extern "C" __device__
int sum_of_warp(int value) {
  for (int distance = 16; distance > 0; distance /= 2) value += __shfl_xor_sync(~0u, value, distance);
  return value;
}

__global__ void reverse_cells(int scale) {
  extern __shared__ int cells[];
  __shared__ int first;
  cells[threadIdx.x] = threadIdx.x * scale;
  if (threadIdx.x == 0) first = 1000;
  __syncthreads();
  results[threadIdx.x] = first + cells[blockDim.x - 1 - threadIdx.x];
}

template <class T>
__global__ void size_of(T) {
  results[0] = sizeof(T) * same_name;
}
template __global__ void size_of(short);

void run_other_unit() {
  const int values[] = {0, 22}, three = 3;
  cudaMemcpyToSymbol(per_unit, values, sizeof values);
  cudaMemcpyToSymbol(same_name, &three, sizeof three);
  report_unit<<<1, 1>>>();
}

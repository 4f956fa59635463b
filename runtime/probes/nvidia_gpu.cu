// Prints the GPU's name if a kernel that this nvcc compiled runs on it, and otherwise the error.
#include <cstdio>

__global__ void nothing() {}

int main() {
  cudaDeviceProp properties;
  nothing<<<1, 1>>>();
  cudaError_t error = cudaGetLastError();
  if (error == cudaSuccess) error = cudaDeviceSynchronize();
  if (error == cudaSuccess) error = cudaGetDeviceProperties(&properties, 0);
  std::puts(error == cudaSuccess ? properties.name : cudaGetErrorString(error));
  return error == cudaSuccess ? 0 : 1;
}

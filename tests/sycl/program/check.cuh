// Kernels store what they compute, and the host compares it with what CUDA's rules say it must be.
#pragma once

#include <cstdio>
#include <initializer_list>

extern __managed__ long long results[16];
extern int failures;

inline void expect(const char* what, std::initializer_list<long long> values) {
  if (cudaError_t error = cudaDeviceSynchronize(); error != cudaSuccess || (error = cudaGetLastError()) != cudaSuccess) {
    printf("%s: %s\n", what, cudaGetErrorString(error));
    ++failures;
  }
  int i = 0;
  for (const long long value : values) {
    if (results[i] != value) {
      printf("%s[%d]: %lld, not %lld\n", what, i, results[i], value);
      ++failures;
    }
    results[i++] = 0;
  }
}

// Each unit has its own of these.
static __constant__ int per_unit[2];
static __global__ void report_unit() { results[0] = per_unit[1]; }

// other.cu defines these.
extern __device__ int shared_between_units;
extern "C" __device__ int sum_of_warp(int value);
__global__ void reverse_cells(int scale);
template <class T>
__global__ void size_of(T);
void run_other_unit();

// Collects one value from each thread for each instruction, and prints a line for each instruction.
// Given any argument, a program prints every value instead.
#pragma once

#include <cuda_runtime.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <vector>

typedef uint16_t u16;
typedef uint32_t u32;
typedef unsigned long long u64;

constexpr int most_rows = 400;
constexpr int longest_name = 48;

struct Recorder {
  u64* values;
  char* names;
  int row;

  __device__ __noinline__ void put(const char* name, u64 value) {
    const int thread = blockIdx.x * blockDim.x + threadIdx.x;
    for (int i = 0; thread == 0 && name[i] != 0; ++i) names[row * longest_name + i] = name[i];
    values[row++ * gridDim.x * blockDim.x + thread] = value;
  }
};

template <class To, class From>
__device__ To bits_as(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// The n-th random number of this thread.
__device__ inline u64 random_bits(int n) {
  u64 x = (blockIdx.x * blockDim.x + threadIdx.x) * 64 + n + 1;
  for (int round = 0; round < 3; ++round) x = (x ^ x >> 29) * 0x9e3779b97f4a7c15ull;
  return x ^ x >> 32;
}

// Operand 0, 1 or 2. The first 1024 threads take every pair of the edge values, and the rest take `other`.
template <class T>
__device__ T edge_or(const T (&edges)[32], int operand, T other) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  if (thread >= 1024) return other;
  return edges[operand == 0 ? thread % 32 : operand == 1 ? thread / 32 : random_bits(63) % 32];
}

inline bool record(void (*kernel)(Recorder), int blocks, int block_size, bool every_value) {
  const int threads = blocks * block_size;
  std::vector<u64> values(most_rows * threads);
  std::vector<char> names(most_rows * longest_name);
  Recorder recorder = {};
  cudaMalloc(&recorder.values, values.size() * sizeof(u64));
  cudaMalloc(&recorder.names, names.size());
  cudaMemset(recorder.names, 0, names.size());
  kernel<<<blocks, block_size>>>(recorder);
  cudaMemcpy(values.data(), recorder.values, values.size() * sizeof(u64), cudaMemcpyDeviceToHost);
  cudaMemcpy(names.data(), recorder.names, names.size(), cudaMemcpyDeviceToHost);
  cudaFree(recorder.values);
  cudaFree(recorder.names);

  for (int row = 0; row < most_rows && names[row * longest_name] != 0; ++row) {
    const u64* value = &values[row * threads];
    printf("%-44s", &names[row * longest_name]);
    u64 hash = 0;
    for (int i = 0; i < threads; ++i) {
      hash = (hash ^ hash >> 31 ^ value[i]) * 0x100000001b3ull + 1;
      if (every_value || i == 37 || i == threads - 2) printf(" %llx", value[i]);
    }
    printf(" hash %016llx\n", hash);
  }
  return cudaGetLastError() == cudaSuccess;
}

// Runs a kernel of the form (in, out, n) and prints a digest of its output.
#pragma once

#include <cstdio>

constexpr int threads = 96;
constexpr int blocks = 4;
constexpr int total = threads * blocks;
// The third block is partly used, and the fourth not at all.
constexpr int used = 2 * threads + 41;

struct Buffers {
  Buffers() {
    int values[total];
    for (int i = 0; i < total; ++i) values[i] = (i * 37 + 5) % 101 + 1;
    cudaMalloc(&in, sizeof values);
    cudaMalloc(&out, sizeof values);
    cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
    cudaMemset(out, 0xff, sizeof values);
  }

  void report(const char* name) const {
    int values[total];
    const cudaError_t error = cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost);
    unsigned hash = 0;
    int written = 0;
    for (const int value : values) {
      hash = hash * 131 + value;
      written += value != -1;
    }
    printf("%s: error %d, %d written, first %d, hash %08x\n", name, error, written, values[0], hash);
    cudaMemset(out, 0xff, sizeof values);
  }

  int* in;
  int* out;
};

#define CHECK_KERNEL(kernel)                                  \
  kernel<<<blocks, threads>>>(buffers.in, buffers.out, used); \
  buffers.report(#kernel)

// Runs a kernel whose threads each fill one column of a table, and prints a line for each row.
#pragma once

#include <cstdio>
#include <vector>

constexpr int kThreads = 32;

template <int Rows>
int print_rows(void (*kernel)(long long*), const char* const (&names)[Rows]) {
  std::vector<long long> table(Rows * kThreads);
  long long* device;
  cudaMalloc(&device, table.size() * sizeof(long long));
  cudaMemset(device, 0, table.size() * sizeof(long long));
  kernel<<<1, kThreads>>>(device);
  if (cudaMemcpy(table.data(), device, table.size() * sizeof(long long), cudaMemcpyDeviceToHost) != cudaSuccess) return 1;
  for (int row = 0; row < Rows; ++row) {
    unsigned hash = 0;
    for (int t = 0; t < kThreads; ++t) hash = hash * 1000003u + unsigned(table[row * kThreads + t] % 4294967291LL);
    std::printf("%-18s %lld %lld %lld hash %08x\n", names[row], table[row * kThreads], table[row * kThreads + 5],
                table[row * kThreads + 30], hash);
  }
  return 0;
}

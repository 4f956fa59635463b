// Collects one value per thread under a label, and prints one line for each label.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

struct Table {
  static constexpr int rows = 128, columns = 256;
  char label[rows][40];
  unsigned long long value[rows][columns];
};

__device__ inline int thread_number() {
  const int in_block = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  return blockIdx.x * blockDim.x * blockDim.y * blockDim.z + in_block;
}

// A number from -50 to 50 that differs from lane to lane and from warp to warp.
__device__ inline int sample(int index) { return (index * 37 + index * index / 7 + 11) % 101 - 50; }

__device__ __noinline__ inline void write_cell(Table* table, int row, const char* label,
                                               unsigned long long bits) {
  table->value[row][thread_number()] = bits;
  for (int i = 0; thread_number() == 0 && label[i] != 0; ++i) table->label[row][i] = label[i];
}

// Every thread records the same labels in the same order.
struct Recorder {
  Table* table;
  int row = 0;

  template <class Value>
  __device__ void operator()(const char* label, const Value& value) {
    unsigned words[(sizeof(Value) + 3) / 4] = {};
    memcpy(words, &value, sizeof value);
    unsigned long long bits = 0;
    for (const unsigned word : words) bits = bits * 0x100000001b3ull + word;
    write_cell(table, row++, label, bits);
  }
};

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::printf("failed: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

inline Table* new_table() {
  Table* table;
  check(cudaMalloc(&table, sizeof(Table)));
  check(cudaMemset(table, 0, sizeof(Table)));
  return table;
}

// Prints the table and empties it.
inline void print(Table* table) {
  static Table copy;
  check(cudaGetLastError());
  check(cudaMemcpy(&copy, table, sizeof copy, cudaMemcpyDeviceToHost));
  check(cudaMemset(table, 0, sizeof copy));
  for (int row = 0; row < Table::rows && copy.label[row][0] != 0; ++row) {
    const unsigned long long* values = copy.value[row];
    unsigned long long hash = 0;
    for (int i = 0; i < Table::columns; ++i) hash = (hash ^ values[i] ^ hash >> 29) * 0x100000001b3ull;
    std::printf("%-32s %llx %llx %llx hash %016llx\n", copy.label[row], values[0], values[29], values[45],
                hash);
  }
}

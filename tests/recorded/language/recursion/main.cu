// Device functions that call themselves, or one another.
#include "../rows.cuh"

__device__ unsigned greatest_divisor(unsigned a, unsigned b) { return b == 0 ? a : greatest_divisor(b, a % b); }

__device__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

__device__ int odd_steps(int n);
__device__ long long even_steps(int n) { return n == 0 ? 1 : 2 + odd_steps(n - 1); }
__device__ int odd_steps(int n) { return n == 0 ? -1 : 3 * static_cast<int>(even_steps(n - 1)); }

__device__ void sort(int* values, int count) {
  if (count < 2) return;
  int middle = 0;
  for (int i = 1; i < count; ++i) {
    if (values[i] >= values[0]) continue;
    const int moved = values[i];
    values[i] = values[++middle];
    values[middle] = moved;
  }
  const int pivot = values[0];
  values[0] = values[middle];
  values[middle] = pivot;
  sort(values, middle);
  sort(values + middle + 1, count - middle - 1);
}

struct Link {
  int column;
  const Link* previous;
};

// Each call points to its callers' variables.
__device__ int queens(int size, int row, const Link* placed) {
  if (row == size) return 1;
  const int weights[2] = {1, 1};
  int count = 0;
  for (Link link{0, placed}; link.column < size; ++link.column) {
    int distance = 1;
    const Link* other = placed;
    for (; other != nullptr; other = other->previous, ++distance) {
      if (other->column == link.column || abs(other->column - link.column) == distance) break;
    }
    if (other == nullptr) count += queens(size, row + 1, &link) * weights[link.column & 1];
  }
  return count;
}

__global__ void recurse(long long* table) {
  const int t = threadIdx.x;
  table[t] = greatest_divisor(832040 * (t + 1), 514229 * 6);
  table[kThreads + t] = fibonacci(t % 11);
  table[2 * kThreads + t] = even_steps(t % 9) * 1000 + odd_steps(t % 7);
  int values[8];
  for (int i = 0; i < 8; ++i) values[i] = (i * 37 + t * 11) % 10;
  sort(values, 8);
  for (const int value : values) table[3 * kThreads + t] = table[3 * kThreads + t] * 10 + value;
  table[4 * kThreads + t] = queens(t % 7, 0, nullptr);
}

int main() { return print_rows(recurse, {"tail call", "two calls", "mutual", "sort", "queens"}); }

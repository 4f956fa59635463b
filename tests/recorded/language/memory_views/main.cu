// What CUDA lets a kernel do with pointers, layouts and parameters, and OpenCL C does not as it stands.
#include <cmath>
#include <cstdint>

#include "../rows.cuh"

struct __attribute__((packed)) Packed {
  char tag;
  int value;
  short rest;
};

struct Spaced {
  char tag;
  alignas(16) int value;
  float3 point;
  double4 wide;
};

union Halves {
  unsigned long long whole;
  unsigned parts[2];
};

__device__ int ring[4] = {3, 1, 4, 1};
__device__ int* ring_ends[2] = {ring, &ring[3]};
__device__ const char* const colours[] = {"red", "green?\?!", "blue"};
__constant__ float specials[3] = {NAN, -INFINITY, 1e-40f};

__device__ __noinline__ int overwrite(int* as_int, float* as_float) {
  *as_int = 1;
  *as_float = 2.0f;
  return *as_int;
}

__device__ __noinline__ unsigned through_union(unsigned long long* whole, unsigned* part) {
  *part = 1;
  *whole = 7;
  return *part;
}

template <typename T>
__device__ T* dynamic() {
  extern __shared__ unsigned char bytes[];
  return reinterpret_cast<T*>(bytes);
}

__device__ int row_sum(const int (*rows)[4], int row) { return rows[row][0] + rows[row][3]; }

__device__ int from_neighbour(int value) {
  __shared__ int slots[kThreads];
  slots[threadIdx.x] = value;
  __syncthreads();
  return slots[threadIdx.x ^ 1];
}

__global__ void views(long long* table) {
  const int t = threadIdx.x;
  __shared__ __align__(16) int first[kThreads][4];
  __shared__ float4 points[kThreads / 4];
  __shared__ int* owner;
  long long* const start = table;
  const auto put = [&](long long value) { table[t] = value, table += kThreads; };

  for (int i = 0; i < 4; ++i) first[t][i] = t * 10 + i;
  if (t == 0) owner = &first[0][0];
  float4& point = points[t / 4];
  if (t % 4 == 0) point.x = t;
  if (t % 4 == 1) point.y = t;
  if (t % 4 == 2) point.z = t;
  if (t % 4 == 3) *&point.w = t;
  __syncthreads();

  float real[4] = {};
  put(overwrite(reinterpret_cast<int*>(&real[t & 3]), &real[t & 3]));
  Halves halves;
  put(through_union(&halves.whole, &halves.parts[t & 1]));
  const int4 quad = *reinterpret_cast<int4*>(first[t]);
  put(quad.x + quad.w);
  put(point.x + point.y * 2 + point.z * 3 + point.w * 4);

  int own[2][4] = {{t, 1, 2, 3}, {4, 5, 6, t}};
  put(row_sum(t & 1 ? first : own, 1));
  put((&first[t][2] - owner) * 4 + (&first[0][0] == owner) * 2 + (&first[0][0] != nullptr));
  put(*reinterpret_cast<int*>(reinterpret_cast<uintptr_t>(&first[t][0]) + 4));
  put(from_neighbour(t * 3));
  put(*ring_ends[t & 1] * 10 + (ring_ends[1] - ring_ends[0]));
  put(colours[t % 3][t % 4] + "abcdef"[t % 6]);
  put((specials[t % 3] != specials[t % 3]) + 2 * (specials[t % 3] < 0) + 4 * (specials[t % 3] > 0));

  Packed packed[2] = {{1, t, 2}, {3, -t, 4}};
  Spaced spaced = {1, t, {1, 2, 3}};
  put(packed[t & 1].value + reinterpret_cast<unsigned char*>(packed)[8]);
  put(reinterpret_cast<char*>(&spaced.wide) - reinterpret_cast<char*>(&spaced) + reinterpret_cast<int*>(&spaced)[4]);

  const unsigned width = t + 1;
  put((1u << width) - 1);
  put(0xffffffffu >> (32 - t));
  int large = t;
  large *= 1e9f;
  put(large);
  put(static_cast<long long>(static_cast<unsigned>(5.5f - t)) + static_cast<int>(specials[t % 3]));
  put(table - start);
}

struct Job {
  bool doubles;
  const int* input;
  struct {
    int* rows[2];
    bool skips[2];
  } inner;
};

struct Variant {
  bool is_pointer;
  union {
    const int* pointer;
    int number;
  };
};

struct Empty {};

__global__ void parameters(bool negates, Empty, Job job, Variant variant, int** rows, int* out, int* other) {
  dynamic<int>()[threadIdx.x] = 1;
  dynamic<float>()[threadIdx.x] = 2.0f;
  int local = dynamic<int>()[threadIdx.x] >> 28;
  if (negates) other = &local;
  const int picked = variant.is_pointer ? *variant.pointer : variant.number;
  const int sum = job.input[1] * (job.doubles ? 2 : 1) + job.inner.rows[job.inner.skips[1]][0] + rows[1][1];
  out[0] = (negates ? -1 : 1) * (sum + picked * 100 + *other * 1000);
}

// Each thread has a copy of its own to change.
__global__ void own_copies(Job job, int* total) {
  job.input += threadIdx.x % 4;
  job.inner.skips[threadIdx.x % 2] = threadIdx.x % 3 == 0;
  __syncthreads();
  atomicAdd(total, *job.input * threadIdx.x + job.inner.skips[0] * 1000);
}

int main() {
  if (print_rows(views, {"punned", "union", "wide load", "components", "rows", "differences", "through integer",
                         "function's shared", "stored addresses", "strings", "specials", "packed", "spaced", "mask",
                         "high mask", "saturated update", "saturated", "moved parameter"}) != 0)
    return 1;

  int* numbers;
  int** rows;
  cudaMallocManaged(&numbers, 8 * sizeof(int));
  cudaMallocManaged(&rows, 2 * sizeof(int*));
  for (int i = 0; i < 8; ++i) numbers[i] = i + 1;
  rows[0] = numbers;
  rows[1] = numbers + 4;
  for (const bool flag : {false, true}) {
    Variant variant{flag, {numbers + 2}};
    if (!flag) variant.number = 9;
    parameters<<<1, 1, 16>>>(flag, {}, {flag, numbers, {{numbers + 3, numbers + 5}, {true, flag}}}, variant, rows,
                             numbers + 7, numbers + 6);
    cudaDeviceSynchronize();
    std::printf("parameters %d\n", numbers[7]);
  }

  numbers[7] = 0;
  own_copies<<<2, kThreads>>>({false, numbers}, numbers + 7);
  cudaDeviceSynchronize();
  std::printf("own copies %d\n", numbers[7]);

  int* second_end;
  cudaMemcpyFromSymbol(&second_end, ring_ends, sizeof second_end, sizeof second_end);
  cudaMemcpy(numbers, second_end - 1, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("before the end of the ring %d\n", numbers[0]);
}

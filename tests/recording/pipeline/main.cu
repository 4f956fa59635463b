// A few small launches with all that makes two runs hard to compare: pointers in arguments and in buffers,
// padded rows and structs, memory that is never written, device variables, and atomics that decide an order.
#include <cstdio>

constexpr int width = 24;
constexpr int height = 4;
constexpr int count = width * height;

struct Sample {
  char label;
  float value;
};

struct Table {
  int rows;
  Sample** samples;
};

__constant__ float gains[2];
__device__ int kept_count;
__managed__ int total;

__global__ void ramp(float* image, size_t pitch) {
  float* row = (float*)((char*)image + blockIdx.x * pitch);
  row[threadIdx.x] = sinf(0.1f * (blockIdx.x * width + threadIdx.x));
}

__global__ void sample(Table table, const float* image, size_t pitch, const float* offsets) {
  const float* row = (const float*)((const char*)image + blockIdx.x * pitch);
  Sample& out = table.samples[blockIdx.x][threadIdx.x];
  out.label = 'a' + blockIdx.x;
  out.value = gains[0] * row[threadIdx.x] + gains[1] + offsets[threadIdx.x];
}

__global__ void keep_large(int* kept, Table table) {
  if (table.samples[blockIdx.x][threadIdx.x].value > 2.0f)
    kept[atomicAdd(&kept_count, 1)] = blockIdx.x * width + threadIdx.x;
}

template <class T>
__global__ void add(T* values, T amount) {
  if (threadIdx.x < kept_count) values[threadIdx.x] += amount;
}

__global__ void sum(const int* values) {
  if (threadIdx.x < kept_count) atomicAdd(&total, values[threadIdx.x]);
}

int main(int argc, char** argv) {
  float* image;
  size_t pitch;
  cudaMallocPitch(&image, &pitch, width * sizeof(float), height);
  Sample* rows[height];
  for (Sample*& row : rows) cudaMalloc(&row, width * sizeof(Sample));
  Table table = {height, nullptr};
  cudaMalloc(&table.samples, sizeof rows);
  cudaMemcpy(table.samples, rows, sizeof rows, cudaMemcpyHostToDevice);

  float host_offsets[width];
  for (int i = 0; i < width; ++i) host_offsets[i] = 0.03125f * i;
  float* offsets;
  cudaMalloc(&offsets, sizeof host_offsets);
  cudaMemcpy(offsets, host_offsets, sizeof host_offsets, cudaMemcpyHostToDevice);
  const float host_gains[2] = {1.5f, 1.25f};
  cudaMemcpyToSymbol(gains, host_gains, sizeof host_gains);
  int* kept;
  cudaMalloc(&kept, count * sizeof(int));

  ramp<<<height, width>>>(image, pitch);
  sample<<<height, width>>>(table, image, pitch, offsets);
  keep_large<<<height, width>>>(kept, table);
  add<<<1, count>>>(kept, 100);
  add<<<1, count>>>(kept, 1000);
  sum<<<1, count>>>(kept);
  if (cudaDeviceSynchronize() != cudaSuccess) return 1;

  Sample last;
  cudaMemcpy(&last, rows[height - 1] + width - 1, sizeof last, cudaMemcpyDeviceToHost);
  printf("%s: total %d, last sample %c %.3f\n", argc > 1 ? argv[1] : "pipeline", total, last.label, last.value);
  return 0;
}

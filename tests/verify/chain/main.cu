// Each launch feeds the next, so a fault in any of them reaches the output, and spoils all that follow it.
#include <cstdio>

constexpr int block = 128;
constexpr int count = 4 * block;

struct Basket {
  int* items;
  int size;
};

__global__ void seed(int* values) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = (i * 7919) % 1009;
}

// The order of the items differs from run to run, and the pointer from target to target. Neither is a fault.
__global__ void gather_odd(const int* values, Basket* basket) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (values[i] % 2 != 0) basket->items[atomicAdd(&basket->size, 1)] = values[i];
}

__global__ void scale(const int* values, float* scaled) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  scaled[i] = values[i] * 0.25f;
}

__global__ void add_neighbour(const float* scaled, int* sums) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  sums[i] = static_cast<int>(scaled[i] + scaled[(i + 1) % count]);
}

__global__ void reverse(const int* sums, int* reversed) {
  __shared__ int tile[block];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = sums[i];
  __syncthreads();
  reversed[i] = tile[block - 1 - threadIdx.x];
}

__global__ void vote(const int* reversed, unsigned* ballots) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  ballots[i] = __ballot_sync(0xffffffff, reversed[i] % 3 == 0);
}

__global__ void weigh(const unsigned* ballots, const unsigned* weights, unsigned* total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(total, ballots[i] * weights[i]);
}

template <class Value>
Value* zeros(int size) {
  Value* values = nullptr;
  cudaMalloc(&values, size * sizeof(Value));
  cudaMemset(values, 0, size * sizeof(Value));
  return values;
}

int main() {
  int* values = zeros<int>(count);
  float* scaled = zeros<float>(count);
  int* sums = zeros<int>(count);
  int* reversed = zeros<int>(count);
  unsigned* ballots = zeros<unsigned>(count);
  unsigned* weights = zeros<unsigned>(count);
  unsigned* total = zeros<unsigned>(1);
  Basket* basket = zeros<Basket>(1);
  Basket host_basket = {zeros<int>(count), 0};
  cudaMemcpy(basket, &host_basket, sizeof(Basket), cudaMemcpyHostToDevice);
  unsigned host_weights[count];
  for (int i = 0; i < count; ++i) host_weights[i] = 2 * i + 1;
  cudaMemcpy(weights, host_weights, count * sizeof(unsigned), cudaMemcpyHostToDevice);

  seed<<<count / block, block>>>(values);
  gather_odd<<<count / block, block>>>(values, basket);
  scale<<<count / block, block>>>(values, scaled);
  add_neighbour<<<count / block, block>>>(scaled, sums);
  reverse<<<count / block, block>>>(sums, reversed);
  vote<<<count / block, block>>>(reversed, ballots);
  weigh<<<count / block, block>>>(ballots, weights, total);

  int items[count];
  unsigned host_total = 0;
  cudaMemcpy(&host_basket, basket, sizeof(Basket), cudaMemcpyDeviceToHost);
  cudaMemcpy(items, host_basket.items, sizeof(items), cudaMemcpyDeviceToHost);
  cudaMemcpy(&host_total, total, sizeof(unsigned), cudaMemcpyDeviceToHost);
  int odd_sum = 0;
  for (int i = 0; i < host_basket.size; ++i) odd_sum += items[i];
  std::printf("%d odd values, with the sum %d\n", host_basket.size, odd_sum);
  std::printf("weighted ballots: %u\n", host_total);
}

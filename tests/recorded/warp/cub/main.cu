// The parts of CUB whose results depend on the width of a warp, and those that hipCUB lacks.
#include <cub/cub.cuh>
#include <cuda/functional>
#include <cuda/std/functional>

#include "../table.cuh"

constexpr int threads = 96, items = 3, count = threads * items;

template <int Lanes>
__device__ void reduce_and_scan(Recorder& record, const char* name) {
  using Reduce = cub::WarpReduce<float, Lanes>;
  using Scan = cub::WarpScan<int, Lanes>;
  __shared__ typename Reduce::TempStorage reduce_storage[threads / Lanes];
  __shared__ typename Scan::TempStorage scan_storage[threads / Lanes];
  const int t = thread_number(), v = sample(t);
  const float x = 1.0f / (v + 51);
  const bool first = t % Lanes == 0, head = first || v > 25;
  Reduce reduce(reduce_storage[t / Lanes]);
  Scan scan(scan_storage[t / Lanes]);
  const auto only_if = [](bool defined, float value) { return defined ? value : 0; };

  record(name, only_if(first, reduce.Sum(x)));
  record("  Sum of 5", only_if(first, reduce.Sum(x, 5)));
  record("  Reduce", only_if(first, reduce.Reduce(x, cuda::maximum<>{})));
  record("  HeadSegmentedSum", only_if(head, reduce.HeadSegmentedSum(x, head)));
  record("  TailSegmentedReduce", only_if(first, reduce.TailSegmentedReduce(x, v > 25, cuda::minimum<>{})));
  int2 out;
  scan.InclusiveSum(v, out.x, out.y);
  record("  InclusiveSum", out);
  scan.ExclusiveSum(v, out.x, out.y);
  record("  ExclusiveSum", out);
  scan.ExclusiveScan(v, out.x, -7, cuda::maximum<>{}, out.y);
  record("  ExclusiveScan", out);
  scan.InclusiveScan(v, out.x, 1000, cuda::std::plus<>{}, out.y);
  record("  InclusiveScan from a value", out);
  scan.Scan(v, out.x, out.y, 3, cuda::std::plus<int>());
  record("  Scan", out);
  record("  Broadcast", scan.Broadcast(v, 2));
}

__global__ void warp_level(Table* table, const int* input) {
  Recorder record{table};
  const int t = thread_number(), v = sample(t), warp = t / 32;
  reduce_and_scan<32>(record, "32 lanes: Sum");
  reduce_and_scan<8>(record, "8 lanes: Sum");

  using Odd = cub::WarpReduce<int, 7>;
  __shared__ Odd::TempStorage odd_storage[threads / 32];
  const int odd_sum = t % 32 < 7 ? Odd(odd_storage[warp]).Sum(v) : 0;
  record("7 lanes: Sum", t % 32 == 0 ? odd_sum : 0);

  using Scan = cub::WarpScan<int>;
  using Load = cub::WarpLoad<int, items, cub::WARP_LOAD_STRIPED>;
  using Exchange = cub::WarpExchange<int, items>;
  using Sort = cub::WarpMergeSort<int, items>;
  __shared__ Scan::TempStorage scan_storage[threads / 32];
  __shared__ Load::TempStorage load_storage[threads / 32];
  __shared__ Exchange::TempStorage exchange_storage[threads / 32];
  __shared__ Sort::TempStorage sort_storage[threads / 32];
  int values[items], prefix;
  Scan(scan_storage[warp]).InclusiveSum(v, prefix);
  record("WarpScan, default width", prefix);
  Load(load_storage[warp]).Load(input + warp * 32 * items, values);
  record("WarpLoad", values);
  Exchange(exchange_storage[warp]).StripedToBlocked(values, values);
  record("WarpExchange", values);
  Sort(sort_storage[warp]).Sort(values, cuda::std::less<int>());
  record("WarpMergeSort", values);
  record("ShuffleUp", cub::ShuffleUp<32>(v, 3, 4, 0xffffffff));
  record("ShuffleDown", cub::ShuffleDown<16>(v * 0.5, 3, 12, 0xffffffff));
  record("ShuffleIndex", cub::ShuffleIndex<8>(make_int3(v, t, 1), 5, 0xffffffff));
  record("WarpMask", cub::WarpMask<8>(t % 32 / 8));
}

__global__ void block_level(Table* table, const int* input, int* output) {
  using namespace cub;
  using Exchange = BlockExchange<int, threads, items>;
  using Load = BlockLoad<int, threads, items, BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = BlockStore<int, threads, items, BLOCK_STORE_WARP_TRANSPOSE>;
  __shared__ Exchange::TempStorage exchange_storage;
  __shared__ Load::TempStorage load_storage;
  __shared__ Store::TempStorage store_storage;
  Recorder record{table};
  const int t = thread_number();
  int values[items];
  LoadDirectWarpStriped(t, input, values, count - 40, -1);
  record("LoadDirectWarpStriped", values);
  Exchange(exchange_storage).WarpStripedToBlocked(values, values);
  record("WarpStripedToBlocked", values);
  __syncthreads();
  Load(load_storage).Load(input, values);
  record("BlockLoad", values);
  Exchange(exchange_storage).BlockedToWarpStriped(values);
  record("BlockedToWarpStriped", values);
  Store(store_storage).Store(output, values);
  __syncthreads();
  record("BlockStore", output[count - 1 - t]);
  __syncthreads();
  LoadDirectBlocked(t, input, values);
  StoreDirectWarpStriped(t, output, values);
  __syncthreads();
  record("StoreDirectWarpStriped", output[count - 1 - t]);
}

struct Negate {
  __device__ void operator()(int& value) const { value = -value; }
};

// Calls one of CUB's device-wide algorithms twice, as they ask, and prints what it wrote.
template <class Algorithm>
void run(const char* name, const int* output, int printed, Algorithm algorithm) {
  size_t bytes = 0;
  void* storage = nullptr;
  check(algorithm(storage, bytes));
  check(cudaMalloc(&storage, bytes + 1));
  check(CubDebug(algorithm(storage, bytes)));
  int values[count];
  check(cudaMemcpy(values, output, sizeof values, cudaMemcpyDeviceToHost));
  unsigned hash = 0;
  for (int i = 0; i < printed; ++i) hash = hash * 31 + values[i];
  std::printf("%-32s %d %d hash %08x\n", name, values[0], values[printed - 1], hash);
  check(cudaFree(storage));
}

int main() {
  int values[count], *input, *output;
  for (int i = 0; i < count; ++i) values[i] = (i * 131 + i / 9) % 997 - 450;
  check(cudaMalloc(&input, sizeof values));
  check(cudaMalloc(&output, sizeof values));
  check(cudaMemcpy(input, values, sizeof values, cudaMemcpyHostToDevice));
  Table* table = new_table();
  warp_level<<<1, threads>>>(table, input);
  print(table);
  block_level<<<1, threads>>>(table, input, output);
  print(table);

  run("ArgMax with two outputs", output, 2, [&](void* storage, size_t& bytes) {
    return cub::DeviceReduce::ArgMax(storage, bytes, input, output, output + 1, count);
  });
  run("InclusiveScanInit", output, count, [&](void* storage, size_t& bytes) {
    return cub::DeviceScan::InclusiveScanInit(storage, bytes, input, output, cuda::std::plus<>{}, 77, count);
  });
  run("DeviceTransform", output, count - 1, [&](void* storage, size_t& bytes) {
    return cub::DeviceTransform::Transform(storage, bytes, cuda::std::make_tuple(input, input + 1), output,
                                           count - 1, cuda::std::minus<>{});
  });
  run("DeviceFor", output, count - 1, [&](void* storage, size_t& bytes) {
    return cub::DeviceFor::ForEach(storage, bytes, output, output + 100, Negate());
  });
}

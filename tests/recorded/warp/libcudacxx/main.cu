// libcu++ in device code: the standard part, atomics, barriers and pipelines.
#include <cooperative_groups.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/cstdint>
#include <cuda/std/limits>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

#include "../table.cuh"

constexpr int threads = 128;

template <class Number>
__device__ void limits(Recorder& record, const char* name) {
  using Limits = cuda::std::numeric_limits<Number>;
  const float values[] = {Limits::max(),         Limits::lowest(),     Limits::min(),
                          Limits::denorm_min(),  Limits::epsilon(),    Limits::infinity(),
                          Limits::digits,        Limits::digits10,     Limits::max_digits10,
                          Limits::min_exponent,  Limits::max_exponent, Limits::min_exponent10,
                          Limits::max_exponent10};
  record(name, values);
}

__global__ void standard(Table* table) {
  Recorder record{table};
  int t = thread_number(), v = sample(t);
  const int cuda = 3;
  record("a variable named cuda", cuda + 1);
  limits<float>(record, "limits of float");
  limits<__half>(record, "limits of half");
  limits<__nv_bfloat16>(record, "limits of bfloat16");
  record("traits", int(cuda::std::is_same_v<cuda::std::make_unsigned_t<int>, cuda::std::uint32_t>));
  cuda::std::array<int, 3> array{v, t, 4}, other;
  other.fill(t);
  other[0] = array.front();
  record("array", array == other ? 0 : other.size() + other[0] + cuda::std::get<2>(array));
  const cuda::std::span<const int> span(array.data(), array.size());
  int sum = 0;
  for (const int element : span.subspan(1)) sum += element;
  record("span", sum + span.size_bytes());
  cuda::std::pair<int, float> pair;
  pair = cuda::std::make_pair(v, 0.5f);
  cuda::std::tuple<int, float, int> tuple;
  tuple = cuda::std::make_tuple(pair.first, pair.second, t);
  const auto [first, second, third] = tuple;
  record("pair and tuple", first * second + third);
  cuda::std::swap(t, v);
  record("swap and exchange", cuda::std::exchange(t, 1) * 1000 + v);
  cuda::std::complex<float> z(v, 2);
  z *= cuda::std::conj(z) + cuda::std::complex<float>(0, 1);
  record("complex", make_float2(z.real(), cuda::std::imag(z)));
  record("cmath", cuda::std::floor(v * 0.3) + cuda::std::abs(-v) + cuda::std::isnan(1.0f));
  record("bit_cast", cuda::std::bit_cast<unsigned>(v * 0.5f));
  const unsigned bits = v * 8;
  record("bits", make_int4(cuda::std::popcount(bits), cuda::std::countl_zero(bits),
                           cuda::std::countr_zero(bits), cuda::std::bit_ceil(bits)));
  record("ceil_div and round_up", make_int2(cuda::ceil_div(v, 7), cuda::round_up(v, 7)));
  record("minimum and maximum", cuda::minimum<>{}(v, 20.5) + cuda::maximum<int>{}(v, 40));
}

struct Counters {
  cuda::atomic<int, cuda::thread_scope_device> sum, least;
  cuda::std::atomic<unsigned long long> bits;
  cuda::atomic<int*> cursor;
  float real;
  double doubled;
  unsigned short narrow;
};

__global__ void atomics(Table* table, Counters* counters) {
  Recorder record{table};
  const int t = thread_number(), v = sample(t);
  counters->sum.fetch_add(v, cuda::memory_order_relaxed);
  ++counters->sum;
  counters->sum -= 3;
  counters->least.fetch_min(v);
  counters->bits.fetch_or(1ull << (v + 50) / 2, cuda::std::memory_order_acq_rel);
  counters->cursor.fetch_add(2);
  cuda::atomic_ref<float, cuda::thread_scope_device>(counters->real).fetch_add(v * 0.5f);
  cuda::atomic_ref<unsigned short, cuda::thread_scope_block>(counters->narrow).fetch_max(t * 3);
  const cuda::atomic_ref<double> doubled(counters->doubled);
  double seen = doubled.load();
  while (!doubled.compare_exchange_weak(seen, seen + t)) {
  }
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst, cuda::thread_scope_block);
  __syncthreads();
  record("fetch_add and operators", int(counters->sum));
  record("fetch_min", counters->least.load(cuda::memory_order_acquire));
  record("fetch_or", counters->bits.load());
  record("pointer", counters->cursor.load());
  record("atomic_ref of float", counters->real);
  record("atomic_ref of short", counters->narrow);
  record("compare_exchange_weak", doubled.load());
}

__global__ void barriers(Table* table, const int* input) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  alignas(16) __shared__ int slots[threads];
  Recorder record{table};
  const auto block = cooperative_groups::this_thread_block();
  const int t = thread_number();
  if (t == 0) init(&barrier, threads);
  block.sync();
  cuda::memcpy_async(block, slots, input, cuda::aligned_size_t<16>(sizeof slots), barrier);
  barrier.arrive_and_wait();
  int value = slots[threads - 1 - t];
  record("memcpy_async on a barrier", value);
  for (int turn = 0; turn < 3; ++turn) {
    barrier.arrive_and_wait();
    slots[t] = value;
    auto token = barrier.arrive();
    barrier.wait(cuda::std::move(token));
    value += slots[(t + 77) % threads];
  }
  record("arrive and wait", value);
  if (t >= 64) return barrier.arrive_and_drop();
  barrier.arrive_and_wait();
  slots[t] = t;
  barrier.arrive_and_wait();
  record("arrive_and_drop", slots[63 - t]);
}

__global__ void pipelines(Table* table, const int* input) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  alignas(16) __shared__ int stages[2][threads], own[threads][2];
  Recorder record{table};
  const auto block = cooperative_groups::this_thread_block();
  const int t = thread_number(), batches = 5;
  auto pipeline = cuda::make_pipeline(block, &state);
  int value = 0;
  for (int used = 0, fetched = 0; used < batches; ++used) {
    for (; fetched < batches && fetched < used + 2; ++fetched) {
      pipeline.producer_acquire();
      cuda::memcpy_async(block, stages[fetched % 2], input + fetched * threads, sizeof stages[0], pipeline);
      pipeline.producer_commit();
    }
    pipeline.consumer_wait();
    value = value * 3 + stages[used % 2][threads - 1 - t];
    pipeline.consumer_release();
  }
  record("pipeline of a block", value);

  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> split_state;
  const bool produces = t >= 64;
  auto split = cuda::make_pipeline(block, &split_state,
                                   produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
  for (int batch = 0; batch < batches; ++batch) {
    if (produces) {
      split.producer_acquire();
      cuda::memcpy_async(&stages[batch % 2][t - 64], input + batch * 64 + t, sizeof(int), split);
      split.producer_commit();
    } else {
      split.consumer_wait();
      value = value * 3 + stages[batch % 2][63 - t];
      split.consumer_release();
    }
  }
  record("producers and consumers", value);

  cuda::pipeline<cuda::thread_scope_thread> single = cuda::make_pipeline();
  single.producer_acquire();
  cuda::memcpy_async(&own[t][0], input + t + 9, sizeof(int), single);
  single.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(single);
  record("pipeline of a thread", own[t][0]);
  single.consumer_release();

  own[t][1] = -1;
  __pipeline_memcpy_async(own[t], input + 2 * t, 8, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  record("pipeline primitives", own[t]);
}

int main() {
  int values[5 * threads], *input;
  for (int i = 0; i < 5 * threads; ++i) values[i] = i * 131 % 997;
  Counters* counters;
  check(cudaMalloc(&input, sizeof values));
  check(cudaMemcpy(input, values, sizeof values, cudaMemcpyHostToDevice));
  check(cudaMalloc(&counters, sizeof(Counters)));
  check(cudaMemset(counters, 0, sizeof(Counters)));
  Table* table = new_table();
  standard<<<1, threads>>>(table);
  print(table);
  atomics<<<1, threads>>>(table, counters);
  print(table);
  barriers<<<1, threads>>>(table, input);
  print(table);
  pipelines<<<1, threads>>>(table, input);
  print(table);

  cuda::atomic<int> on_host{5};
  on_host.fetch_max(9);
  volatile cuda::atomic<int>& as_volatile = on_host;
  const int before = as_volatile.exchange(2);
  std::printf("on the host %d %d\n", before, on_host.load());
}

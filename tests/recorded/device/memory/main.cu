// Atomics of every type and scope, cache hints, the layout of vector types, and the C library in device code.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <device_functions.h>
#include <device_launch_parameters.h>

#include <cassert>

#include "../sweep.h"

// Each thread updates an object of its own, and records the value that was returned and the one that is left.
__device__ double4_16a objects[1024];

#define SHOW_ATOMIC(NAME, TYPE, ...)                                \
  {                                                                 \
    TYPE* object = reinterpret_cast<TYPE*>(&objects[record.input]); \
    *object = a;                                                    \
    const TYPE old = NAME(object, __VA_ARGS__);                     \
    record(#NAME " " #TYPE, Word(old) * 31 + Word(*object));        \
  }
#define SHOW_SCOPES(NAME, TYPE, ...)           \
  SHOW_ATOMIC(NAME, TYPE, __VA_ARGS__)         \
  SHOW_ATOMIC(NAME##_block, TYPE, __VA_ARGS__) \
  SHOW_ATOMIC(NAME##_system, TYPE, __VA_ARGS__)
#define SHOW_WORDS(NAME, ...) SHOW_SCOPES(NAME, int, __VA_ARGS__) SHOW_SCOPES(NAME, unsigned, __VA_ARGS__)
#define SHOW_INTEGERS(NAME) SHOW_WORDS(NAME, b) SHOW_SCOPES(NAME, long long, b) SHOW_SCOPES(NAME, Word, b)

struct IntegerAtomics {
  __device__ static void run(Recorder& record, const Word* operands) {
    const Word a = operands[0], b = operands[1], c = operands[2];
    SHOW_WORDS(atomicAdd, b)
    SHOW_SCOPES(atomicAdd, Word, b)
    SHOW_WORDS(atomicSub, b | 1)
    SHOW_WORDS(atomicExch, b)
    SHOW_SCOPES(atomicExch, Word, b)
    SHOW_WORDS(atomicCAS, b, c)
    SHOW_SCOPES(atomicCAS, Word, b, c)
    SHOW_ATOMIC(atomicCAS, unsigned short, b, c)
    SHOW_SCOPES(atomicInc, unsigned, b)
    SHOW_SCOPES(atomicDec, unsigned, b)
    SHOW_INTEGERS(atomicMin)
    SHOW_INTEGERS(atomicMax)
    SHOW_INTEGERS(atomicAnd)
    SHOW_INTEGERS(atomicOr)
    SHOW_INTEGERS(atomicXor)

#define SHOW_ORDERED(NAME, TYPE) \
  SHOW_ATOMIC(__nv_atomic_##NAME, TYPE, TYPE(b), __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE)
    SHOW_ORDERED(fetch_add, unsigned)
    SHOW_ORDERED(fetch_sub, Word)
    SHOW_ORDERED(fetch_min, int)
    SHOW_ORDERED(fetch_max, unsigned)
    SHOW_ORDERED(fetch_and, Word)
    SHOW_ORDERED(fetch_or, unsigned)
    SHOW_ORDERED(fetch_xor, int)
    SHOW_ORDERED(exchange_n, Word)
    Word* object = reinterpret_cast<Word*>(&objects[record.input]);
    Word expected = b;
    __nv_atomic_store_n(object, a, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
    record("__nv_atomic_compare_exchange_n",
           __nv_atomic_compare_exchange_n(object, &expected, c, false, __NV_ATOMIC_SEQ_CST,
                                          __NV_ATOMIC_RELAXED));
    __nv_atomic_add(object, expected, __NV_ATOMIC_RELAXED);
    __nv_atomic_thread_fence(__NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_DEVICE);
    record("__nv_atomic_load_n", __nv_atomic_load_n(object, __NV_ATOMIC_ACQUIRE));
  }
};

struct Totals {
  float4 vector;
  float2 pair;
  double wide;
  float narrow, exchanged;
  half halves[3];
  nv_bfloat16 bfloat;
  half2 half_pair;
  nv_bfloat162 bfloat_pair;
};

// Every sum is exact, so the order of the threads does not matter.
__global__ void contend(Totals* totals) {
  __shared__ float block_total;
  if (threadIdx.x == 0) atomicExch_block(&block_total, 0);
  __syncthreads();
  atomicAdd_block(&block_total, 0.25f);
  atomicAdd(&totals->vector, make_float4(1, 2, 3, 4));
  atomicAdd_system(&totals->pair, make_float2(-1, 0.5f));
  atomicAdd_system(&totals->wide, 0x1p-40);
  atomicAdd(&totals->halves[threadIdx.x % 3], half(0.5f));
  atomicAdd(&totals->bfloat, nv_bfloat16(1));
  atomicAdd(&totals->half_pair, half2(1, -2));
  atomicAdd(&totals->bfloat_pair, nv_bfloat162(0.5f, 2));
  __nanosleep(100);
  __threadfence_block();
  __threadfence();
  __threadfence_system();
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&totals->narrow, block_total);
  atomicExch(&totals->exchanged, 7.0f);
}

void print_totals() {
  std::vector<Totals> results(1);
  Totals* copy = upload(results);
  contend<<<2, 96>>>(copy);
  download(results, copy);
  const Totals& t = results[0];
  std::printf("float: %g %g, double: %a, vectors: %g %g %g\n", t.narrow, t.exchanged, t.wide, t.vector.x,
              t.vector.w, t.pair.y);
  std::printf("half: %g %g %g %g, bfloat16: %g %g\n", float(t.halves[0]), float(t.halves[1]),
              float(t.halves[2]), float(t.half_pair.y), float(t.bfloat), float(t.bfloat_pair.x));
}

// Passes a value through every store and load.
template <class Value>
__device__ Word relay(Recorder& record, const Word* operands) {
  Value* object = reinterpret_cast<Value*>(&objects[record.input]);
  Value value;
  memcpy(&value, operands, sizeof value);
  __stcg(object, value);
  __stcs(object + 1, __ldcg(object));
  *object = Value{};
  __stwb(object, __ldcs(object + 1));
  object[1] = Value{};
  __stwt(object + 1, __ldca(object));
  *object = __ldcv(object + 1);
  value = __ldlu(object);
  Word words[2] = {};
  memcpy(words, &value, sizeof value);
  return words[0] + 3 * words[1];
}

struct Hints {
  __device__ static void run(Recorder& record, const Word* operands) {
#define SHOW_RELAY(TYPE) record("relay " #TYPE, relay<TYPE>(record, operands));
    SHOW_RELAY(signed char)
    SHOW_RELAY(uchar2)
    SHOW_RELAY(float)
    SHOW_RELAY(long)
    SHOW_RELAY(int4)
    SHOW_RELAY(double2)
    SHOW_RELAY(half)
    SHOW_RELAY(half2)
    SHOW_RELAY(nv_bfloat16)
    SHOW_RELAY(nv_bfloat162)
    SHOW(__ldg(operands))
    SHOW(__ldg(reinterpret_cast<const ushort4*>(operands)).w)
    SHOW(bit_cast<short>(__ldg(reinterpret_cast<const nv_bfloat16*>(operands))))
    SHOW(bit_cast<int>(__ldg(reinterpret_cast<const half2*>(operands))))
  }
};

__global__ void use_library(int count) {
  const long long start = clock64();
  int* numbers = static_cast<int*>(malloc(count * sizeof(int)));
  assert(numbers != nullptr);
  __builtin_assume(count > 0);
  std::memset(numbers, 1, count * sizeof(int));
  int* copy = new int[count];
  std::memcpy(copy, __builtin_assume_aligned(numbers, 4), count * sizeof(int));
  if (__builtin_expect(copy[0] == 0, 0)) __trap();
  std::printf("library: %x, clock runs forward: %d\n", copy[count - 1], int(clock64() >= start));
  delete[] copy;
  free(numbers);
}

#define PRINT_LAYOUT(TYPE) std::printf(" " #TYPE " %zu/%zu", sizeof(TYPE), alignof(TYPE));
#define PRINT_LAYOUTS(NAME, FOURTH) \
  PRINT_LAYOUT(NAME##1)             \
  PRINT_LAYOUT(NAME##2)             \
  PRINT_LAYOUT(NAME##3)             \
  PRINT_LAYOUT(NAME##FOURTH)        \
  std::puts("");

int main(int argc, char**) {
  const std::vector<Word> operands = triples(integer_edges(), 100, random_integer);
  on_device<IntegerAtomics>(operands).print("integer atomics", argc > 1);
  on_device<Hints>(operands).print("cache hints", argc > 1);
  print_totals();
  PRINT_LAYOUTS(char, 4)
  PRINT_LAYOUTS(ushort, 4)
  PRINT_LAYOUTS(int, 4)
  PRINT_LAYOUTS(float, 4)
  PRINT_LAYOUTS(ulonglong, 4_16a)
  PRINT_LAYOUTS(double, 4_32a)
  std::fflush(stdout);
  use_library<<<1, 1>>>(5);
  return cudaDeviceSynchronize();
}

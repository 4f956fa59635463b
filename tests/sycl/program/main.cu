// The constructs that SYCL spells in another way than CUDA. It prints its device's lines, and whatever is wrong.
#include <climits>
#include <cmath>
#include <vector>

#include "check.cuh"

__managed__ long long results[16];
int failures = 0;

__global__ void indices(int minus_one, unsigned wrapped) {
  const int table[] = {10, 11, 12, 13};
  const auto index = threadIdx.x;
  if (threadIdx.x != 2) return;
  results[0] = threadIdx.x - 3;
  results[1] = (threadIdx.x - 4) / 2;
  results[2] = table[threadIdx.x + wrapped] + table[threadIdx.x + minus_one];
  results[3] = minus_one / blockDim.x;
  results[4] = sizeof(index) + sizeof(threadIdx.x * 2);
  results[5] = threadIdx.x * 0x80000001u >> 1;
  results[6] = -5L + threadIdx.x < 0;
  results[7] = min(threadIdx.x, 7) + [] { return threadIdx.x; }();
}

__global__ void conversions(float huge, float negative, float nan, int width) {
  results[0] = int(huge);
  results[1] = unsigned(negative);
  results[2] = int(nan);
  results[3] = (unsigned char)(negative * -60);
  results[4] = (1u << width) - 1;
  results[5] = sqrtf(width * 2) + sqrt(negative * negative) + lrintf(2.5f) + std::lround(2.5F);
}

#define CONVERT(Type, value) ((Type)(value))

template <class T>
__device__ T returned(float x) { return x; }

template <class T>
__global__ void varying_conversions(float x, int width) {
  T declared = x, assigned, updated = 1;
  assigned = x;
  updated *= x;
  results[0] = 0LL + declared + assigned + updated + (long long)T(x) + CONVERT(T, x) + returned<T>(x);
  unsigned bits = 6;
  bits <<= width;
  results[1] = bits + (bits + 3 >> width);
}

#define LOCAL __shared__
#define DECLARE(name, count) __shared__ int name##_cells[count]
__shared__ int for_the_file[4];
extern __shared__ int dynamic_for_the_file[];

template <class T>
__device__ T& counter() {
  __shared__ T count;
  return count;
}

__global__ void shared_memory() {
  LOCAL int plain[4], *pointer;
  DECLARE(made, 4);
  __shared__ union { int word; char bytes[4]; } both;
  __shared__ __align__(64) char aligned[3];
  const int t = threadIdx.x;
  const auto store = [=](int value) { plain[t] = made_cells[t] = value; };
  store(t + 1);
  for_the_file[t] = 10 * t;
  dynamic_for_the_file[t] = 100 * t;
  if (t == 0) counter<int>() = 5, counter<short>() = 6, pointer = plain, both.word = 0x0700;
  __syncthreads();
  if (t != 1) return;
  results[0] = pointer[3] + made_cells[2] + for_the_file[3] + dynamic_for_the_file[3];
  results[1] = counter<int>() * 10 + counter<short>();
  results[2] = both.bytes[1] + size_t(aligned) % 64 + sizeof(plain);
}

namespace settings {
struct Pair { int low, high; };
__constant__ Pair pairs[] = {{1, 2}, {3, 4}};
namespace {
__device__ int calls = 40, spare;
}
}  // namespace settings
__constant__ int same_name = 9;
__device__ int for_the_host_alone = 8;
#define SETTING(suffix) same_##suffix
#define UPLOAD(symbol, from) cudaMemcpyToSymbol(symbol, from, sizeof(symbol))

__global__ void variables() {
  static __constant__ int table[] = {3, 4};
  int* calls = &settings::calls;
  results[4] = sum_of_warp(threadIdx.x);
  if (threadIdx.x != 0) return;
  results[0] = settings::pairs[1].high + sizeof(settings::pairs);
  results[1] = ++*calls;
  results[2] = SETTING(name) + shared_between_units;
  results[3] = table[blockDim.y];
}

struct Buffer {
  std::vector<int> on_host;
  operator long long*() const { return results; }
};
struct Span { int first, count; };

template <class T>
__global__ void deduced(T value, long long* out, const int* nothing, Span span, int extra = 7) {
  out[0] = value + (nothing == nullptr) + span.count + extra;
}

template <class Function>
__global__ void apply(Function function) { results[threadIdx.x] = function(); }

template <int Row>
__global__ void ballot_of_row() { results[0] = __ballot_sync(~0u, threadIdx.y == Row); }

__global__ void print(bool flag, short number, unsigned char byte, float real) {
  printf("%d %d %u %.1f %s %zu %u\n", flag, number, byte, real, "text", sizeof(real), blockDim.x);
}

struct Owner {
  static inline int alive = 0;
  int value = 5;
  Owner() { ++alive; }
  Owner(const Owner& other) : value(other.value + 100) { ++alive; }
  ~Owner() { --alive; }
};
struct Holder { Owner owners[1]; };

__global__ void host_only_copies(const Owner, Holder);
__global__ void host_only_copies(const Owner owner, Holder holder) {
  holder.owners[0].value += threadIdx.x;
  __syncthreads();
  results[threadIdx.x] = owner.value % 100 + holder.owners[0].value % 100 + (owner.value > 100);
}

int main() {
  {
    Holder holder;
    host_only_copies<<<1, 3>>>(holder.owners[0], holder);
  }
  cudaDeviceSynchronize();
  results[3] = Owner::alive;
  expect("objects that only the host copies", {11, 12, 13, 0});
  indices<<<1, 4>>>(-1, -1u);
  expect("indices", {UINT_MAX, INT_MAX, 22, UINT_MAX / 4, 8, 1, 1, 4});
  conversions<<<1, 1>>>(1e30, -5, NAN, 32);
  expect("conversions", {INT_MAX, 0, 0, 300 - 256, UINT_MAX, 8 + 5 + 2 + 3});
  varying_conversions<unsigned><<<1, 1>>>(-5.5, 33);
  expect("conversions to unsigned", {0, 0});
  varying_conversions<int><<<1, 1>>>(1e30, 1);
  expect("conversions to int", {6LL * INT_MAX, 12 + 7});
  varying_conversions<float><<<1, 1>>>(1.5, 1);
  expect("conversions to float", {8});
  shared_memory<<<1, 4, 4 * sizeof(int)>>>();
  expect("shared memory", {4 + 3 + 30 + 300, 56, 7 + 16});

  int value = 20;
  UPLOAD(same_name, &value);
  cudaMemcpyFromSymbol(&value, for_the_host_alone, sizeof value);
  results[5] = value;
  variables<<<1, 32>>>();
  variables<<<1, 32>>>();
  expect("variables", {4 + 16, 42, 90, 4, 496, 8});

  const int values[] = {0, 11};
  UPLOAD(per_unit, values);
  run_other_unit();
  expect("the other unit's static kernel", {22});
  report_unit<<<1, 1>>>();
  expect("this unit's static kernel", {11});
  reverse_cells<<<1, 3, 3 * sizeof(int)>>>(2);
  expect("a kernel of the other unit", {1004, 1002, 1000});
  size_of<<<1, 1>>>(short(0));
  expect("a template of the other unit", {6});

  deduced<<<1, 1>>>(value++, Buffer(), NULL, {1, 100});
  expect("arguments", {value - 1 + 1 + 100 + 7});
  apply<<<1, 2>>>([=] __device__() { return value + threadIdx.x; });
  expect("a lambda", {9, 10});

  const dim3 rows(8, 4);
  ballot_of_row<1><<<1, rows>>>();
  expect("a warp of four rows", {0xff00});
  cudaLaunchKernel((void*)ballot_of_row<2>, 1, rows, nullptr, 0, nullptr);
  expect("a kernel's address", {0xff0000});

  print<<<1, 1>>>(true, -3, 200, 1.5);
  expect("print", {});
  return failures;
}

// C++, arithmetic and services in device code. Prints a line from each side, and ends with a failed
// assertion.
#include <hip/hip_fp16.h>

#include <cassert>
#include <climits>
#include <cmath>

#include "check.h"

namespace {

struct Shape {
  __device__ virtual ~Shape() {}
  __device__ virtual int corners() const = 0;
};

struct Square : Shape {
  __device__ int corners() const override { return 4; }
};

struct Large {
  double values[20];
  char last;
};

__constant__ int table[3] = {1, 2, 3};
__managed__ int visits = 40;
__device__ int triple(int x) { return 3 * x; }
__device__ int (*operation)(int) = triple;

__device__ bool is_shared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}

__global__ void language(Large large, bool flag, short small, int* out) {
  const Shape* shape = new Square;
  out[0] = shape->corners();
  delete shape;
  out[1] = operation(table[0]) + table[2];
  out[2] = static_cast<int>(large.values[19]) + large.last + flag + small;
  ++visits;

  __shared__ int cell[2];
  using SharedInt = __attribute__((address_space(3))) int;
  const auto offset = static_cast<unsigned>(reinterpret_cast<std::size_t>((SharedInt*)cell));
  *reinterpret_cast<SharedInt*>(offset + sizeof(int)) = 6;
  out[3] = cell[1] + 10 * is_shared(cell) + 100 * is_shared(out);
}

void test_language() {
  int* out = managed<int>(4);
  const int twenty = 20;
  CHECK_HIP(hipMemcpyToSymbol(table, &twenty, sizeof twenty, 2 * sizeof(int)));
  Large large{};
  large.values[19] = 100;
  large.last = 7;
  language<<<1, 1>>>(large, true, -3, out);
  finish_kernels();
  CHECK(out[0] == 4 && out[1] == 23 && out[2] == 105 && out[3] == 16 && visits == 41);
}

__global__ void arithmetic(int zero, float one, double* out) {
  out[0] = static_cast<int>(1e20F * one);
  out[1] = static_cast<unsigned>(-5 * one);
  out[2] = 1 << (33 + zero);
  out[3] = 7 / zero + INT_MIN / (zero - 1);
  out[4] = __ocml_add_rtp_f32(one, 1e-20F);
  out[5] = __double2float_rd(one / 10.0);
  out[6] = __half2float(__float2half_rz(70000 * one));
  // The product is halfway between two halves, and the addend, too small for a float to keep, decides.
  out[7] = __half2float(__hfma(__float2half(3 * one), __float2half(683), __float2half(0x1p-24F)));
  out[8] = __high2float(h2sqrt(__floats2half2_rn(4 * one, 9)));
  out[9] = erfc(erfcinv(1e-200 * one)) * 1e200;
  out[10] = normcdfinv(0.975 * one);
  out[11] = cyl_bessel_i1(2.0 * one);
  out[12] = sinpif(3 * one) + cospif(0.5F * one);
  out[13] = 1 / fminf(0 * one, -0.0F * one) + 1 / fminf(-0.0F * one, 0 * one);
}

void test_arithmetic() {
  double* out = managed<double>(14);
  arithmetic<<<1, 1>>>(0, 1, out);
  finish_kernels();
  CHECK(out[0] == INT_MAX && out[1] == 0 && out[2] == 2 && out[13] == -INFINITY);
  CHECK(out[4] == std::nextafter(1.0F, 2.0F) && out[5] == std::nextafter(0.1F, 0.0F));
  CHECK(out[6] == 65504 && out[7] == 2050 && out[8] == 3);
  CHECK(std::fabs(out[9] - 1) < 1e-12 && std::fabs(out[10] - 1.959963984540054) < 1e-14);
  CHECK(std::fabs(out[11] - std::cyl_bessel_i(1, 2.0)) < 1e-14 && out[12] == 0);
}

// C++ leaves these undefined, and nvcc's builds run them as they read.
#pragma clang diagnostic ignored "-Wreturn-type"
__device__ int add_without_result(int* sum) { *sum += 4; }
__device__ int from_first_lane(int value) { return __shfl(value, 0); }

__global__ void reserve(int* out) {
  int first;
  if (threadIdx.x == 0) first = atomicAdd(out, 32);
  out[1 + threadIdx.x] = from_first_lane(first) + threadIdx.x;
}

__global__ void drop_result(int* sum) { add_without_result(sum); }

__global__ void overwrite(float* real, int* bits) {
  real[0] = 1;
  *bits = 0;
  real[1] = real[0] + 2;
}

void test_liberties() {
  int* out = managed<int>(33);
  float* real = managed<float>(2);
  out[0] = 100;
  reserve<<<1, 32>>>(out);
  drop_result<<<1, 1>>>(out);
  overwrite<<<1, 1>>>(real, reinterpret_cast<int*>(real));
  finish_kernels();
  CHECK(out[0] == 136 && out[32] == 131 && real[1] == 2);
}

__global__ void report(const char* word) {
  printf("%s %u|", word, threadIdx.x);
  if (threadIdx.x == 1) printf("%-4d%*.1f %lld %c 100%%\n", -5, 5, 2.25F, 1LL << 40, 'x');
}

__global__ void check_positive(int value) {
  __syncthreads();
  assert(value > 0);
}

}  // namespace

int main() {
  test_language();
  test_arithmetic();
  test_liberties();

  char* word = managed<char>(5);
  std::snprintf(word, 5, "lane");
  report<<<1, 2>>>(word);
  std::puts("host first");
  finish_kernels();

  check_positive<<<2, 100>>>(0);
  CHECK(hipDeviceSynchronize() == hipErrorAssert);
  CHECK(hipGetLastError() == hipErrorAssert && hipFree(word) == hipErrorAssert);
  CHECK_HIP(hipDeviceReset());
  check_positive<<<2, 100>>>(1);
  finish_kernels();
  std::puts("ok");
}

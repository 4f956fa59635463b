// Warp matrix functions: which lane holds which element, and products, for every shape and type.
#include <mma.h>

#include <type_traits>

#include "../table.cuh"

using namespace nvcuda;
using wmma::col_major;
using wmma::row_major;

constexpr int stride = 48, size = stride * 32;

template <class Fragment>
__device__ unsigned hash_of(const Fragment& fragment) {
  unsigned hash = Fragment::num_elements;
  for (int i = 0; i < fragment.num_elements; ++i) hash = hash * 8191 + int(float(fragment.x[i]) * 4);
  return hash;
}

// Inputs are small whole numbers, so that no sum is rounded.
template <int M, int N, int K, class Input, class Sum, class LayoutA, class LayoutB>
__global__ void product(Table* table, void* memory) {
  using FragmentA = wmma::fragment<wmma::matrix_a, M, N, K, Input, LayoutA>;
  using Stored = typename FragmentA::storage_element_type;
  Stored* input = static_cast<Stored*>(memory);
  Sum* sums = reinterpret_cast<Sum*>(input + 2 * size);
  const int t = thread_number(), warp = t / 32;
  for (int i = t; i < 2 * size; i += 64) {
    input[i] = Stored(float(sample(i) % 8 + (std::is_unsigned<Stored>::value ? 200 : 0)));
    sums[i] = Sum(float(sample(i + 5)));
  }
  __syncthreads();

  Recorder record{table};
  FragmentA a;
  wmma::fragment<wmma::matrix_b, M, N, K, Input, LayoutB> b;
  wmma::fragment<wmma::accumulator, M, N, K, Sum> c;
  wmma::load_matrix_sync(a, input + warp * size, stride);
  wmma::load_matrix_sync(b, input + (1 - warp) * size, stride);
  wmma::load_matrix_sync(c, sums + warp * size, stride, wmma::mem_col_major);
  record("  elements of a", hash_of(a));
  record("  elements of b", hash_of(b));
  record("  elements of c", hash_of(c));
  wmma::mma_sync(c, a, b, c);
  __syncwarp();
  wmma::store_matrix_sync(sums + warp * size, c, stride, wmma::mem_row_major);
  __syncwarp();
  unsigned hash = 0;
  for (int i = t % 32; i < size; i += 32) hash = hash * 8191 + int(float(sums[warp * size + i]));
  record("  product", hash);
}

__global__ void edges(Table* table) {
  Recorder record{table};
  wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 8, float> c;
  wmma::fill_fragment(a, 1.0019f);
  wmma::fill_fragment(b, 1.0f);
  wmma::fill_fragment(c, 0.0f);
  wmma::mma_sync(c, a, b, c);
  record("tf32 drops low bits", c.x[0]);
  record("__float_to_tf32", wmma::__float_to_tf32(__int_as_float(0xbf800000 + thread_number() * 0x800)));

  wmma::fragment<wmma::matrix_a, 16, 16, 16, signed char, row_major> small_a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, signed char, col_major> small_b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, int> large, sum;
  wmma::fill_fragment(small_a, 100);
  wmma::fill_fragment(small_b, 100);
  wmma::fill_fragment(large, 0x7fffff00);
  wmma::mma_sync(sum, small_a, small_b, large);
  record("integers wrap", sum.x[0]);
  wmma::mma_sync(sum, small_a, small_b, large, true);
  record("integers saturate", sum.x[0]);
}

template <int M, int N, int K, class Input, class Sum, class LayoutA = row_major, class LayoutB = col_major>
void run(const char* types, Table* table, void* memory) {
  std::printf("%dx%dx%d %s\n", M, N, K, types);
  product<M, N, K, Input, Sum, LayoutA, LayoutB><<<1, 64>>>(table, memory);
  print(table);
}

int main() {
  Table* table = new_table();
  void* memory;
  check(cudaMalloc(&memory, 4 * size * sizeof(double)));
  run<16, 16, 16, half, float>("half to float", table, memory);
  run<16, 16, 16, half, half, col_major, row_major>("half, other layouts", table, memory);
  run<32, 8, 16, half, float, row_major, row_major>("half to float", table, memory);
  run<8, 32, 16, half, half, col_major, col_major>("half", table, memory);
  run<16, 16, 16, __nv_bfloat16, float>("bfloat16", table, memory);
  run<32, 8, 16, __nv_bfloat16, float, col_major, row_major>("bfloat16", table, memory);
  run<8, 32, 16, __nv_bfloat16, float>("bfloat16", table, memory);
  run<16, 16, 16, signed char, int>("signed char", table, memory);
  run<32, 8, 16, unsigned char, int>("unsigned char", table, memory);
  run<8, 32, 16, signed char, int, col_major, row_major>("signed char", table, memory);
  run<16, 16, 8, wmma::precision::tf32, float>("tf32", table, memory);
  run<8, 8, 4, double, double>("double", table, memory);
  edges<<<1, 64>>>(table);
  print(table);
}

// Thrust's CUDA system, and the libcu++ types that programs mix with Thrust.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system_error.h>
#include <thrust/transform.h>

#include <cstdio>
#include <cuda/functional>
#include <cuda/std/functional>
#include <cuda/std/tuple>

struct Scatter {
  __host__ __device__ int operator()(int i) const { return i * i % 89 - 30; }
};

struct Weigh {
  __host__ __device__ int operator()(const cuda::std::tuple<int, int>& pair) const {
    return cuda::std::get<0>(pair) * thrust::get<1>(pair) % 7;
  }
};

static void show(const char* label, const thrust::host_vector<int>& values) {
  unsigned hash = 0;
  for (const int value : values) hash = hash * 31 + value;
  std::printf("%-16s %zu values, last %d, hash %08x\n", label, values.size(), values.back(), hash);
}

int main() {
  const int count = 500;
  cudaStream_t stream;
  if (cudaStreamCreate(&stream) != cudaSuccess) return 1;
  const auto index = thrust::make_counting_iterator(0);
  thrust::device_vector<int> values(count), kept(count);

  thrust::transform(thrust::cuda::par.on(stream), index, index + count, values.begin(),
                    cuda::proclaim_return_type<int>(Scatter()));
  show("on a stream", values);

  const auto pairs = thrust::make_zip_iterator(cuda::std::make_tuple(values.begin(), index));
  thrust::transform(thrust::system::cuda::par, pairs, pairs + count, kept.begin(), Weigh());
  show("zipped", kept);

  kept.erase(thrust::copy_if(values.begin(), values.end(), kept.begin(), cuda::std::identity()), kept.end());
  show("not zero", kept);
  kept.resize(count);
  const auto stencil = thrust::make_transform_iterator(index, Scatter());
  kept.erase(thrust::copy_if(index, index + count, stencil + 3, kept.begin(), cuda::std::identity()),
             kept.end());
  show("with a stencil", kept);
  std::printf("implied headers: %d\n", FLT_DIG + CHAR_BIT);
  std::printf("largest %d\n", thrust::reduce(values.begin(), values.end(), -100, cuda::maximum<int>()));

  try {
    throw thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category());
  } catch (const thrust::system_error& error) {
    std::printf("error is kept: %d\n", error.code().value() == cudaErrorInvalidValue);
  }
  std::printf("on the GPU: %d\n", THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA);
}

// CUB's device-wide loops, which hipCUB 3 lacks.
#pragma once

#include <thrust/memory.h>

#include <utility>

#include "../cxx/tuple.h"

namespace crosswarp {

template <class Index, class Body>
__global__ void run_loop(Index count, Body body) {
  const size_t threads = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < static_cast<size_t>(count);
       i += threads) {
    body(static_cast<Index>(i));
  }
}

// Adds the form of an algorithm that takes temporary storage, of which these need none.
#define CW_DEFINE_WITH_STORAGE(name)                                             \
  template <class... Arguments>                                                  \
  static hipError_t name(void* storage, size_t& bytes, Arguments... arguments) { \
    if (storage != nullptr) return name(arguments...);                           \
    bytes = 1;                                                                   \
    return hipSuccess;                                                           \
  }

struct DeviceFor {
  template <class Index, class Body>
  static hipError_t Bulk(Index count, Body body, hipStream_t stream = nullptr) {
    if (count <= 0) return hipSuccess;
    constexpr size_t threads = 256, most_blocks = 1 << 20;
    const size_t blocks = (count - 1) / threads + 1;
    run_loop<<<(blocks < most_blocks ? blocks : most_blocks), threads, 0, stream>>>(count, body);
    return hipGetLastError();
  }

  template <class Iterator, class Index, class Body>
  static hipError_t ForEachN(Iterator first, Index count, Body body, hipStream_t stream = nullptr) {
    return Bulk(
        count, [=] __device__(Index i) mutable { body(thrust::raw_reference_cast(first[i])); }, stream);
  }

  template <class Iterator, class Body>
  static hipError_t ForEach(Iterator first, Iterator last, Body body, hipStream_t stream = nullptr) {
    return ForEachN(first, last - first, body, stream);
  }

  CW_DEFINE_WITH_STORAGE(Bulk)
  CW_DEFINE_WITH_STORAGE(ForEachN)
  CW_DEFINE_WITH_STORAGE(ForEach)
};

class DeviceTransform {
 public:
  template <class... Inputs, class Output, class Index, class Operation>
  static hipError_t Transform(thrust::tuple<Inputs...> inputs, Output output, Index count,
                              Operation operation, hipStream_t stream = nullptr) {
    using Positions = std::make_index_sequence<thrust::tuple_size<thrust::tuple<Inputs...>>::value>;
    return DeviceFor::Bulk(
        count, [=] __device__(Index i) mutable { output[i] = apply(operation, inputs, i, Positions()); },
        stream);
  }

  template <class Input, class Output, class Index, class Operation>
  static hipError_t Transform(Input input, Output output, Index count, Operation operation,
                              hipStream_t stream = nullptr) {
    return Transform(thrust::make_tuple(input), output, count, operation, stream);
  }

  CW_DEFINE_WITH_STORAGE(Transform)

 private:
  template <class Operation, class Inputs, class Index, size_t... Positions>
  __device__ static auto apply(Operation& operation, Inputs& inputs, Index i,
                               std::index_sequence<Positions...>) {
    return operation(thrust::raw_reference_cast(thrust::get<Positions>(inputs)[i])...);
  }
};

#undef CW_DEFINE_WITH_STORAGE

}  // namespace crosswarp

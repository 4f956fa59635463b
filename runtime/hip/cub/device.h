// The device-wide algorithms of CUB that hipCUB lacks, in terms of those that it has.
#pragma once

#include <hipcub/device/device_reduce.hpp>
#include <hipcub/device/device_scan.hpp>
#include <iterator>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>
#include <type_traits>

namespace crosswarp {

template <class Found, class ValueOutput, class IndexOutput>
__global__ void split_extremum(const Found* found, ValueOutput value, IndexOutput index) {
  *value = found->value;
  *index = found->key;
}

// Runs a search that writes an index and a value as one pair, which it keeps at the start of the storage.
template <class Input, class ValueOutput, class IndexOutput, class Search>
hipError_t find_extremum(void* storage, size_t& bytes, ValueOutput value, IndexOutput index,
                         hipStream_t stream, Search search) {
  using Found = hipcub::KeyValuePair<std::int64_t, typename std::iterator_traits<Input>::value_type>;
  constexpr size_t reserved = (sizeof(Found) + 255) / 256 * 256;
  auto* const found = static_cast<Found*>(storage);
  if (storage == nullptr) {
    const hipError_t status = search(nullptr, bytes, found);
    bytes += reserved;
    return status;
  }
  if (bytes < reserved) return hipErrorInvalidValue;
  size_t rest = bytes - reserved;
  const hipError_t status = search(static_cast<char*>(storage) + reserved, rest, found);
  if (status != hipSuccess) return status;
  split_extremum<<<1, 1, 0, stream>>>(found, value, index);
  return hipGetLastError();
}

struct DeviceReduce {
#define CW_DEFINE_SEARCH(name)                                                                            \
  template <class Input, class Output>                                                                    \
  static hipError_t name(void* storage, size_t& bytes, Input input, Output output, int count,             \
                         hipStream_t stream = nullptr) {                                                  \
    return hipcub::DeviceReduce::name(storage, bytes, input, output, count, stream);                      \
  }                                                                                                       \
  template <class Input, class ValueOutput, class IndexOutput,                                            \
            class = std::enable_if_t<!std::is_arithmetic<IndexOutput>::value>>                            \
  static hipError_t name(void* storage, size_t& bytes, Input input, ValueOutput value, IndexOutput index, \
                         std::int64_t count, hipStream_t stream = nullptr) {                              \
    return find_extremum<Input>(                                                                          \
        storage, bytes, value, index, stream, [&](void* rest, size_t& size, auto* found) {                \
          return hipcub::DeviceReduce::name(rest, size, input, found, count, stream);                     \
        });                                                                                               \
  }

  CW_DEFINE_SEARCH(ArgMax)
  CW_DEFINE_SEARCH(ArgMin)

#undef CW_DEFINE_SEARCH
};

struct DeviceScan {
  template <class Input, class Output, class Operation, class Initial>
  static hipError_t InclusiveScanInit(void* storage, size_t& bytes, Input input, Output output,
                                      Operation combine, Initial initial, size_t count,
                                      hipStream_t stream = nullptr) {
    using Value = std::decay_t<decltype(combine(initial, *input))>;
    const auto seeded = [=] __host__ __device__(size_t i) -> Value {
      auto operation = combine;
      return i == 0 ? operation(initial, input[0]) : static_cast<Value>(input[i]);
    };
    const auto values = rocprim::make_transform_iterator(rocprim::make_counting_iterator<size_t>(0), seeded);
    return hipcub::DeviceScan::InclusiveScan(storage, bytes, values, output, combine, count, stream);
  }
};

}  // namespace crosswarp

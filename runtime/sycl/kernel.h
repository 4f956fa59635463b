// A function as a SYCL kernel: the parallel_for that calls it in every work-item.
#pragma once

#include <sycl/ext/oneapi/work_group_scratch_memory.hpp>
#include <type_traits>
#include <utility>

#include "bindings.h"
#include "bytes.h"
#include "item.h"

namespace cw {

constexpr unsigned warp_lanes = 32;

/// An argument on its way to the device. As in CUDA, its bytes are copied, and no constructor runs.
template <size_t Index, class T, class = void>
struct Argument {
  Bytes<T> value;

  static Argument at(const void* address) {
    Argument argument;
    __builtin_memcpy(&argument.value, address, sizeof(T));
    return argument;
  }
  T& get() const { return *reinterpret_cast<T*>(const_cast<Bytes<T>*>(&value)); }
};

// These keep their types, so that the compiler knows which arguments point at global memory.
template <size_t Index, class T>
struct Argument<Index, T,
                std::enable_if_t<std::is_arithmetic_v<T> ||
                                 (std::is_pointer_v<T> && !std::is_function_v<std::remove_pointer_t<T>>)>> {
  T value;

  static Argument at(const void* address) { return {*static_cast<const T*>(address)}; }
  T get() const { return value; }
};

template <size_t Index, class T>
struct Argument<Index, T&> {
  T* value;

  static Argument at(void* address) { return {static_cast<T*>(address)}; }
  T& get() const { return *value; }
};

/// The function object of the parallel_for. DPC++ tells kernels apart by this type's name alone, so `Unit` is
/// there for static functions of one name in two files.
template <uint64_t Unit, bool UsesWarps, class Function, class... Arguments>
struct WorkItem : Arguments... {
  Function function;

  void operator()(sycl::nd_item<3>) const {
#ifdef CW_FLAT_BLOCKS
    if (!UsesWarps && this_item().is_flat()) __builtin_unreachable();
#endif
    function(Arguments::get()...);
  }
};

template <class Body>
struct WarpWorkItem : Body {
  [[sycl::reqd_sub_group_size(warp_lanes)]] void operator()(sycl::nd_item<3> item) const {
    Body::operator()(item);
  }
};

inline sycl::range<3> range_of(dim3 size) { return {size.z, size.y, size.x}; }

inline sycl::nd_range<3> nd_range_of(const Configuration& launch, bool uses_warps) {
  const sycl::range<3> grid = range_of(launch.grid), block = range_of(launch.block);
  const bool warps_span_rows = uses_warps && block[2] % warp_lanes != 0 && block.size() > block[2];
  if (!warps_span_rows) return {grid * block, block};
#ifdef CW_FLAT_BLOCKS
  const sycl::range<3> row(1, 1, block.size());
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
  return {grid * row, row, sycl::id<3>(block)};
#pragma clang diagnostic pop
#else
  throw sycl::exception(sycl::errc::nd_range,
                        "the warps of this block span its rows: build the port with CW_FLAT_BLOCKS defined");
#endif
}

template <uint64_t Unit, bool UsesWarps, class Function, class... Parameters>
class SyclKernel final : public Kernel {
 public:
  explicit SyclKernel(Function function) : function_(function) {}

  Resources resources(backend::Device& /*device*/) override { return {}; }

  void enqueue(backend::Queue& queue, const Configuration& launch, void** arguments) override {
    if (UsesWarps) require_warps(queue);
    Bindings::instance().complete(device_of(queue));
    const auto work_item = work_item_of(arguments, std::index_sequence_for<Parameters...>());
    const sycl::nd_range<3> range = nd_range_of(launch, UsesWarps);
    namespace experimental = sycl::ext::oneapi::experimental;
    const experimental::properties local_memory{
        experimental::work_group_scratch_size(std::max<size_t>(launch.shared_bytes, 1))};
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    native(queue).submit(
        [&](sycl::handler& handler) { handler.parallel_for(range, local_memory, work_item); });
#pragma clang diagnostic pop
  }

 private:
  template <size_t... Index>
  auto work_item_of([[maybe_unused]] void** arguments, std::index_sequence<Index...> /*indices*/) const {
    using Body = WorkItem<Unit, UsesWarps, Function, Argument<Index, Parameters>...>;
    const Body body{Argument<Index, Parameters>::at(arguments[Index])..., function_};
    if constexpr (UsesWarps) {
      return WarpWorkItem<Body>{body};
    } else {
      return body;
    }
  }

  Function function_;
};

}  // namespace cw

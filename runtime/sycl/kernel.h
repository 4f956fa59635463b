// A function as a SYCL kernel: the parallel_for that calls it in every work-item.
#pragma once

#include <sycl/ext/oneapi/work_group_scratch_memory.hpp>
#include <type_traits>
#include <utility>

#include "bindings.h"
#include "bytes.h"
#include "item.h"

// Offsets are deprecated, and so is the only way to pass properties whose values are not constants.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

namespace cw {

constexpr unsigned warp_lanes = 32;

/// An argument on its way to the device. As in CUDA, its bytes are copied, and no constructor runs.
template <class T, class = void>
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
template <class T>
struct Argument<T,
                std::enable_if_t<std::is_arithmetic_v<T> ||
                                 (std::is_pointer_v<T> && !std::is_function_v<std::remove_pointer_t<T>>)>> {
  T value;

  static Argument at(const void* address) { return {*static_cast<const T*>(address)}; }
  T get() const { return value; }
};

template <class T>
struct Argument<T&> {
  T* value;

  static Argument at(void* address) { return {static_cast<T*>(address)}; }
  T& get() const { return *value; }
};

/// For an object that only the host can copy or destroy: each work-item refers to a copy of its bytes.
template <class T>
struct Argument<T&&> {
  Bytes<T> value;

  static Argument at(const void* address) { return {Argument<T>::at(address).value}; }
  Argument get() const { return *this; }
  operator T&&() && { return std::move(*reinterpret_cast<T*>(&value)); }
};

inline sycl::range<3> range_of(dim3 size) { return {size.z, size.y, size.x}; }

inline sycl::nd_range<3> nd_range_of(const Configuration& launch, bool uses_warps) {
  const sycl::range<3> grid = range_of(launch.grid), block = range_of(launch.block);
  const bool warps_span_rows = uses_warps && block[2] % warp_lanes != 0 && block.size() > block[2];
  if (!warps_span_rows) return {grid * block, block};
#ifdef CW_FLAT_BLOCKS
  const sycl::range<3> row(1, 1, block.size());
  return {grid * row, row, sycl::id<3>(block)};
#else
  throw sycl::exception(
      sycl::errc::nd_range,
      "the warps of this block span its rows. Pass FLAT_BLOCKS to crosswarp_sycl_target, and "
      "declare each item as cw::block_item");
#endif
}

template <auto Function>
struct Call {
  template <class... Arguments>
  void operator()(Arguments&&... arguments) const {
    Function(std::forward<Arguments>(arguments)...);
  }
};

/// Null for a lambda that calls a kernel's overloads.
template <class Function>
const char* label_of(const Function& /*overloads*/) {
  return nullptr;
}
template <auto Function>
const char* label_of(const Call<Function>& /*call*/) {
  return __PRETTY_FUNCTION__;
}

/// DPC++ tells kernels apart by the names of their types alone, so `Unit` is there for static functions of
/// one name in two files.
template <uint64_t Unit, bool UsesWarps, class Function, class... Parameters>
class SyclKernel final : public Kernel {
 public:
  explicit SyclKernel(Function function) : function_(function) {}

  Resources resources(backend::Device& /*device*/) override { return {}; }

  void enqueue(backend::Queue& queue, const Configuration& launch, void** arguments) override {
    if constexpr (UsesWarps) require_warps(queue);
    Bindings::instance().complete(device_of(queue));
    static const char key = 0;
    if (Bindings::instance().is_first_use(&key, device_of(queue)))
      initialize_globals(native(device_of(queue)), launch, arguments);
    enqueue(native(queue), launch, arguments, std::index_sequence_for<Parameters...>());
  }

  const char* label() const override { return takes_converted_arguments() ? label_of(function_) : ""; }
  bool takes_converted_arguments() const override { return label_of(function_) != nullptr; }
  size_t argument_size(size_t index) const override {
    constexpr size_t sizes[] = {sizeof(Parameters)..., 0};
    return sizes[index];
  }

 private:
  // A kernel's first launch sets up its device_globals, and DPC++ 2025.3 may fail a second one that finds
  // that half done. A launch of no blocks gets it over with.
  void initialize_globals(sycl::queue& queue, Configuration launch, void** arguments) const {
    launch.grid.x = 0;
    try {
      enqueue(queue, launch, arguments, std::index_sequence_for<Parameters...>());
    } catch (const sycl::exception&) {  // NOLINT(bugprone-empty-catch): the real launch reports it
    }
    queue.wait();
  }

  template <size_t... Index>
  void enqueue(sycl::queue& queue, const Configuration& launch, [[maybe_unused]] void** arguments,
               std::index_sequence<Index...> /*indices*/) const {
    parallel_for(queue, launch, function_, Argument<Parameters>::at(arguments[Index])...);
  }

  static auto properties_of(const Configuration& launch) {
    namespace experimental = sycl::ext::oneapi::experimental;
    const experimental::work_group_scratch_size local_memory(launch.shared_bytes == 0 ? 1
                                                                                      : launch.shared_bytes);
    if constexpr (UsesWarps) {
      return experimental::properties{local_memory, experimental::sub_group_size<warp_lanes>};
    } else {
      return experimental::properties{local_memory};
    }
  }

  static void parallel_for(sycl::queue& queue, const Configuration& launch, Function function,
                           Argument<Parameters>... arguments) {
    const sycl::nd_range<3> range = nd_range_of(launch, UsesWarps);
    queue.submit([&](sycl::handler& handler) {
      handler.parallel_for(range, properties_of(launch), [=](sycl::nd_item<3>) {
#ifdef CW_FLAT_BLOCKS
        if (!UsesWarps && this_item().is_flat()) __builtin_unreachable();
#endif
        function(arguments.get()...);
      });
    });
  }

  Function function_;
};

}  // namespace cw

#pragma clang diagnostic pop

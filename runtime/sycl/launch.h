// Launches. Each form takes CUDA's configuration, and returns an object to call with the kernel's arguments:
//
//   cw::parallel_for<kernel>(grid, block, shared_bytes, stream)(a, b);
//   cw::parallel_for(CW_OVERLOADS(kernel), grid, block)(a, b);    overloads, deduction or default arguments
//   cw::parallel_for(pointer, grid, block)(a, b);                 to a kernel that CW_ADDRESSABLE names
//
// cw::parallel_for_warps does the same for a kernel that needs sub-groups of 32.
#pragma once

#include "hash.h"
#include "kernel.h"

namespace cw {

constexpr uint64_t this_unit = hash_of(__BASE_FILE__);

template <uint64_t Unit>
cwStream_t or_default(cwStream_t stream) {
  return stream != nullptr ? stream : CW_DEFAULT_STREAM;
}

/// The host copies, and later destroys, the object for a parameter `T&&`.
template <class T>
using Passed = std::conditional_t<std::is_rvalue_reference_v<T>, std::remove_reference_t<T>, T>;

/// A launch of one function, to whose parameters the arguments are converted on the host.
template <uint64_t Unit, bool UsesWarps, auto Function, class Pointer = decltype(Function)>
struct Launch;

template <uint64_t Unit, bool UsesWarps, auto Function, class... Parameters, bool IsNoexcept>
struct Launch<Unit, UsesWarps, Function, void (*)(Parameters...) noexcept(IsNoexcept)> {
  Configuration configuration;

  static Kernel& kernel() {
    static SyclKernel<Unit, UsesWarps, Call<Function>, Parameters...> instance({});
    return instance;
  }

  /// To name this is to make the kernel known by its address, before main starts.
  static inline const bool is_addressable = (add_kernel((const void*)Function, kernel()), true);

  void operator()(Passed<Parameters>... arguments) const {
    void* addresses[] = {const_cast<void*>(address_of(arguments))..., nullptr};
    submit(kernel(), (const void*)Function, configuration, addresses);
  }
};

template <uint64_t Unit, bool UsesWarps, class Overloads>
struct OverloadedLaunch {
  Overloads overloads;
  Configuration configuration;

  template <class... Arguments>
  void operator()(Arguments... arguments) const {
    void* addresses[] = {const_cast<void*>(address_of(arguments))..., nullptr};
    SyclKernel<Unit, UsesWarps, Overloads, Arguments...> kernel(overloads);
    submit(kernel, nullptr, configuration, addresses);
  }
};

template <auto Function, uint64_t Unit = this_unit>
auto parallel_for(dim3 grid, dim3 block, size_t shared_bytes = 0, cwStream_t stream = nullptr) {
  return Launch<Unit, false, Function>{{grid, block, shared_bytes, or_default<Unit>(stream)}};
}

template <auto Function, uint64_t Unit = this_unit>
auto parallel_for_warps(dim3 grid, dim3 block, size_t shared_bytes = 0, cwStream_t stream = nullptr) {
  return Launch<Unit, true, Function>{{grid, block, shared_bytes, or_default<Unit>(stream)}};
}

template <class Overloads, uint64_t Unit = this_unit>
auto parallel_for(Overloads overloads, dim3 grid, dim3 block, size_t shared_bytes = 0,
                  cwStream_t stream = nullptr) {
  return OverloadedLaunch<Unit, false, Overloads>{overloads,
                                                  {grid, block, shared_bytes, or_default<Unit>(stream)}};
}

template <class Overloads, uint64_t Unit = this_unit>
auto parallel_for_warps(Overloads overloads, dim3 grid, dim3 block, size_t shared_bytes = 0,
                        cwStream_t stream = nullptr) {
  return OverloadedLaunch<Unit, true, Overloads>{overloads,
                                                 {grid, block, shared_bytes, or_default<Unit>(stream)}};
}

template <class... Parameters, uint64_t Unit = this_unit>
auto parallel_for(void (*kernel)(Parameters...), dim3 grid, dim3 block, size_t shared_bytes = 0,
                  cwStream_t stream = nullptr) {
  return [=](Parameters... arguments) {
    void* addresses[] = {const_cast<void*>(address_of(arguments))..., nullptr};
    cwLaunchKernel((const void*)kernel, grid, block, addresses, shared_bytes, stream);
  };
}

}  // namespace cw

#define CW_OVERLOADS(...) [](auto&&... cw_arguments) { __VA_ARGS__(cw_arguments...); }

/// Lets the kernel be launched through a pointer.
#define CW_ADDRESSABLE(...) \
  static_assert(cw::instantiate(cw::Launch<cw::this_unit, false, __VA_ARGS__>::is_addressable))
#define CW_ADDRESSABLE_WARPS(...) \
  static_assert(cw::instantiate(cw::Launch<cw::this_unit, true, __VA_ARGS__>::is_addressable))

// Launches. A kernel's code is in a file of another language, and the host has a stub with the kernel's
// signature:
//
//   void scale(float* data, float factor) { cw::launch(scale, data, factor); }
//   CW_LAUNCH(scale, blocks, threads)(data, 2);
//
// So overloads, deduction, default arguments and conversions work as in any call.
#pragma once

#include <type_traits>

#include "kernels.h"

/// CW_LAUNCH(kernel, grid, block[, shared bytes[, stream]])(arguments). A kernel's name that holds a comma
/// needs parentheses.
#define CW_LAUNCH(kernel, ...) \
  ::cw::PendingLaunch(__VA_ARGS__).or_in(CW_DEFAULT_STREAM).is_done() ? void() : kernel

namespace cw {

/// Keeps a configuration while the arguments are evaluated, which may take other launches or throw.
class PendingLaunch {
 public:
  PendingLaunch(dim3 grid, dim3 block, size_t shared_bytes = 0, cwStream_t stream = nullptr);
  PendingLaunch(const PendingLaunch&) = delete;
  PendingLaunch& operator=(const PendingLaunch&) = delete;
  ~PendingLaunch();

  /// Gives the launch this stream, if it names none.
  PendingLaunch& or_in(cwStream_t stream) {
    if (configuration_.stream == nullptr) configuration_.stream = stream;
    return *this;
  }

  bool is_done() const { return false; }

  /// Runs the thread's innermost pending launch.
  static void run(const void* stub, void** arguments);

 private:
  Configuration configuration_;
  PendingLaunch* outer_;
};

// GCC leaves __restrict__ in the type of a function when a template's argument has it.
template <class T>
struct Unrestricted {
  using Type = T;
};
template <class T>
struct Unrestricted<T* __restrict__> {
  using Type = T*;
};

/// The type of a stub that has these parameters, whatever their qualifiers.
template <class... Parameters>
struct Stub {
  using Type = void (*)(typename Unrestricted<typename std::remove_cv<Parameters>::type>::Type...);
};

/// The body of a stub. Its parameters choose it from among its overloads.
template <class... Parameters>
void launch(typename Stub<Parameters...>::Type stub, Parameters&... parameters) {
  void* arguments[] = {(void*)__builtin_addressof(parameters)..., nullptr};
  PendingLaunch::run((const void*)stub, arguments);
}

/// The body of a stub that has reference parameters, which it passes as addresses.
template <class Signature, class... Arguments>
void launch_as(Signature* stub, Arguments&&... values) {
  void* arguments[] = {(void*)__builtin_addressof(values)..., nullptr};
  PendingLaunch::run((const void*)stub, arguments);
}

}  // namespace cw

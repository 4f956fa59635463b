// From a stub's call to a launch.
#include "../stubs.h"

#include <utility>

#include "../backend.h"

namespace cw {
namespace {

thread_local PendingLaunch* innermost_launch = nullptr;

}  // namespace

PendingLaunch::PendingLaunch(dim3 grid, dim3 block, size_t shared_bytes, cwStream_t stream)
    : configuration_(grid, block, shared_bytes, stream), outer_(std::exchange(innermost_launch, this)) {}

PendingLaunch::~PendingLaunch() {
  if (innermost_launch == this) innermost_launch = outer_;
}

void PendingLaunch::run(const void* stub, void** arguments) {
  if (innermost_launch == nullptr) refuse("a kernel was called without CW_LAUNCH");
  const PendingLaunch* pending = std::exchange(innermost_launch, innermost_launch->outer_);
  submit(stub, pending->configuration_, arguments);
}

}  // namespace cw

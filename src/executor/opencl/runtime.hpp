// The executor drives OpenCL through the back end of ports, runtime/opencl/backend. It stands where a port
// has the runtime API, so runtime.cpp defines what the back end expects of that.
#pragma once

#include "backend/programs.h"
#include "executor/backend.hpp"

namespace crosswarp::executor::opencl {

namespace port = cw::opencl;

[[noreturn]] void throw_typed(const cw::Error& error);

/// Calls the back end, and turns what that throws into the executor's exceptions.
template <class Work>
auto with_typed_errors(Work work) {
  try {
    return work();
  } catch (const cw::Error& error) {
    throw_typed(error);
  }
}

/// Zeroed memory in a new block, which is returned too. The device's lock is held.
struct AlignedBlock {
  void* block;
  void* start;
};
AlignedBlock allocate_zeros(port::Device& device, size_t bytes, size_t alignment);

}  // namespace crosswarp::executor::opencl

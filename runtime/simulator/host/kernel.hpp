#pragma once

#include "stream.hpp"

namespace crosswarp::simulator {

/// A launch, with its own copy of the arguments.
struct KernelCall {
  /// Fails if the device could not run it.
  KernelCall(const hipKernelNodeParams& given, bool is_cooperative);

  hipKernelNodeParams parameters;
  Launch launch;

 private:
  struct alignas(256) Chunk {
    char bytes[256];
  };
  std::vector<Chunk> storage_;
  std::vector<void*> arguments_;
};

Work kernel_work(const hipKernelNodeParams& parameters, bool is_cooperative = false);

/// The kernel that host code knows by this address. A hipFunction_t is the same address.
const Kernel& kernel_of(const void* function);

}  // namespace crosswarp::simulator

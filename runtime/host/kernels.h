// What a target's launches and device variables are built on.
#pragma once

#include "runtime.h"

namespace cw {
namespace backend {
class Device;
class Queue;
}  // namespace backend

/// What stood between <<< and >>>.
struct Configuration {
  Configuration(dim3 grid, dim3 block, size_t shared_bytes = 0, cwStream_t stream = nullptr)
      : grid(grid), block(block), shared_bytes(shared_bytes), stream(stream) {}

  dim3 grid;
  dim3 block;
  size_t shared_bytes;
  cwStream_t stream;
};

/// What a kernel uses on one device. Zero stands for "not known".
struct Resources {
  size_t most_threads = 0;  ///< What the device can give it.
  size_t shared_bytes = 0;  ///< Without the dynamic shared memory.
  size_t private_bytes = 0;
  size_t launch_bound = 0;  ///< The block size of its __launch_bounds__.
};

/// The members of this class and the next are called with the runtime locked, and may throw.
class Kernel {
 public:
  virtual Resources resources(backend::Device& device) = 0;
  /// `arguments` holds the address of each argument. The configuration is valid.
  virtual void enqueue(backend::Queue& queue, const Configuration& configuration, void** arguments) = 0;

  // For the recorder.
  /// Its name, or the __PRETTY_FUNCTION__ of a template that has it as its argument; empty if not known.
  virtual const char* label() const { return ""; }
  /// Zero past the last.
  virtual size_t argument_size(size_t /*index*/) const { return 0; }
  /// Whether the arguments already have the parameters' types.
  virtual bool takes_converted_arguments() const { return true; }

 protected:
  ~Kernel() = default;
};

/// A __device__ or __constant__ variable.
class Variable {
 public:
  virtual size_t size() const = 0;
  /// Where it is on the device, holding its initial value if nothing has written it.
  virtual void* address(backend::Device& device) = 0;
  /// Whether the driver placed it as it loaded the kernels, so that it is in none of the runtime's
  /// allocations.
  virtual bool is_part_of_code() const { return false; }
  /// Gives it its initial value again. The device is idle.
  virtual void reset(backend::Device& device) = 0;
  /// As a kernel's.
  virtual const char* label() const { return ""; }

 protected:
  ~Variable() = default;
};

/// These give the API's functions something to find at an address. The objects must never be destroyed.
void add_kernel(const void* address, Kernel& kernel);
void add_variable(const void* address, Variable& variable);

/// Checks a launch as CUDA does, orders it with the other streams' work, and notes a failure as the thread's
/// last error. `address` is the one that cwFuncSetAttribute knows the kernel by, or null.
cwError_t submit(Kernel& kernel, const void* address, const Configuration& configuration, void** arguments);

/// Likewise, for the kernel that was added at the address.
cwError_t submit(const void* address, const Configuration& configuration, void** arguments);

}  // namespace cw

// What the runtime API needs of OpenCL, SYCL or any other way to reach a device. CUDA's rules (argument
// checks, the default stream, sticky errors) are all on this side of the interface.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "kernels.h"

namespace cw {

/// Becomes the result of the API call under way. A message, if there is one, is printed.
struct Error {
  cwError_t code;
  std::string message = {};
};

/// Ends the program with the message, where CUDA would have run something and the port cannot. An error code
/// would leave a program that does not check its calls to print wrong results.
[[noreturn]] void refuse(const std::string& message);

void warn(const std::string& message);

/// Zeroed device memory that outlives cwDeviceReset. The runtime must be locked.
void* allocate_forever(backend::Device& device, size_t bytes, size_t alignment);

/// The runtime must be locked.
bool is_managed(const void* pointer);

namespace backend {

enum class Memory : unsigned char { device, pinned, managed };

/// Rows of `width` bytes, each a pitch after the one before.
struct Rows {
  char* to;
  size_t to_pitch;
  const char* from;
  size_t from_pitch;
  size_t width;
  size_t height;
};

/// Both sides are memory that the host can reach.
void copy_on_host(const Rows& rows);

/// A point in a queue. Its members may be called on any thread.
class Marker {
 public:
  virtual ~Marker() = default;
  virtual bool is_reached() = 0;
  virtual void wait() = 0;
  /// When a timed marker was reached, on the device's clock.
  virtual unsigned long long nanoseconds() = 0;
};

/// Runs its work in order, and starts on it without being waited for. `copy_now` and `finish` may be called
/// while another thread calls any member; the others are called with the runtime locked.
class Queue {
 public:
  virtual ~Queue() = default;
  /// Either side may be any memory of the host or of this queue's device.
  virtual void copy(void* to, const void* from, size_t bytes) = 0;
  /// Returns once the copy is made.
  virtual void copy_now(void* to, const void* from, size_t bytes) = 0;
  virtual void copy(const Rows& rows) = 0;
  virtual void fill(void* on_device, unsigned char byte, size_t bytes) = 0;
  /// Calls the function on another thread. Later work waits for it.
  virtual void call(std::function<void()> function) = 0;
  virtual std::shared_ptr<Marker> mark(bool is_timed) = 0;
  /// Later work waits for a marker of the same device.
  virtual void wait_for(Marker& marker) = 0;
  /// Waits for all work, and throws if a kernel failed.
  virtual void finish() = 0;
};

struct DeviceInfo {
  std::string name;
  cwUUID_t uuid = {};
  int pci_domain = 0;
  int pci_bus = 0;
  int pci_device = 0;
  int major = 8;  ///< The compute capability: NVIDIA's own, or that which kernels are ported for.
  int minor = 0;
  int compute_units = 1;
  int megahertz = 0;
  size_t memory_bytes = 0;
  size_t cache_bytes = 0;
  size_t most_threads = 0;  ///< In a block.
  size_t shared_bytes = 0;  ///< The most that a block can have.
  bool is_gpu = false;
  bool has_error_correction = false;
  bool has_priorities = false;
  bool is_host = false;             ///< Its memory is the host's, and its kernels can reach all of that.
  bool has_managed_memory = false;  ///< And kernels can reach pinned memory.
};

/// Its members are called with the runtime locked.
class Device {
 public:
  virtual ~Device() = default;
  virtual const DeviceInfo& info() const = 0;
  /// Called once, before any member below.
  virtual void open() = 0;
  /// Gets the program's kernels ready, so that no launch has to.
  virtual void load_kernels() {}
  /// Priority is CUDA's: 0, or -1 for more.
  virtual std::unique_ptr<Queue> create_queue(int priority) = 0;
  /// Aligned to 128 bytes or more; null if there is no room.
  virtual void* allocate(Memory kind, size_t bytes) = 0;
  virtual void release(Memory kind, void* block) = 0;
  /// Lets kernels reach the host's memory at its own address, if the device can.
  virtual bool attach(void* /*on_host*/, size_t /*bytes*/) { return info().is_host; }
  virtual void detach(void* /*on_host*/) {}
  /// The size of the heap of malloc in kernels. False if that is already in use. The device is idle.
  virtual bool set_heap_size(size_t /*bytes*/) { return true; }
  /// Forgets a kernel's failure. The device is idle.
  virtual void reset() {}
};

/// A device that the program might use.
struct Candidate {
  std::string name;
  std::string platform;
  bool is_gpu = false;
  /// Why it cannot run this program's kernels correctly; empty if it can.
  std::function<std::string()> objection;
  std::function<std::unique_ptr<Device>()> create;
};

// A back end defines these.

/// "OpenCL", "SYCL".
const char* name();

std::vector<Candidate> candidates();

/// Calls add_kernel and add_variable for what it has not yet. The runtime is locked.
void describe_code();

/// What the exception that is being handled, one of the back end's own, means. It may rethrow it.
Error current_error();

}  // namespace backend
}  // namespace cw

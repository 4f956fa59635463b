#pragma once

#include <concepts>
#include <crosswarp/executor/dim3.hpp>
#include <crosswarp/executor/internals.hpp>
#include <crosswarp/executor/types.hpp>
#include <crosswarp/export.hpp>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::inline v1 {

/// "CUDA", "HIP" or "OpenCL".
CROSSWARP_API std::string_view to_string(Backend backend);

/// A number is 0 where the driver does not tell.
struct DeviceProperties {
  std::size_t index = 0;  ///< In Devices::list().
  Backend backend = Backend::cuda;
  std::string name;
  std::string uuid;          ///< As 8-4-4-4-12 hexadecimal digits.
  std::string architecture;  ///< "sm_90" or "gfx90a"; empty on OpenCL.
  bool is_gpu = false;
  int major = 0;  ///< The compute capability.
  int minor = 0;
  unsigned warp_size = 32;  ///< The device's native width.
  unsigned multiprocessor_count = 0;
  std::size_t total_memory = 0;
  std::size_t max_shared_memory_per_block = 0;
  std::size_t max_threads_per_block = 0;
  Dim3 max_block_dim;
  Dim3 max_grid_dim;
  int clock_rate = 0;         ///< In kHz.
  int memory_clock_rate = 0;  ///< In kHz.
  int bus_width = 0;          ///< In bits.
};

/// A handle, cheap to copy. The constructors throw DeviceError, which lists the devices, if none matches.
class CROSSWARP_API Device {
 public:
  /// The one that CROSSWARP_DEVICE asks for, or else the first of Devices::list().
  Device();
  template <std::integral Index>
  explicit Device(Index index) : Device(at(static_cast<long long>(index))) {}
  /// The first that matches a UUID, a part of a name, or one of "cuda", "hip", "opencl", "gpu" and "cpu".
  explicit Device(std::string_view wish);
  explicit Device(Backend backend);
  explicit Device(executor::Hardware& hardware) : hardware_(&hardware) {}

  [[nodiscard]] const DeviceProperties& properties() const;
  [[nodiscard]] std::size_t index() const { return properties().index; }
  [[nodiscard]] Backend backend() const { return properties().backend; }
  [[nodiscard]] const std::string& name() const { return properties().name; }
  [[nodiscard]] const std::string& uuid() const { return properties().uuid; }
  [[nodiscard]] const std::string& architecture() const { return properties().architecture; }
  [[nodiscard]] bool is_gpu() const { return properties().is_gpu; }
  [[nodiscard]] int major_version() const { return properties().major; }
  [[nodiscard]] int minor_version() const { return properties().minor; }
  [[nodiscard]] unsigned warp_size() const { return properties().warp_size; }
  [[nodiscard]] unsigned multiprocessor_count() const { return properties().multiprocessor_count; }
  [[nodiscard]] std::size_t total_memory() const { return properties().total_memory; }
  [[nodiscard]] std::size_t max_threads_per_block() const { return properties().max_threads_per_block; }
  [[nodiscard]] std::size_t max_shared_memory_per_block() const {
    return properties().max_shared_memory_per_block;
  }
  [[nodiscard]] Dim3 max_block_dim() const { return properties().max_block_dim; }
  [[nodiscard]] Dim3 max_grid_dim() const { return properties().max_grid_dim; }
  [[nodiscard]] std::size_t free_memory() const;

  /// Waits for every stream, and throws LaunchError if a kernel failed.
  void synchronize() const;

  [[nodiscard]] executor::Hardware& hardware() const { return *hardware_; }
  bool operator==(const Device&) const = default;

 private:
  static Device at(long long index);

  executor::Hardware* hardware_;
};

struct CROSSWARP_API Devices {
  /// NVIDIA's GPUs, AMD's, OpenCL's GPUs and then its CPUs. It is empty if there is no device.
  static std::vector<Device> list();
  static std::vector<Device> list(const std::function<bool(Device&)>& is_wanted);
  static Device by_name(std::string_view part);
  /// Case, dashes and nvidia-smi's "GPU-" do not matter.
  static Device by_uuid(std::string_view uuid);

  // yacx's spellings.
  static Device findDevice() { return {}; }
  static Device findDevice(std::string_view name) { return by_name(name); }
  static Device findDeviceByUUID(std::string_view uuid) { return by_uuid(uuid); }
  static std::vector<Device> findDevices() { return list(); }
  static std::vector<Device> findDevices(const std::function<bool(Device&)>& is_wanted) {
    return list(is_wanted);
  }
};

/// Work on one stream runs in order, and may overlap with other streams'. Copies refer to the same stream.
class CROSSWARP_API Stream {
 public:
  explicit Stream(const Device& device = Device());

  [[nodiscard]] Device device() const { return device_; }
  /// Waits for the stream's work, and throws LaunchError if a kernel failed.
  void synchronize() const;
  /// Makes later work on this stream wait for what `other` holds now.
  void wait_for(const Stream& other) const;
  /// The CUstream, hipStream_t or cl_command_queue.
  [[nodiscard]] void* native_handle() const;

  [[nodiscard]] const std::shared_ptr<executor::Queue>& queue() const { return queue_; }

 private:
  Device device_;
  std::shared_ptr<executor::Queue> queue_;
};

}  // namespace crosswarp::inline v1

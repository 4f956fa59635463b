// NVIDIA's and AMD's GPUs.
#include <fmt/format.h>

#include <filesystem>
#include <mutex>
#include <span>

#include "executor/gpu/compilers.hpp"
#include "executor/gpu/execution.hpp"
#include "executor/gpu/rocm.hpp"

namespace crosswarp::executor {
namespace {

/// A device attribute's number in each API.
struct GpuAttribute {
  int in_cuda;
  int in_hip;
};

namespace attributes {
constexpr GpuAttribute compute_capability_major = {75, 23};
constexpr GpuAttribute compute_capability_minor = {76, 61};
constexpr GpuAttribute warp_size = {10, 87};
constexpr GpuAttribute multiprocessor_count = {16, 63};
constexpr GpuAttribute most_shared_memory = {97, 74};
constexpr GpuAttribute most_threads = {1, 56};
constexpr GpuAttribute max_block_dim_x = {2, 26};
constexpr GpuAttribute max_grid_dim_x = {5, 29};
constexpr GpuAttribute clock_rate = {13, 5};
constexpr GpuAttribute memory_clock_rate = {36, 60};
constexpr GpuAttribute memory_bus_width = {37, 59};
}  // namespace attributes

DeviceProperties gpu_properties(const Driver& driver, int device) {
  const auto query = [&](GpuAttribute attribute, int axis = 0) {
    int value = 0;
    const int number = driver.backend == Backend::cuda ? attribute.in_cuda : attribute.in_hip;
    driver.device_attribute(&value, number + axis, device);
    return value;
  };
  const auto query_extent = [&](GpuAttribute x) { return Dim3(query(x), query(x, 1), query(x, 2)); };
  DeviceProperties properties{
      .backend = driver.backend,
      .is_gpu = true,
      .major = query(attributes::compute_capability_major),
      .minor = query(attributes::compute_capability_minor),
      .warp_size = static_cast<unsigned>(query(attributes::warp_size)),
      .multiprocessor_count = static_cast<unsigned>(query(attributes::multiprocessor_count)),
      .max_shared_memory_per_block = static_cast<size_t>(query(attributes::most_shared_memory)),
      .max_threads_per_block = static_cast<size_t>(query(attributes::most_threads)),
      .max_block_dim = query_extent(attributes::max_block_dim_x),
      .max_grid_dim = query_extent(attributes::max_grid_dim_x),
      .clock_rate = query(attributes::clock_rate),
      .memory_clock_rate = query(attributes::memory_clock_rate),
      .bus_width = query(attributes::memory_bus_width),
  };
  driver.device_memory(&properties.total_memory, device);
  std::array<char, 256> name = {};
  driver.device_name(name.data(), name.size() - 1, device);
  properties.name = name.data();
  if (std::array<unsigned char, 16> uuid = {}; driver.device_uuid(&uuid, device) == 0) {
    const auto part = [&](size_t start, size_t size) {
      return fmt::join(std::span(uuid).subspan(start, size), "");
    };
    properties.uuid = fmt::format("{:02x}-{:02x}-{:02x}-{:02x}-{:02x}", part(0, 4), part(4, 2), part(6, 2),
                                  part(8, 2), part(10, 6));
  }
  return properties;
}

/// "gfx90a:sramecc+:xnack-", which only the whole structure of properties holds.
std::string amd_architecture(const SharedLibrary& library, int device) {
  struct alignas(8) PropertiesOfRocm6 {
    std::array<char, 1160> before;
    std::array<char, 256> architecture;
    std::array<char, 56> after;
  } properties = {};
  int (*get)(PropertiesOfRocm6*, int) = nullptr;
  library.require(get, "hipGetDevicePropertiesR0600");
  get(&properties, device);
  return properties.architecture.data();
}

class Gpu final : public Hardware {
 public:
  Gpu(const Driver& driver, const SharedLibrary& library, int device) : driver_(driver), device_(device) {
    properties = gpu_properties(driver, device);
    if (driver.backend == Backend::cuda) {
      properties.architecture = fmt::format("sm_{}{}", properties.major, properties.minor);
      compiler_ = make_nvrtc(properties.architecture);
    } else {
      properties.architecture = amd_architecture(library, device);
      compiler_ = make_hiprtc(properties.architecture);
    }
  }

  Compiler& compiler() override { return *compiler_; }
  std::unique_ptr<Module> load(const Image& image) override {
    return load_gpu_module(open(), properties, image);
  }
  std::unique_ptr<Queue> create_queue() override { return make_gpu_queue(open(), false); }

  Queue& default_queue() override {
    open();
    return *default_queue_;
  }

  void* allocate(size_t bytes) override {
    const CurrentContext current(open());
    void* block = nullptr;
    if (const Driver::Status status = driver_.allocate(&block, bytes)) {
      driver_.fail(status, fmt::format("allocate {} bytes on {}", bytes, properties.name));
    }
    return block;
  }

  void release(void* block) noexcept override {
    const CurrentContext current({driver_, context_});
    driver_.synchronize();
    driver_.release(block);
  }

  size_t free_memory() override {
    const CurrentContext current(open());
    size_t free = 0;
    size_t total = 0;
    driver_.check(driver_.memory_info(&free, &total), "tell the free memory");
    return free;
  }

  void finish() override {
    const CurrentContext current(open());
    driver_.check(driver_.synchronize(), "finish the device's work");
  }

 private:
  /// A context takes hundreds of megabytes, so listing devices and compiling make none.
  Context open() {
    const std::lock_guard lock(mutex_);
    if (!default_queue_) {
      driver_.check(driver_.retain_context(&context_, device_), "open " + properties.name);
      default_queue_ = make_gpu_queue({driver_, context_}, true);
    }
    return {driver_, context_};
  }

  Driver driver_;
  int device_;
  std::unique_ptr<Compiler> compiler_;
  std::mutex mutex_;
  Driver::Handle context_ = nullptr;
  std::unique_ptr<Queue> default_queue_;
};

/// A driver that is missing, too old or without a GPU has none.
std::vector<std::unique_ptr<Hardware>> find_gpus(Backend backend, const std::string& path) try {
  const SharedLibrary library(path);
  const Driver driver(backend, library);
  int count = 0;
  if (driver.init(0) != 0 || driver.device_count(&count) != 0) return {};
  std::vector<std::unique_ptr<Hardware>> gpus(static_cast<size_t>(count));
  int device = 0;
  for (std::unique_ptr<Hardware>& gpu : gpus) gpu = std::make_unique<Gpu>(driver, library, device++);
  return gpus;
} catch (const DeviceError&) {
  return {};
}

}  // namespace

std::vector<std::unique_ptr<Hardware>> find_cuda_devices() {
  return find_gpus(Backend::cuda, "libcuda.so.1");
}

std::vector<std::unique_ptr<Hardware>> find_hip_devices() {
  // HIP's runtime is slow to load, and needs the kernel's driver or that of WSL.
  std::error_code absent;
  if (!std::filesystem::exists("/dev/kfd", absent) && !std::filesystem::exists("/dev/dxg", absent)) return {};
  const std::optional<std::filesystem::path> library = find_rocm_library("libamdhip64");
  if (!library) return {};
  return find_gpus(Backend::hip, library->string());
}

}  // namespace crosswarp::executor

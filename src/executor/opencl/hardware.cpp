#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "executor/opencl/compiler.hpp"
#include "executor/opencl/drivers.hpp"
#include "executor/opencl/module.hpp"

namespace crosswarp::executor {
namespace opencl {
namespace {

/// Empty if the driver has none.
std::string uuid_text(const cwUUID_t& uuid) {
  std::string text;
  for (size_t i = 0; i < sizeof uuid.bytes; ++i) {
    const bool starts_group = i >= 4 && i <= 10 && i % 2 == 0;
    text += fmt::format("{}{:02x}", starts_group ? "-" : "", static_cast<unsigned char>(uuid.bytes[i]));
  }
  return text.find_first_not_of("0-") == std::string::npos ? "" : text;
}

/// Shapes are held to CUDA's limits, as in ports, so that what runs here runs on a GPU.
DeviceProperties properties_of(const cw::backend::DeviceInfo& info) {
  const size_t threads = std::min<size_t>(info.most_threads, 1024);
  return {.backend = Backend::opencl,
          .name = info.name,
          .uuid = uuid_text(info.uuid),
          .is_gpu = info.is_gpu,
          .major = info.major,
          .minor = info.minor,
          .multiprocessor_count = static_cast<unsigned>(info.compute_units),
          .total_memory = info.memory_bytes,
          .max_shared_memory_per_block = info.shared_bytes,
          .max_threads_per_block = threads,
          .max_block_dim = {threads, threads, std::min<size_t>(threads, 64)},
          .max_grid_dim = {INT_MAX, 65535, 65535},
          .clock_rate = info.megahertz * 1000};
}

class OpenClHardware final : public Hardware, private Compiler {
 public:
  explicit OpenClHardware(port::Hardware hardware) : hardware_(std::move(hardware)) {
    properties = properties_of(hardware_.info);
  }

  Compiler& compiler() override { return *this; }
  std::unique_ptr<Module> load(const Image& image) override { return load_module(context(), image); }
  std::unique_ptr<Queue> create_queue() override {
    return std::make_unique<DeviceQueue>(context(), DeviceQueue::Role::stream);
  }
  void finish() override { context().finish_all(); }

  Queue& default_queue() override {
    context();
    return *default_queue_;
  }

  void* allocate(size_t bytes) override {
    return context().locked([&] {
      const size_t most = std::min(hardware_.largest_allocation, unallocated());
      void* block = bytes <= most ? context_->device.allocate(cw::backend::Memory::device, bytes) : nullptr;
      if (block == nullptr) {
        throw OutOfMemory(fmt::format("cannot allocate {} bytes on {}, which has at most {} in one piece",
                                      bytes, properties.name, most));
      }
      allocated_ += sizes_[block] = bytes;
      return block;
    });
  }

  void release(void* block) noexcept override {
    context_->release([&] {
      allocated_ -= sizes_.extract(block).mapped();
      context_->device.release(cw::backend::Memory::device, block);
    });
  }

  size_t free_memory() override {
    return context().locked([&] { return unallocated(); });
  }

 private:
  std::string identity() override { return compiler_identity(hardware_); }
  Image compile(const Request& request) override { return compile_image(context(), request); }

  /// OpenCL does not say what others hold.
  [[nodiscard]] size_t unallocated() const { return properties.total_memory - allocated_; }

  Context& context() {
    const std::lock_guard lock(opening_);
    if (!context_) context_ = std::make_unique<Context>(hardware_);
    if (!default_queue_)
      default_queue_ = std::make_unique<DeviceQueue>(*context_, DeviceQueue::Role::default_queue);
    return *context_;
  }

  port::Hardware hardware_;
  std::mutex opening_;
  std::unique_ptr<Context> context_;
  std::unique_ptr<DeviceQueue> default_queue_;
  std::map<void*, size_t> sizes_;
  size_t allocated_ = 0;
};

/// Of CPU runtimes, Intel's is the one that is known to get warps right.
int rank_of(const port::Hardware& hardware) {
  if (hardware.info.is_gpu) return 0;
  return hardware.platform.starts_with("Intel") ? 1 : 2;
}

}  // namespace
}  // namespace opencl

std::vector<std::unique_ptr<Hardware>> find_opencl_devices() {
  opencl::prepare_drivers();
  std::vector<cw::cl::Platform> platforms = cw::cl::nvidia_platforms();
  std::ranges::copy(cw::cl::other_platforms(), std::back_inserter(platforms));
  if (platforms.empty()) cw::cl::report_broken_drivers();

  std::multimap<int, std::unique_ptr<Hardware>> ranked;
  for (const cw::opencl::Hardware& hardware : cw::opencl::hardware_of(platforms)) {
    if (cw::opencl::objection(hardware, 0).empty())
      ranked.emplace(opencl::rank_of(hardware), std::make_unique<opencl::OpenClHardware>(hardware));
  }
  std::vector<std::unique_ptr<Hardware>> devices;
  devices.reserve(ranked.size());
  for (auto& [rank, device] : ranked) devices.push_back(std::move(device));
  return devices;
}

}  // namespace crosswarp::executor

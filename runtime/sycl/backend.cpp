// The runtime API on SYCL: memory is USM, and a stream is an in-order queue. This file has no kernels, so it
// needs no -fsycl.
#include "backend.h"

#include <algorithm>
#include <cstdlib>

#include "host/backend.h"
#include "host/cache.h"

namespace cw {
namespace {

namespace device_info = sycl::info::device;

backend::DeviceInfo describe(const sycl::device& device) {
  backend::DeviceInfo info;
  info.name = device.get_info<device_info::name>();
  info.name.erase(info.name.find_last_not_of(' ') + 1);
  info.compute_units = static_cast<int>(device.get_info<device_info::max_compute_units>());
  info.megahertz = static_cast<int>(device.get_info<device_info::max_clock_frequency>());
  info.memory_bytes = device.get_info<device_info::global_mem_size>();
  info.cache_bytes = device.get_info<device_info::global_mem_cache_size>();
  info.most_threads = device.get_info<device_info::max_work_group_size>();
  info.shared_bytes = device.get_info<device_info::local_mem_size>();
  info.has_error_correction = device.get_info<device_info::error_correction_support>();
  info.is_gpu = device.is_gpu();
  info.has_priorities = device.is_gpu();
  info.is_host = device.is_cpu();
  info.has_managed_memory = device.has(sycl::aspect::usm_shared_allocations);
  return info;
}

// Errors in work that has started then come out of the next wait_and_throw.
void rethrow_first(const sycl::exception_list& errors) {
  for (const std::exception_ptr& error : errors) std::rethrow_exception(error);
}

sycl::queue make_queue(const sycl::device& device, int priority) {
  const sycl::property::queue::in_order in_order;
  const sycl::property::queue::enable_profiling timed;
  const sycl::ext::oneapi::property::queue::priority_high urgent;
  return sycl::queue(
      device, rethrow_first,
      priority < 0 ? sycl::property_list(in_order, timed, urgent) : sycl::property_list(in_order, timed));
}

class SyclMarker final : public backend::Marker {
 public:
  explicit SyclMarker(sycl::event marked) : event(std::move(marked)) {}

  bool is_reached() override {
    const auto progress = event.get_info<sycl::info::event::command_execution_status>();
    if (progress != sycl::info::event_command_status::complete) return false;
    wait();
    return true;
  }

  void wait() override { event.wait_and_throw(); }

  unsigned long long nanoseconds() override {
    return event.get_profiling_info<sycl::info::event_profiling::command_end>();
  }

  sycl::event event;
};

class SyclDevice final : public backend::Device {
 public:
  explicit SyclDevice(const sycl::device& device) : device_(device), info_(describe(device)) {}

  const backend::DeviceInfo& info() const override { return info_; }
  void open() override {
    own_queue_ = make_queue(device_, 0);
    spare_byte_ = sycl::malloc_device(1, *own_queue_);
  }
  void load_kernels() override;
  std::unique_ptr<backend::Queue> create_queue(int priority) override;

  void* allocate(backend::Memory kind, size_t bytes) override {
    constexpr sycl::usm::alloc kinds[] = {sycl::usm::alloc::device, sycl::usm::alloc::host,
                                          sycl::usm::alloc::shared};
    return sycl::malloc(bytes, *own_queue_, kinds[static_cast<size_t>(kind)]);
  }

  void release(backend::Memory /*kind*/, void* block) override { sycl::free(block, *own_queue_); }

  bool attach(void* /*on_host*/, size_t /*bytes*/) override {
    return info_.is_host || device_.has(sycl::aspect::usm_system_allocations);
  }

  sycl::queue& own_queue() { return *own_queue_; }
  void* spare_byte() { return spare_byte_; }

  void require_warps(bool (*probe)(sycl::queue&)) {
    if (has_warps_) return;
    if (const std::string objection = warp_objection(probe); !objection.empty()) {
      refuse(info_.name + " cannot run this program: " + objection);
    }
    has_warps_ = true;
  }

 private:
  std::string warp_objection(bool (*probe)(sycl::queue&)) {
    const std::vector<size_t> sizes = device_.get_info<device_info::sub_group_sizes>();
    if (std::count(sizes.begin(), sizes.end(), 32) == 0)
      return "it has no sub-groups of 32 lanes, which warps need";
    const std::string key = "SYCL warps\n" __VERSION__ "\n" +
                            device_.get_platform().get_info<sycl::info::platform::name>() + '\n' +
                            info_.name + '\n' + device_.get_info<device_info::driver_version>();
    if (const auto verdict = cache::load(key)) return *verdict;
    std::string verdict =
        probe(*own_queue_) ? "" : "its shuffles and votes give wrong results where a block's threads diverge";
    cache::store(key, verdict);
    return verdict;
  }

  sycl::device device_;
  backend::DeviceInfo info_;
  std::optional<sycl::queue> own_queue_;
  void* spare_byte_ = nullptr;
  bool has_warps_ = false;
};

class SyclQueue final : public backend::Queue {
 public:
  SyclQueue(SyclDevice& owner, sycl::queue made) : device(owner), queue(std::move(made)) {}

  void copy(void* to, const void* from, size_t bytes) override { queue.memcpy(to, from, bytes); }

  void copy_now(void* to, const void* from, size_t bytes) override {
    queue.memcpy(to, from, bytes).wait_and_throw();
  }

  void copy(const backend::Rows& rows) override {
    if (device.info().is_host) {
      call([rows] { backend::copy_on_host(rows); });
      return;
    }
    for (size_t row = 0; row < rows.height; ++row)
      copy(rows.to + row * rows.to_pitch, rows.from + row * rows.from_pitch, rows.width);
  }

  void fill(void* on_device, unsigned char byte, size_t bytes) override {
    queue.memset(on_device, byte, bytes);
  }

  void call(std::function<void()> function) override {
    queue.submit([&](sycl::handler& handler) { handler.host_task(std::move(function)); });
  }

  std::shared_ptr<backend::Marker> mark(bool is_timed) override {
    return std::make_shared<SyclMarker>(is_timed
                                            ? sycl::ext::oneapi::experimental::submit_profiling_tag(queue)
                                            : queue.ext_oneapi_submit_barrier());
  }

  // DPC++'s barrier would block the caller while a host task holds the event up; an ordinary command does
  // not.
  void wait_for(backend::Marker& marker) override {
    queue.submit([&](sycl::handler& handler) {
      handler.depends_on(static_cast<SyclMarker&>(marker).event);
      handler.memset(device.spare_byte(), 0, 1);
    });
  }

  void finish() override { queue.wait_and_throw(); }

  SyclDevice& device;
  sycl::queue queue;
};

std::unique_ptr<backend::Queue> SyclDevice::create_queue(int priority) {
  return std::make_unique<SyclQueue>(*this, make_queue(device_, priority));
}

// A kernel is otherwise compiled at its first launch, which the program may be timing. A program with many
// kernels rarely runs them all, so they are left until then.
void SyclDevice::load_kernels() {
  constexpr size_t most_loaded = 16;
  const std::vector<sycl::kernel_id> kernels = sycl::get_kernel_ids();
  if (kernels.size() > most_loaded) return;
  for (const sycl::kernel_id& kernel : kernels) {
    try {
      if (sycl::is_compatible({kernel}, device_))
        sycl::get_kernel_bundle<sycl::bundle_state::executable>(own_queue_->get_context(), {device_},
                                                                {kernel});
    } catch (const sycl::exception&) {  // NOLINT(bugprone-empty-catch): a launch of the kernel reports it.
    }
  }
}

}  // namespace

sycl::queue& native(backend::Queue& queue) { return static_cast<SyclQueue&>(queue).queue; }
sycl::queue& native(backend::Device& device) { return static_cast<SyclDevice&>(device).own_queue(); }
backend::Device& device_of(backend::Queue& queue) { return static_cast<SyclQueue&>(queue).device; }

void require_warps(backend::Queue& queue, bool (*probe)(sycl::queue&)) {
  static_cast<SyclQueue&>(queue).device.require_warps(probe);
}

const char* backend::name() { return "SYCL"; }

std::vector<backend::Candidate> backend::candidates() {
#ifdef CW_OPENCL_VENDORS
  // The compiler came with a driver for CPUs that the system does not list.
  setenv("OCL_ICD_VENDORS", CW_OPENCL_VENDORS, 0);
#endif
  // With DPC++'s one thread for host tasks, a stream that waits in one would hold up the others.
  setenv("SYCL_QUEUE_THREAD_POOL_SIZE", "8", 0);
  if (const std::string folder = cache::entries_folder(); !folder.empty()) {
    setenv("SYCL_CACHE_PERSISTENT", "1", 0);
    setenv("SYCL_CACHE_DIR", (folder + "/sycl").c_str(), 0);
  }
  std::vector<Candidate> found;
  for (const sycl::device& device : sycl::device::get_devices()) {
    if (!device.is_gpu() && !device.is_cpu()) continue;
    const bool has_usm =
        device.has(sycl::aspect::usm_device_allocations) && device.has(sycl::aspect::usm_host_allocations);
    found.push_back(
        {describe(device).name, device.get_platform().get_info<sycl::info::platform::name>(), device.is_gpu(),
         [has_usm] { return has_usm ? "" : "it has no unified shared memory, which device pointers need"; },
         [device] { return std::make_unique<SyclDevice>(device); }});
  }
  return found;
}

// Kernels and variables add themselves.
void backend::describe_code() {}

Error backend::current_error() {
  try {
    throw;
  } catch (const sycl::exception& error) {
    const std::error_code code = error.code();
    // CUDA would have run the kernel.
    for (const sycl::errc refusal :
         {sycl::errc::build, sycl::errc::kernel_not_supported, sycl::errc::feature_not_supported,
          sycl::errc::nd_range, sycl::errc::kernel_argument}) {
      if (code == refusal) refuse(std::string("SYCL cannot run a kernel: ") + error.what());
    }
    cwError_t result = cwErrorLaunchFailure;
    if (code == sycl::errc::memory_allocation) result = cwErrorMemoryAllocation;
    if (code == sycl::errc::invalid) result = cwErrorInvalidValue;
    return {result, error.what()};
  }
}

}  // namespace cw

// The runtime API's back end for host code that is C++: it passes everything on to the `crosswarp` crate.
#include <utility>

#include "bridge.h"
#include "program.h"

namespace cw {
namespace rust {

void check(cwError_t status) {
  if (status != cwSuccess) throw Error{status};
}

class Marker final : public backend::Marker, public std::enable_shared_from_this<Marker> {
 public:
  Marker(int device, void* stream, bool is_timed, std::shared_ptr<Marker>& last_timed)
      : device_(device), last_timed_(last_timed) {
    check(crosswarp_create_event(device, is_timed ? cwEventDefault : cwEventDisableTiming, &event));
    check(crosswarp_record(device, event, stream));
  }
  ~Marker() override { crosswarp_destroy_event(device_, event); }

  bool is_reached() override { return crosswarp_query_event(device_, event) != cwErrorNotReady; }
  void wait() override { check(crosswarp_wait_for_event(device_, event)); }

  // The driver gives only differences, as floats, so each time is taken from the one that was last asked for.
  unsigned long long nanoseconds() override {
    if (nanoseconds_ != 0) return nanoseconds_;
    float milliseconds = 0;
    if (last_timed_) check(crosswarp_milliseconds_between(device_, last_timed_->event, event, &milliseconds));
    nanoseconds_ =
        (last_timed_ ? last_timed_->nanoseconds_ : 1ULL << 60) + static_cast<long long>(milliseconds * 1e6);
    last_timed_ = shared_from_this();
    return nanoseconds_;
  }

  void* event = nullptr;

 private:
  int device_;
  std::shared_ptr<Marker>& last_timed_;
  unsigned long long nanoseconds_ = 0;
};

class Queue final : public backend::Queue {
 public:
  Queue(int number, int priority, std::shared_ptr<Marker>& last_timed)
      : device(number), last_timed_(last_timed) {
    check(crosswarp_create_stream(device, cwStreamNonBlocking, priority, &stream));
  }
  ~Queue() override { crosswarp_destroy_stream(device, stream); }

  void copy(void* to, const void* from, size_t bytes) override {
    check(crosswarp_copy(device, stream, to, from, bytes));
  }
  void copy_now(void* to, const void* from, size_t bytes) override {
    copy(to, from, bytes);
    finish();
  }
  void copy(const backend::Rows& rows) override { check(crosswarp_copy_rows(device, stream, &rows)); }
  void fill(void* on_device, unsigned char byte, size_t bytes) override {
    check(crosswarp_fill(device, stream, on_device, byte, bytes));
  }

  void call(std::function<void()> function) override {
    using Call = std::function<void()>;
    const auto run = [](void* data) { (*std::unique_ptr<Call>(static_cast<Call*>(data)))(); };
    check(crosswarp_call(device, stream, run, new Call(std::move(function))));
  }

  std::shared_ptr<backend::Marker> mark(bool is_timed) override {
    return std::make_shared<Marker>(device, stream, is_timed, last_timed_);
  }
  void wait_for(backend::Marker& marker) override {
    check(crosswarp_order_after(device, stream, static_cast<Marker&>(marker).event));
  }
  void finish() override { check(crosswarp_wait_for_stream(device, stream)); }

  const int device;
  void* stream = nullptr;

 private:
  std::shared_ptr<Marker>& last_timed_;
};

backend::DeviceInfo describe(int device) {
  const auto get = [device](cwDeviceAttr attribute) { return crosswarp_attribute(device, attribute); };
  backend::DeviceInfo info;
  char name[256] = {};
  info.memory_bytes = crosswarp_describe(device, &name, &info.uuid);
  info.name = name;
  info.pci_domain = get(cwDevAttrPciDomainId);
  info.pci_bus = get(cwDevAttrPciBusId);
  info.pci_device = get(cwDevAttrPciDeviceId);
  info.major = get(cwDevAttrComputeCapabilityMajor);
  info.minor = get(cwDevAttrComputeCapabilityMinor);
  info.compute_units = get(cwDevAttrMultiProcessorCount);
  info.megahertz = get(cwDevAttrClockRate) / 1000;
  info.cache_bytes = get(cwDevAttrL2CacheSize);
  info.most_threads = get(cwDevAttrMaxThreadsPerBlock);
  info.shared_bytes = get(cwDevAttrMaxSharedMemoryPerBlockOptin);
  info.is_host = crosswarp_is_cpu();
  info.is_gpu = !info.is_host;
  info.has_error_correction = get(cwDevAttrEccEnabled) != 0;
  info.has_priorities = get(cwDevAttrStreamPrioritiesSupported) != 0;
  info.has_managed_memory = get(cwDevAttrManagedMemory) != 0;
  return info;
}

class Device final : public backend::Device {
 public:
  explicit Device(int device) : number(device), info_(describe(device)) {}

  const backend::DeviceInfo& info() const override { return info_; }
  void open() override { check(crosswarp_open(number)); }
  std::unique_ptr<backend::Queue> create_queue(int priority) override {
    return std::make_unique<Queue>(number, priority, last_timed_);
  }

  void* allocate(backend::Memory kind, size_t bytes) override {
    void* start = nullptr;
    if (const cwError_t status = crosswarp_allocate(number, kind, bytes, &start);
        status != cwErrorMemoryAllocation)
      check(status);
    return start;
  }
  void release(backend::Memory kind, void* block) override { crosswarp_release(number, kind, block); }
  bool attach(void* on_host, size_t bytes) override {
    return crosswarp_attach(number, on_host, bytes) == cwSuccess;
  }
  void detach(void* on_host) override { crosswarp_detach(number, on_host); }
  bool set_heap_size(size_t bytes) override {
    return crosswarp_set_limit(number, cwLimitMallocHeapSize, bytes) == cwSuccess;
  }

  // A GPU's reset would take the memory of managed variables with it, so there a kernel's failure lasts.
  void reset() override {
    if (info_.is_host) check(crosswarp_reset(number));
  }

  const int number;

 private:
  backend::DeviceInfo info_;
  std::shared_ptr<Marker> last_timed_;
};

class Kernel final : public cw::Kernel {
 public:
  Kernel(const RustKernel* kernel, const char* name, std::vector<size_t> sizes)
      : kernel_(kernel), name_(name), sizes_(std::move(sizes)) {}

  const char* label() const override { return name_; }
  size_t argument_size(size_t index) const override { return index < sizes_.size() ? sizes_[index] : 0; }

  Resources resources(backend::Device& device) override {
    unsigned most = 0;
    check(crosswarp_most_threads(static_cast<Device&>(device).number, kernel_, &most));
    Resources resources;
    resources.launch_bound = most;
    return resources;
  }

  void enqueue(backend::Queue& queue, const Configuration& configuration, void** arguments) override {
    const Queue& own = static_cast<Queue&>(queue);
    Configuration launch = configuration;
    launch.stream = static_cast<cwStream_t>(own.stream);
    check(crosswarp_launch(own.device, kernel_, &launch, arguments));
  }

 private:
  const RustKernel* kernel_;
  const char* name_;
  std::vector<size_t> sizes_;
};

class Variable final : public cw::Variable {
 public:
  Variable(const RustVariable* variable, const char* name, size_t size)
      : variable_(variable), name_(name), size_(size) {}

  const char* label() const override { return name_; }
  size_t size() const override { return size_; }
  bool is_part_of_code() const override { return true; }

  void* address(backend::Device& device) override {
    void* found = nullptr;
    check(crosswarp_variable_address(static_cast<Device&>(device).number, variable_, &found));
    return found;
  }

  /// Must come before anything writes the variable: only the device knows its initial value.
  void keep_initial_value(int device) {
    void* found = nullptr;
    initial_value_.resize(size_);
    check(crosswarp_variable_address(device, variable_, &found));
    check(crosswarp_copy(device, nullptr, initial_value_.data(), found, size_));
    check(crosswarp_wait_for_stream(device, nullptr));
  }

  void reset(backend::Device& device) override {
    const int number = static_cast<Device&>(device).number;
    check(crosswarp_copy(number, nullptr, address(device), initial_value_.data(), size_));
    check(crosswarp_wait_for_stream(number, nullptr));
  }

 private:
  const RustVariable* variable_;
  const char* name_;
  size_t size_;
  std::vector<char> initial_value_;
};

/// The runtime has its memory already, and a reset leaves that alone.
class ManagedVariable final : public cw::Variable {
 public:
  ManagedVariable(void* memory, const char* name, size_t size) : memory_(memory), name_(name), size_(size) {}

  const char* label() const override { return name_; }
  size_t size() const override { return size_; }
  void* address(backend::Device& /*device*/) override { return memory_; }
  void reset(backend::Device& /*device*/) override {}

 private:
  void* memory_;
  const char* name_;
  size_t size_;
};

// Static constructors may run before this file's, and static destructors after.
std::vector<void (*)(Program&)>& unread_tables() {
  static auto* tables = new std::vector<void (*)(Program&)>;
  return *tables;
}

}  // namespace rust

void add_program(void (*describe)(Program&)) { rust::unread_tables().push_back(describe); }

void Program::add_kernel(const void* stub, const char* name, std::initializer_list<size_t> parameter_sizes) {
  const RustKernel* kernel = crosswarp_find_kernel(name);
  // An empty list has no address, and Rust wants one.
  const size_t none = 0;
  if (kernel == nullptr ||
      !crosswarp_has_parameters(kernel, parameter_sizes.size() == 0 ? &none : parameter_sizes.begin(),
                                parameter_sizes.size()))
    refuse(std::string("the Rust of this package has no kernel '") + name +
           "' with the parameters of its stub");
  cw::add_kernel(stub, *new rust::Kernel(kernel, name, parameter_sizes));
}

void Program::add_variable(const void* shadow, const char* name, size_t size) {
  has_missed_variable_ |= shadow == nullptr;
  if (purpose_ == Purpose::survey) return;
  const RustVariable* variable = crosswarp_find_variable(name);
  if (variable == nullptr) refuse(std::string("the Rust of this package has no variable '") + name + "'");
  if (is_managed(shadow)) {
    void* memory = const_cast<void*>(shadow);
    rust::check(crosswarp_bind_managed(0, variable, memory));
    return cw::add_variable(shadow, *new rust::ManagedVariable(memory, name, size));
  }
  auto* added = new rust::Variable(variable, name, size);
  added->keep_initial_value(0);
  cw::add_variable(shadow, *added);
}

const char* backend::name() { return "Rust"; }

std::vector<backend::Candidate> backend::candidates() {
  int count = 0;
  if (crosswarp_device_count(&count) != cwSuccess) return {};
  std::vector<Candidate> found;
  for (int device = 0; device < count; ++device) {
    const DeviceInfo info = rust::describe(device);
    found.push_back({info.name, info.is_gpu ? "CUDA" : "Rust", info.is_gpu, [] { return ""; },
                     [device] { return std::make_unique<rust::Device>(device); }});
  }
  return found;
}

void backend::describe_code() {
  // A managed variable is a reference, which is null until its unit's static constructors have run. To list
  // any variable loads the kernels, and that settles where the managed ones are.
  Program survey(Program::Purpose::survey);
  for (const auto describe : rust::unread_tables()) describe(survey);
  if (survey.has_missed_variable()) return;
  Program program(Program::Purpose::list);
  for (const auto describe : std::exchange(rust::unread_tables(), {})) describe(program);
}

Error backend::current_error() { throw; }

}  // namespace cw

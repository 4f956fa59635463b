#include "executor/gpu/execution.hpp"

#include <fmt/format.h>

#include <mutex>

#include "executor/scan.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

using Handle = Driver::Handle;

class GpuEvent {
 public:
  explicit GpuEvent(const Driver& driver) : driver_(driver) {
    driver.check(driver.create_event(&handle_, 0), "create an event");
  }
  GpuEvent(const GpuEvent&) = delete;
  GpuEvent& operator=(const GpuEvent&) = delete;
  ~GpuEvent() { driver_.destroy_event(handle_); }

  [[nodiscard]] Handle handle() const { return handle_; }
  void record(Queue& queue) const {
    driver_.check(driver_.record_event(handle_, queue.native_handle()), "record an event");
  }

 private:
  const Driver& driver_;
  Handle handle_ = nullptr;
};

class GpuQueue final : public Queue {
 public:
  GpuQueue(const Context& context, bool is_default) : context_(context), driver_(context.driver) {
    const CurrentContext current(context_);
    if (!is_default) driver_.check(driver_.create_stream(&stream_, 0), "create a stream");
  }
  ~GpuQueue() override {
    if (stream_ == nullptr) return;
    const CurrentContext current(context_);
    driver_.finish_stream(stream_);
    driver_.destroy_stream(stream_);
  }

  void upload(void* to, const void* from, size_t bytes) override {
    const CurrentContext current(context_);
    driver_.check(driver_.upload(to, from, bytes, stream_), "copy to the device");
  }
  void download(void* to, const void* from, size_t bytes) override {
    const CurrentContext current(context_);
    driver_.check(driver_.download(to, from, bytes, stream_), "copy from the device");
  }
  void copy(void* to, const void* from, size_t bytes) override {
    const CurrentContext current(context_);
    driver_.check(driver_.copy(to, from, bytes, stream_), "copy on the device");
  }
  void fill(void* to, unsigned char byte, size_t bytes) override {
    const CurrentContext current(context_);
    driver_.check(driver_.fill(to, byte, bytes, stream_), "fill memory");
  }
  void wait_for(Queue& other) override {
    const CurrentContext current(context_);
    const GpuEvent event(driver_);
    event.record(other);
    driver_.check(driver_.wait_for_event(stream_, event.handle(), 0), "order two streams");
  }
  void finish() override {
    const CurrentContext current(context_);
    driver_.check(driver_.finish_stream(stream_), "finish the stream's work");
  }
  void* native_handle() override { return stream_; }

 private:
  Context context_;
  const Driver& driver_;
  Handle stream_ = nullptr;
};

class GpuCall final : public Call {
 public:
  GpuCall(const Context& context, Handle function, const std::string& name, const Shape& shape,
          std::span<const std::span<const std::byte>> arguments)
      : context_(context), function_(function), name_(name), shape_(shape) {
    arguments_.reserve(arguments.size());
    // The driver only reads them.
    for (const auto argument : arguments) arguments_.push_back(const_cast<std::byte*>(argument.data()));
  }

  void enqueue(Queue& queue) override {
    const CurrentContext current(context_);
    const auto& [grid, block, shared_bytes] = shape_;
    const Driver::Status status = context_.driver.launch(function_, grid.x, grid.y, grid.z, block.x, block.y,
                                                         block.z, static_cast<unsigned>(shared_bytes),
                                                         queue.native_handle(), arguments_.data(), nullptr);
    if (status != 0) context_.driver.fail(status, "launch " + name_);
  }

  double run(Queue& queue) override {
    const Driver& driver = context_.driver;
    const CurrentContext current(context_);
    const GpuEvent start(driver);
    const GpuEvent end(driver);
    start.record(queue);
    enqueue(queue);
    end.record(queue);
    if (const Driver::Status status = driver.finish_stream(queue.native_handle()))
      driver.fail(status, "run " + name_);
    float milliseconds = 0;
    driver.check(driver.elapsed_time(&milliseconds, start.handle(), end.handle()), "time a kernel");
    return milliseconds;
  }

 private:
  Context context_;
  Handle function_;
  const std::string& name_;
  Shape shape_;
  std::vector<void*> arguments_;
};

/// "ns::table", also if it is static, which NVRTC marks with a namespace.
std::string source_name(const std::string& symbol) {
  const std::string name = demangled(symbol);
  return name.starts_with("_INTERNAL_") ? name.substr(name.find("::") + 2) : name;
}

class GpuModule final : public Module {
 public:
  GpuModule(const Context& context, const DeviceProperties& device, const Image& image)
      : context_(context),
        driver_(context.driver),
        device_(device),
        name_(demangled(image.symbol)),
        variable_lines_(image.details) {
    const CurrentContext current(context_);
    // A cubin runs on one generation of GPUs, and PTX on the later ones too.
    Driver::Status status =
        driver_.load_module(&module_, (image.binary.empty() ? image.code : image.binary).c_str());
    if (status != 0 && !image.binary.empty() && !image.code.empty()) {
      status = driver_.load_module(&module_, image.code.c_str());
    }
    driver_.check(status, fmt::format("load {} on {} ({})", name_, device.name, device.architecture));
    if (status = driver_.get_function(&function_, module_, image.symbol.c_str()); status != 0) {
      driver_.unload_module(module_);
      driver_.fail(status, "find " + name_);
    }
    most_threads_ = attribute(max_threads_per_block);
    static_shared_bytes_ = attribute(shared_size_bytes);
  }
  ~GpuModule() override {
    const CurrentContext current(context_);
    driver_.synchronize();
    driver_.unload_module(module_);
  }

  std::map<std::string, Variable> variables() override {
    const CurrentContext current(context_);
    std::map<std::string, Variable> found;
    for (const std::string_view line : split_words(variable_lines_)) {
      const std::string symbol(line.substr(1));
      Variable variable{.is_read_only = line[0] == 'r'};
      if (driver_.get_variable(&variable.address, &variable.size, module_, symbol.c_str()) == 0) {
        found.emplace(source_name(symbol), variable);
      }
    }
    return found;
  }

  std::optional<std::vector<Parameter>> parameters() override {
    if (driver_.parameter_info == nullptr) return std::nullopt;
    const CurrentContext current(context_);
    std::vector<Parameter> found;
    for (size_t offset = 0, size = 0; driver_.parameter_info(function_, found.size(), &offset, &size) == 0;) {
      found.push_back({.shape = {TypeKind::unknown, size}});
    }
    return found;
  }

  std::unique_ptr<Call> bind(const Shape& shape,
                             std::span<const std::span<const std::byte>> arguments) override {
    if (shape.block.count() > most_threads_) {
      throw LaunchError(
          fmt::format("cannot launch {} with {} threads in a block: its registers or its "
                      "__launch_bounds__ allow {}",
                      name_, shape.block.count(), most_threads_));
    }
    if (shape.shared_bytes > 0) allow_shared_memory(shape.shared_bytes);
    return std::make_unique<GpuCall>(context_, function_, name_, shape, arguments);
  }

 private:
  enum Attribute : unsigned char {
    max_threads_per_block = 0,
    shared_size_bytes = 1,
    max_dynamic_shared_size_bytes = 8
  };

  [[nodiscard]] size_t attribute(Attribute which) const {
    int value = 0;
    driver_.function_attribute(&value, which, function_);
    return static_cast<size_t>(value);
  }

  /// CUDA gives a kernel more than 48 KiB only when asked.
  void allow_shared_memory(size_t bytes) {
    if (bytes + static_shared_bytes_ > device_.max_shared_memory_per_block) {
      throw LaunchError(
          fmt::format("cannot launch {} with {} bytes of shared memory beside its own {}: {} allows {}",
                      name_, bytes, static_shared_bytes_, device_.name, device_.max_shared_memory_per_block));
    }
    const std::lock_guard lock(mutex_);
    if (driver_.set_function_attribute == nullptr || bytes <= allowed_shared_bytes_) return;
    const CurrentContext current(context_);
    driver_.check(
        driver_.set_function_attribute(function_, max_dynamic_shared_size_bytes, static_cast<int>(bytes)),
        "give a kernel its shared memory");
    allowed_shared_bytes_ = bytes;
  }

  Context context_;
  const Driver& driver_;
  const DeviceProperties& device_;
  std::string name_;
  std::string variable_lines_;
  Handle module_ = nullptr;
  Handle function_ = nullptr;
  size_t most_threads_ = 0;
  size_t static_shared_bytes_ = 0;
  std::mutex mutex_;
  size_t allowed_shared_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Queue> make_gpu_queue(const Context& context, bool is_default) {
  return std::make_unique<GpuQueue>(context, is_default);
}

std::unique_ptr<Module> load_gpu_module(const Context& context, const DeviceProperties& device,
                                        const Image& image) {
  return std::make_unique<GpuModule>(context, device, image);
}

}  // namespace crosswarp::executor

// The host as one more device, whose kernels are C functions and whose grid is one thread.
#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <crosswarp/executor/c_program.hpp>
#include <cstdlib>
#include <cstring>

#include "executor/c_compiler.hpp"
#include "support/files.hpp"

namespace crosswarp::executor {
namespace {

using CEntry = void (*)(const void* const* arguments);

class HostQueue final : public Queue {
 public:
  void upload(void* to, const void* from, size_t bytes) override { copy(to, from, bytes); }
  void download(void* to, const void* from, size_t bytes) override { copy(to, from, bytes); }
  void copy(void* to, const void* from, size_t bytes) override { std::memcpy(to, from, bytes); }
  void fill(void* to, unsigned char byte, size_t bytes) override { std::memset(to, byte, bytes); }
  void wait_for(Queue& /*other*/) override {}
  void finish() override {}
  void* native_handle() override { return nullptr; }
};

class HostCall final : public Call {
 public:
  HostCall(CEntry entry, std::span<const std::span<const std::byte>> arguments) : entry_(entry) {
    for (const std::span<const std::byte> argument : arguments) arguments_.push_back(argument.data());
  }

  void enqueue(Queue& /*queue*/) override { entry_(arguments_.data()); }

  double run(Queue& queue) override {
    const auto start = std::chrono::steady_clock::now();
    enqueue(queue);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }

 private:
  CEntry entry_;
  std::vector<const void*> arguments_;
};

class HostModule final : public Module {
 public:
  explicit HostModule(const Image& image) : declared_(image.details) {
    const TemporaryFolder folder;
    const fs::path file = folder.path() / "function.so";
    write_file(file, image.binary);
    library_.reset(dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL));
    if (!library_) throw DeviceError(fmt::format("cannot load the compiled C function: {}", dlerror()));
  }

  std::map<std::string, Variable> variables() override { return {}; }

  std::optional<std::vector<Parameter>> parameters() override {
    return c_parameters(declared_, static_cast<const int*>(dlsym(library_.get(), "crosswarp_shapes")));
  }

  std::unique_ptr<Call> bind(const Shape& /*shape*/,
                             std::span<const std::span<const std::byte>> arguments) override {
    return std::make_unique<HostCall>(reinterpret_cast<CEntry>(dlsym(library_.get(), "crosswarp_call")),
                                      arguments);
  }

 private:
  std::string declared_;
  std::unique_ptr<void, int (*)(void*)> library_{nullptr, dlclose};
};

class Host final : public Hardware {
 public:
  // No architecture that options can name is of this back end.
  Host() { properties = {.backend = Backend::opencl, .name = "the host", .max_threads_per_block = 1}; }

  Compiler& compiler() override { return c_compiler(); }
  std::unique_ptr<Module> load(const Image& image) override { return std::make_unique<HostModule>(image); }
  Queue& default_queue() override { return queue_; }
  std::unique_ptr<Queue> create_queue() override { return std::make_unique<HostQueue>(); }
  void release(void* block) noexcept override { std::free(block); }
  size_t free_memory() override { return 0; }
  void finish() override {}

  void* allocate(size_t bytes) override {
    constexpr size_t alignment = 256;
    void* block = std::aligned_alloc(alignment, bytes + -bytes % alignment);
    if (block == nullptr) throw OutOfMemory(fmt::format("the host has no room for {} bytes", bytes));
    return block;
  }

 private:
  HostQueue queue_;
};

Hardware& host() {
  static Host& hardware = *new Host;
  return hardware;
}

}  // namespace
}  // namespace crosswarp::executor

namespace crosswarp::inline v1 {

CProgram::CProgram(const Program& source, std::string_view function, const Options& options)
    : function_(source.kernel(function).compile(options, Device(executor::host())).configure(1, 1)) {}

}  // namespace crosswarp::inline v1

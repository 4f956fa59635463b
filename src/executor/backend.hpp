// What the executor needs of a way to compile and run kernels. The checks of arguments and shapes, the cache,
// staging and timing are all on this side of the interface. Failures are the exceptions of errors.hpp.
#pragma once

#include <crosswarp/executor/device.hpp>
#include <crosswarp/executor/errors.hpp>
#include <crosswarp/executor/types.hpp>
#include <crosswarp/portable_source.hpp>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace crosswarp::executor {

/// Options, with raw flags sorted into the fields that they mean. Paths are absolute.
struct Settings {
  std::string architecture;  ///< "sm_90", "compute_80", "gfx90a"; empty for the device's own.
  std::string standard = "c++17";
  std::vector<std::string> macros;  ///< "-DNAME", "-DNAME=VALUE" and "-UNAME", in order.
  std::vector<std::string> include_paths;
  std::vector<std::string> pre_includes;  ///< As an #include would name them.
  bool fast_math = false;
  std::optional<bool> fmad;
  std::vector<std::string> flags;  ///< The rest, as the user gave them.
};

/// One kernel to compile.
struct Request {
  std::string file_name;  ///< What messages call the source. Its folder, if any, leads the include paths.
  std::string source;
  std::map<std::string, std::string> headers;  ///< From memory. They are searched before the disk.
  std::string name;                            ///< "fill", "ns::fill".
  std::string expression;                      ///< "fill<int, 5>"; the name, if there are no arguments.
  Settings settings;
  /// For a built kernel, whose source is then in the back end's own language.
  std::optional<PortableSource::Entry> built;
};

/// What a compiler makes, and the cache keeps.
struct Image {
  std::string symbol;
  std::optional<std::vector<Parameter>> parameters;  ///< Nothing if the compiler does not reveal them.
  std::string log;
  std::string code;     ///< PTX, or OpenCL C.
  std::string binary;   ///< A cubin, an AMD code object, or an OpenCL driver's binary.
  std::string details;  ///< Whatever else the back end needs to load it.
};

/// Its members may be called on several threads at once.
class Compiler {
 public:
  virtual ~Compiler() = default;
  /// All that decides the result, beside the request and the files that it includes. Every cache hit asks.
  /// If it is empty, results are not cached.
  virtual std::string identity() = 0;
  /// Throws CompileError; KernelNotFound if the name is the cause, to which the caller adds the likely names.
  virtual Image compile(const Request& request) = 0;
};

/// Runs its work in order, and starts on it without being waited for. Any thread may call any member.
/// Destroying it waits for its work.
class Queue {
 public:
  virtual ~Queue() = default;
  // The host's memory stays valid until `finish`. Device addresses may lie inside an allocation, and sizes
  // are never 0.
  virtual void upload(void* on_device, const void* on_host, size_t bytes) = 0;
  virtual void download(void* on_host, const void* on_device, size_t bytes) = 0;
  virtual void copy(void* to_device, const void* from_device, size_t bytes) = 0;
  virtual void fill(void* on_device, unsigned char byte, size_t bytes) = 0;
  /// Later work waits for what another queue of the device holds now.
  virtual void wait_for(Queue& other) = 0;
  /// Waits for all work, and throws LaunchError if a kernel failed.
  virtual void finish() = 0;
  virtual void* native_handle() = 0;
};

/// Within the limits of the device's properties, and with no extent 0.
struct Shape {
  Dim3 grid;
  Dim3 block;
  size_t shared_bytes = 0;
};

/// A kernel with its shape and arguments. One thread uses it at a time, and it does not outlive its module.
class Call {
 public:
  virtual ~Call() = default;
  virtual void enqueue(Queue& queue) = 0;
  /// Enqueues it and finishes the queue. Gives the kernel's milliseconds, by the device's clock.
  virtual double run(Queue& queue) = 0;
};

/// A `__device__` or `__constant__` variable, which a queue's copies can reach.
struct Variable {
  void* address = nullptr;
  size_t size = 0;
  bool is_read_only = false;  ///< Kernels cannot write it: it is `__constant__` or `const`.
};

/// An image on a device, with variables of its own. Any thread may call any member. Destroying it waits for
/// its kernel.
class Module {
 public:
  virtual ~Module() = default;
  /// By qualified name: "table", "ns::table". They hold their initial values.
  virtual std::map<std::string, Variable> variables() = 0;
  /// Asked if the image has no parameters.
  virtual std::optional<std::vector<Parameter>> parameters() { return std::nullopt; }
  /// Each argument is the bytes of a checked value, a device address for a buffer. They outlive the call,
  /// unchanged. Throws LaunchError if this kernel cannot have the shape.
  virtual std::unique_ptr<Call> bind(const Shape& shape,
                                     std::span<const std::span<const std::byte>> arguments) = 0;
};

/// A device. It is never destroyed, opens itself on first use, and any thread may call any member.
class Hardware {
 public:
  virtual ~Hardware() = default;
  virtual Compiler& compiler() = 0;
  virtual std::unique_ptr<Module> load(const Image& image) = 0;
  /// The queue of work that names no stream.
  virtual Queue& default_queue() = 0;
  virtual std::unique_ptr<Queue> create_queue() = 0;
  /// Aligned to 128 bytes or more, and never of 0 bytes. Throws OutOfMemory.
  virtual void* allocate(size_t bytes) = 0;
  /// Waits for the work that may use the block.
  virtual void release(void* block) noexcept = 0;
  virtual size_t free_memory() = 0;
  /// Finishes every queue.
  virtual void finish() = 0;

  /// The back end fills in all but the index. One without a UUID is given one.
  DeviceProperties properties;
};

/// Each is called once, and gives nothing if there is no driver. OpenCL's come with GPUs first.
std::vector<std::unique_ptr<Hardware>> find_cuda_devices();
std::vector<std::unique_ptr<Hardware>> find_hip_devices();
std::vector<std::unique_ptr<Hardware>> find_opencl_devices();

}  // namespace crosswarp::executor

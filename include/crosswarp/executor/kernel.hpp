#pragma once

#include <concepts>
#include <crosswarp/executor/arguments.hpp>
#include <crosswarp/executor/cache.hpp>
#include <crosswarp/executor/device.hpp>
#include <crosswarp/executor/dim3.hpp>
#include <crosswarp/executor/internals.hpp>
#include <crosswarp/executor/options.hpp>
#include <crosswarp/executor/text.hpp>
#include <crosswarp/executor/timing.hpp>
#include <crosswarp/export.hpp>
#include <crosswarp/portable_source.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace crosswarp::inline v1 {

/// A launch whose arguments are checked, and whose values are copied, once. One thread uses it at a time.
class CROSSWARP_API PreparedLaunch {
 public:
  explicit PreparedLaunch(std::unique_ptr<executor::Launcher> launcher);
  PreparedLaunch(PreparedLaunch&& other) noexcept;
  PreparedLaunch& operator=(PreparedLaunch&& other) noexcept;
  ~PreparedLaunch();

  /// Copies the host's buffers, runs the kernel, and returns when the results are back.
  KernelTime launch();
  /// Puts the same work on the stream, and does not wait for it.
  void enqueue();
  void operator()() { enqueue(); }
  /// Waits for the stream.
  void synchronize();
  /// Times `runs` launches, after one that warms up. Each starts from the same inputs, and at the end the
  /// host's buffers, the device's and its variables hold what they held before.
  Benchmark benchmark(std::size_t runs);

 private:
  std::unique_ptr<executor::Launcher> launcher_;
};

/// A kernel of a Program, with its template arguments, options and launch shape. It is a value: a copy can be
/// changed by itself. Any number of threads may call its const members, which compile it if need be.
class CROSSWARP_API Kernel {
 public:
  Kernel(std::shared_ptr<executor::ProgramState> program, std::string_view name);
  /// The one kernel of what <crosswarp/ir.hpp> built.
  explicit Kernel(const PortableSource& built);

  // Each step changes the kernel and gives it back: a temporary by value, so that no reference dangles.

  /// Sets the template arguments: integers, booleans, and texts such as those of `type_of`. Types can also go
  /// first, in angle brackets.
  template <class... Types, class... Values>
  Kernel& instantiate(const Values&... values) & {
    std::vector<std::string> texts{type_of<Types>()...};
    (spell(values, texts), ...);
    set_template_arguments(texts);
    return *this;
  }
  template <class... Types, class... Values>
  Kernel instantiate(const Values&... values) && {
    return std::move(instantiate<Types...>(values...));
  }

  /// Compiles for the device, or else for what the options name, or else for the best device. Throws
  /// CompileError.
  Kernel& compile(const Options& options = {}, const std::optional<Device>& device = std::nullopt) &;
  Kernel& compile(const Device& device, const Options& options = {}) & { return compile(options, device); }
  Kernel compile(const Options& options = {}, const std::optional<Device>& device = std::nullopt) && {
    return std::move(compile(options, device));
  }
  Kernel compile(const Device& device, const Options& options = {}) && {
    return std::move(compile(options, device));
  }

  /// `shared_bytes` is the size of the dynamic shared memory.
  Kernel& configure(Dim3 grid, Dim3 block, std::size_t shared_bytes = 0,
                    std::optional<Stream> stream = std::nullopt) &;
  Kernel configure(Dim3 grid, Dim3 block, std::size_t shared_bytes = 0,
                   std::optional<Stream> stream = std::nullopt) && {
    return std::move(configure(grid, block, shared_bytes, std::move(stream)));
  }

  /// Checks the arguments, and runs the kernel as PreparedLaunch::launch does.
  KernelTime launch(ArgumentList arguments, const std::optional<Device>& device = std::nullopt) const;
  template <KernelArgument... Each>
  KernelTime launch(Each&&... each) const {
    return launch(ArgumentList(make_arguments(std::forward<Each>(each)...)));
  }

  /// Puts a launch on the stream. It waits only if an argument is a buffer of the host.
  void enqueue(ArgumentList arguments) const;
  template <KernelArgument... Each>
  void enqueue(Each&&... each) const {
    enqueue(ArgumentList(make_arguments(std::forward<Each>(each)...)));
  }

  [[nodiscard]] PreparedLaunch prepare(ArgumentList arguments,
                                       const std::optional<Device>& device = std::nullopt) const;
  template <KernelArgument... Each>
  [[nodiscard]] PreparedLaunch prepare(Each&&... each) const {
    return prepare(ArgumentList(make_arguments(std::forward<Each>(each)...)));
  }

  /// As PreparedLaunch::benchmark.
  Benchmark benchmark(ArgumentList arguments, std::size_t runs,
                      const std::optional<Device>& device = std::nullopt) const {
    return prepare(arguments, device).benchmark(runs);
  }
  Benchmark benchmark(std::size_t runs, ArgumentList arguments) const { return benchmark(arguments, runs); }
  template <KernelArgument... Each>
  Benchmark benchmark(std::size_t runs, Each&&... each) const {
    return prepare(std::forward<Each>(each)...).benchmark(runs);
  }

  /// Sets a `__device__` or `__constant__` variable: to a value of its size, or its start to a range.
  template <class T>
  void write(std::string_view variable, const T& value) const {
    if constexpr (PlainRange<const T&>) {
      write_bytes(variable, std::as_bytes(std::span(value)), false);
    } else {
      static_assert(std::is_trivially_copyable_v<T>, "a device gets the bytes of a value");
      write_bytes(variable, std::as_bytes(std::span(&value, 1)), true);
    }
  }
  /// The variable, which has the size of T.
  template <class T>
  [[nodiscard]] T read(std::string_view variable) const {
    static_assert(std::is_trivially_copyable_v<T>, "a device gives the bytes of a value");
    T value{};
    read_bytes(variable, std::as_writable_bytes(std::span(&value, 1)), true);
    return value;
  }
  /// Fills the range from the variable's start.
  template <PlainRange Range>
  void read(std::string_view variable, Range&& range) const {
    read_bytes(variable, std::as_writable_bytes(std::span(range)), false);
  }

  /// With its template arguments: "fill<int, 5>".
  [[nodiscard]] std::string name() const;
  /// The name in the compiled code.
  [[nodiscard]] std::string symbol() const;
  [[nodiscard]] Backend backend() const;
  /// Throws DeviceError if it is compiled for a kind of GPU that this machine lacks.
  [[nodiscard]] Device device() const;
  /// Nothing if the back end does not reveal them.
  [[nodiscard]] std::optional<std::vector<Parameter>> parameters() const;
  [[nodiscard]] CodeOrigin origin() const;
  /// The compiler's warnings, also when the code came from the cache.
  [[nodiscard]] std::string log() const;
  /// PTX, or OpenCL C; empty on HIP.
  [[nodiscard]] std::string code() const;
  /// A cubin, an AMD code object, or an OpenCL driver's binary.
  [[nodiscard]] std::string binary() const;
  /// Empty on other back ends than CUDA.
  [[nodiscard]] std::string ptx() const { return backend() == Backend::cuda ? code() : std::string(); }
  [[nodiscard]] std::string cubin() const { return backend() == Backend::cuda ? binary() : std::string(); }

 private:
  template <class T>
  static void spell(const T& value, std::vector<std::string>& texts) {
    if constexpr (std::convertible_to<const T&, std::string_view>) {
      texts.emplace_back(std::string_view(value));
    } else if constexpr (std::ranges::range<T>) {
      for (const auto& each : value) spell(each, texts);
    } else if constexpr (std::same_as<T, bool>) {
      texts.emplace_back(value ? "true" : "false");
    } else if constexpr (std::is_enum_v<T>) {
      texts.push_back('(' + type_of<T>() + ')' +
                      std::to_string(static_cast<std::underlying_type_t<T>>(value)));
    } else {
      static_assert(std::is_integral_v<T>, "a template argument is an integer, a boolean or a text");
      texts.push_back(std::to_string(value));
    }
  }

  void set_template_arguments(const std::vector<std::string>& texts);
  void write_bytes(std::string_view variable, std::span<const std::byte> bytes, bool is_whole) const;
  void read_bytes(std::string_view variable, std::span<std::byte> bytes, bool is_whole) const;
  [[nodiscard]] std::unique_ptr<executor::Launcher> launcher(ArgumentList arguments,
                                                             const std::optional<Device>& device) const;

  std::shared_ptr<executor::CompiledKernel> compiled_;
  std::optional<Dim3> grid_;
  Dim3 block_;
  std::size_t shared_bytes_ = 0;
  std::optional<Stream> stream_;
};

}  // namespace crosswarp::inline v1

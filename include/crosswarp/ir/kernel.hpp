#pragma once

#include <crosswarp/ir/memory.hpp>
#include <crosswarp/portable_source.hpp>
#include <filesystem>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

namespace crosswarp::ir {
inline namespace v1 {

namespace detail {

template <class P>
struct Parameter {
  static_assert(sizeof(P) == 0, "a kernel's parameter is a Value<T> or an Array<T>");
};

template <class T>
struct Parameter<Value<T>> {
  static Value<T> declare() { return Value<T>(parameter(kind_of<T>(), false, false)); }
};

template <class T>
struct Parameter<Array<T>> {
  static Array<T> declare() {
    return Array<T>(parameter(kind_of<std::remove_const_t<T>>(), true, std::is_const_v<T>));
  }
};

}  // namespace detail

/// Kernels that are printed together. It never changes, so it is cheap to copy and threads may share it.
class CROSSWARP_API Library {
 public:
  /// All of their kernels. Throws NameError if two have one name.
  Library(std::initializer_list<Library> parts);
  explicit Library(const std::vector<Library>& parts);

  /// For nvcc or NVRTC. Kernels are `extern "C"`.
  [[nodiscard]] std::string cuda() const;
  /// For hipcc or hipRTC, and wavefronts of 32 or 64 lanes. Kernels are `extern "C"`.
  [[nodiscard]] std::string hip() const;
  /// Needs no header. Build it with `-cl-std=CL3.0`.
  [[nodiscard]] std::string opencl() const;
  /// The root of a crate, which depends on the crate `crosswarp`.
  [[nodiscard]] std::string rust() const;

  /// Writes a Cargo package of this name: `rust()`, its build script, and the crate `crosswarp`. In a package
  /// that it wrote before, the manifest and the build script are kept. It refuses any other package.
  void write_rust_package(const std::filesystem::path& folder, std::string_view name = "kernels") const;

  /// For the executor's `Program` and `Kernel`.
  operator PortableSource() const;

 protected:
  Library(std::string_view name, const std::vector<std::string>& parameters, const detail::Steps& body);

 private:
  std::vector<std::shared_ptr<const detail::Definition>> kernels_;
};

/// One kernel. Making it runs the body, and throws BuildError if that is no valid kernel.
class BuiltKernel : public Library {
 public:
  /// The body takes a `Value<T>` or an `Array<T>` for each of the named parameters.
  template <class Body>
  BuiltKernel(std::string_view name, const std::vector<std::string>& parameters, const Body& body)
      : Library(name, parameters, [&] { run(body, static_cast<decltype(std::function{body})*>(nullptr)); }) {}

 private:
  template <class Body, class Result, class... Ps>
  static void run(const Body& body, std::function<Result(Ps...)>* /*signature*/) {
    static_assert(std::is_void_v<Result>, "a kernel returns nothing");
    // Braces evaluate from left to right.
    std::tuple<std::remove_cvref_t<Ps>...> arguments{
        detail::Parameter<std::remove_cvref_t<Ps>>::declare()...};
    std::apply(body, arguments);
  }
};

}  // namespace v1
}  // namespace crosswarp::ir

// What the executor and the translator tell each other. They are two processes, so that no program that uses
// the executor has LLVM in it: `crosswarp translate-kernel ORDER_FILE REPLY_FILE`.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace crosswarp::run_time {

constexpr const char* command_name = "translate-kernel";

struct File {
  std::string name;
  std::string text;

  static auto fields(auto& self) { return std::tie(self.name, self.text); }
};

/// One kernel of a source, as NVRTC would be asked for it.
struct Order {
  File source;
  std::vector<File> headers;
  std::string expression;           ///< "fill<int, 5>".
  std::vector<std::string> macros;  ///< "-DNAME=VALUE" and "-UNAME".
  std::vector<std::string> include_paths;
  std::vector<std::string> pre_includes;
  std::string standard;
  int architecture = 0;  ///< As `__CUDA_ARCH__` has it; 0 for the default.
  bool is_fast_math = false;
  bool may_fuse = true;

  static auto fields(auto& self) {
    return std::tie(self.source, self.headers, self.expression, self.macros, self.include_paths,
                    self.pre_includes, self.standard, self.architecture, self.is_fast_math, self.may_fuse);
  }
};

struct Shape {
  enum class Kind : std::uint8_t { unknown, integer, floating, pointer, other };

  Kind kind = Kind::unknown;
  std::uint64_t size = 0;

  static auto fields(auto& self) { return std::tie(self.kind, self.size); }
};

struct Parameter {
  Shape shape;
  Shape pointee;
  std::string type;

  static auto fields(auto& self) { return std::tie(self.shape, self.pointee, self.type); }
};

/// As emit::opencl::Kernel.
struct Kernel {
  std::string name;
  std::vector<Parameter> parameters;
  std::vector<std::string> variables;
  bool takes_status = false;
  bool takes_dynamic_shared = false;
  bool uses_warps = false;
  bool uses_doubles = false;
  bool prints = false;
  bool follows_stored_pointers = false;
  unsigned most_threads = 0;
  unsigned least_blocks = 0;

  static auto fields(auto& self) {
    return std::tie(self.name, self.parameters, self.variables, self.takes_status, self.takes_dynamic_shared,
                    self.uses_warps, self.uses_doubles, self.prints, self.follows_stored_pointers,
                    self.most_threads, self.least_blocks);
  }
};

struct Variable {
  std::string name;         ///< As kernels list it.
  std::string source_name;  ///< Qualified.
  std::uint64_t size = 0;
  std::uint64_t alignment = 1;
  bool is_read_only = false;
  std::string initial_bytes;  ///< Empty if it starts as zeros.

  static auto fields(auto& self) {
    return std::tie(self.name, self.source_name, self.size, self.alignment, self.is_read_only,
                    self.initial_bytes);
  }
};

/// What it takes to run a text of OpenCL C.
struct Listing {
  Kernel kernel;
  Kernel initializer;  ///< It has no name if the variables need none.
  std::vector<Variable> variables;
  std::string options;  ///< For OpenCL's compiler.

  static auto fields(auto& self) {
    return std::tie(self.kernel, self.initializer, self.variables, self.options);
  }
};

struct Reply {
  enum class Outcome : std::uint8_t { translated, has_errors, no_such_kernel };

  Outcome outcome = Outcome::has_errors;
  std::string log;
  std::string code;  ///< It includes the headers of runtime/opencl/kernel.
  Listing listing;

  static auto fields(auto& self) { return std::tie(self.outcome, self.log, self.code, self.listing); }
};

// Both sides run on one machine, so a number is its own bytes. A list follows its length.

template <typename T>
void encode_into(std::string& bytes, const T& value) {
  if constexpr (std::is_scalar_v<T>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    encode_into(bytes, value.size());
    bytes += value;
  } else if constexpr (requires { value.begin(); }) {
    encode_into(bytes, value.size());
    for (const auto& element : value) encode_into(bytes, element);
  } else {
    std::apply([&](const auto&... field) { (encode_into(bytes, field), ...); }, T::fields(value));
  }
}

inline std::string_view take_bytes(std::string_view& bytes, size_t count) {
  if (count > bytes.size())
    throw std::runtime_error("the translator and the library are of different versions");
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

template <typename T>
T decode_from(std::string_view& bytes) {
  T value{};
  if constexpr (std::is_scalar_v<T>) {
    take_bytes(bytes, sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = take_bytes(bytes, decode_from<size_t>(bytes));
  } else if constexpr (requires { value.begin(); }) {
    for (auto left = decode_from<size_t>(bytes); left > 0; --left)
      value.push_back(decode_from<typename T::value_type>(bytes));
  } else {
    std::apply([&]<typename... Field>(Field&... field) { ((field = decode_from<Field>(bytes)), ...); },
               T::fields(value));
  }
  return value;
}

template <typename T>
std::string encode(const T& value) {
  std::string bytes;
  encode_into(bytes, value);
  return bytes;
}

/// Throws if the bytes end too soon.
template <typename T>
T decode(std::string_view bytes) {
  return decode_from<T>(bytes);
}

}  // namespace crosswarp::run_time

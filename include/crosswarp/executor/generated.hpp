// How a kernel that was not written as CUDA text, such as one from <crosswarp/ir.hpp>, reaches the executor.
// Nothing here needs a library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace crosswarp::inline v1 {

enum class Backend : std::uint8_t { cuda, hip, opencl };

/// As much of a type as the check of arguments needs. `other` is a struct, a vector or a half.
enum class TypeKind : std::uint8_t { unknown, integer, floating, pointer, other };

struct TypeShape {
  TypeKind kind = TypeKind::unknown;
  std::size_t size = 0;

  bool operator==(const TypeShape&) const = default;
};

/// One of a kernel's parameters.
struct Parameter {
  TypeShape shape;
  TypeShape pointee;  ///< Of a pointer.
  std::string type;   ///< As the source spells it, for messages; may be empty.
};

/// A kernel in one back end's language. Its symbol is its name: in CUDA and HIP it is `extern "C"`.
struct GeneratedCode {
  std::string source;
  std::map<std::string, std::string> headers;  ///< By the names that it includes them under.
  std::vector<std::string> flags;              ///< For the back end's own compiler.

  /// What an OpenCL launch must know. The status block and then the dynamic shared memory follow the kernel's
  /// own parameters.
  struct OpenCl {
    std::string symbol;  ///< If OpenCL C does not allow the kernel's name.
    bool takes_status = false;
    bool takes_dynamic_shared = false;
    bool uses_warps = false;
    bool has_native_warps = false;  ///< Its warps are the device's sub-groups, of whatever width.
    bool uses_doubles = false;
    bool prints = false;
    bool follows_stored_pointers = false;
  } opencl;
};

struct GeneratedKernel {
  std::string name;
  std::vector<Parameter> parameters;
  /// Owns what it prints from, and may be called on any thread.
  std::function<GeneratedCode(Backend)> print;
};

}  // namespace crosswarp::inline v1

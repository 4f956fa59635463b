#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "frontend/span.hpp"

/// What a target needs to know if it keeps the text of device code, and its compiler knows nothing of CUDA.
/// Functions and variables go by their qualified names, which overloads and instantiations share.
namespace crosswarp::frontend::sycl {

/// The body of a function or a lambda.
struct Body {
  Span text;
  std::string function;
  bool runs_on_host = false;
  bool runs_on_device = false;
  bool takes_declarations = false;  ///< Its brace is written here, and it is not constexpr.

  auto operator<=>(const Body&) const = default;
};

enum class Storage : std::uint8_t { device, managed, shared, dynamic_shared };

/// A variable that all threads of a grid or a block name, apart from a function's own `__shared__` ones.
struct DeviceVariable {
  std::string name;
  Storage storage = Storage::device;
  bool is_local = false;  ///< A function's static variable.
  bool is_table = false;  ///< It has a value, and could be declared const.

  auto operator<=>(const DeviceVariable&) const = default;
};

struct VariableDefinition {
  DeviceVariable variable;
  Span text;  ///< From the first specifier to the end of the statement.
  bool is_const = false;
  bool is_external = false;  ///< It has external linkage, and does not say `extern`.
  bool is_template = false;
  bool holds_address = false;  ///< Its initial value does.

  auto operator<=>(const VariableDefinition&) const = default;
};

struct VariableUse {
  Span text;  ///< Of the macro that makes the name, if it is pasted.
  DeviceVariable variable;
  bool is_pasted = false;

  auto operator<=>(const VariableUse&) const = default;
};

struct KernelLaunch {
  enum class Callee : std::uint8_t { function, overloads, pointer };
  unsigned offset = 0;  ///< Of `<<<`.
  Callee callee = Callee::function;
  std::string kernel;

  auto operator<=>(const KernelLaunch&) const = default;
};

/// An expression that needs a cast to `type` spelled out.
struct Cast {
  enum class From : std::uint8_t { value, list, zero, real, real_to_narrow };
  /// How the text can name the type, which in a template or a macro may be another one each time.
  enum class Target : std::uint8_t {
    fixed,
    varying,  ///< `type` names each of them, and it need not be an integer.
    place,    ///< `text` is the left side of an assignment, which has it.
  };
  Span text;
  std::string type;
  From from = From::value;
  Target target = Target::fixed;

  auto operator<=>(const Cast&) const = default;
};

/// What only CUDA's device code can do. It matters if a kernel reaches the function.
struct Obstacle {
  enum class Kind : std::uint8_t {
    recursion,
    indirect_call,
    virtual_call,
    allocation,
    clock,
    grid_barrier,
    wide_type,
    computed_format,
    starred_format,
    jump_past_shared,
    host_only_copy,
    overloaded_reference,
  };
  unsigned offset = 0;
  Kind kind = Kind::recursion;
  std::string function;  ///< Empty if it matters anyway.

  auto operator<=>(const Obstacle&) const = default;
};

struct FileFacts {
  std::set<Body> bodies;
  /// Uses such as `threadIdx.x`, and whether any expansion computes something else from 64 bits than from 32.
  std::map<unsigned, bool> index_width_matters;
  /// Calls such as `sqrtf(x)`, and whether any expansion is in host code or converts an argument.
  std::map<unsigned, bool> math_needs_c_library;
  std::set<unsigned> device_calls;  ///< The names in calls of `printf` and `clock`.
  std::set<VariableDefinition> variables;
  std::set<VariableUse> variable_uses;
  std::set<unsigned> global_shared_keywords;
  NameSet local_names;                   ///< Of the variables that device functions declare.
  std::map<unsigned, NameSet> captures;  ///< The `__shared__` variables that a lambda uses, by its `]`.
  std::set<KernelLaunch> launches;
  /// Kernels' parameters that only the host can copy or destroy, by their names or else the next token.
  std::set<unsigned> bytewise_parameters;
  std::set<Cast> casts;
  /// The declarations of device functions that other units could call, by where a specifier can go.
  std::set<std::pair<unsigned, std::string>> linkable_functions;
  std::set<Obstacle> obstacles;

  void merge(const FileFacts& other);
};

struct DeviceFunction {
  NameSet callees;
  bool is_kernel = false;
  bool uses_warps = false;
  bool uses_shared = false;
  bool uses_volatile = false;
};

struct UnitFacts {
  std::map<std::string, DeviceFunction, std::less<>> functions;
  NameSet imported;  ///< The functions that it launches, or calls on the device, and does not define.
  NameSet addressed_kernels;  ///< Those whose address may be launched.
  NameSet kernels_with_rows;  ///< Those whose blocks may have several rows that are not whole warps.
  /// For each kernel that it defines, an expression for the address of each function of that name.
  std::map<std::string, NameSet, std::less<>> kernel_addresses;
  NameSet
      exposed_variables;  ///< Those that may be written, have their address used, or are declared `extern`.
};

/// Whether the function of CUDA's makes lanes of a warp work together.
bool is_warp_function(std::string_view name);

}  // namespace crosswarp::frontend::sycl

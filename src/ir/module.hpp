#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "ir/statement.hpp"

/// A typed, structured form of device code, at the level of C. docs/ir.md describes it.
///
/// Nodes refer to one another by address. Names are identifiers, for readers: they may repeat, or be a
/// target's keywords, and a printer makes them unique.
namespace crosswarp::ir {

enum class Storage : std::uint8_t {
  local,           ///< A parameter, or one with a `Declare`.
  shared,          ///< One for each block. It has a `Declare` if it was written inside a function.
  dynamic_shared,  ///< An array of unknown length. All of them start at the same address.
  device,          ///< One for each device, for as long as the program runs.
  constant,        ///< Likewise, but kernels only read it.
  managed,         ///< One for the host and all devices.
  host,            ///< A global or a static of host code.
};

/// A bound of an array, as the source wrote it: arithmetic on literals, of which some have names.
struct Bound {
  std::uint64_t count = 0;
  Expr written;
};

struct Variable {
  std::string name;
  Type type;
  Storage storage = Storage::local;
  std::uint64_t alignment = 0;  ///< If more than the type's.
  /// Of a device, constant or managed variable: literals, aggregates, strings, and addresses of other such
  /// variables. It is zero if there is none.
  std::optional<Expr> initial_value;
  /// Whether the host can name the variable, and so read or write it. A constant that it cannot never
  /// changes.
  bool is_host_visible = false;
  /// Whether the initial value holds an address or a pointer to a function, so that the host's copy will not
  /// do.
  bool differs_from_host = false;
  bool is_external = false;  ///< The C library defines it, under this name: `stderr`.
  std::string comment;
  Location location;
  std::vector<Bound> bounds;  ///< For readers, from the outermost. They count only while the type has them.
};

struct Function {
  enum class Inlining : std::uint8_t { automatic, always, never };

  std::string name;
  std::vector<Variable*> parameters;
  Type result;
  Block body;
  bool is_kernel = false;
  /// It runs on the host. A function for both sides is there twice, and neither side calls the other's.
  bool is_host = false;
  /// A function of the host with no body: the C library or CUDA's runtime defines it, under this name.
  bool is_external = false;
  bool is_variadic = false;  ///< Only an external one. Further arguments are promoted as in C.
  bool is_library = false;   ///< From crosswarp's or C++'s library, not from the user.
  Inlining inlining = Inlining::automatic;
  unsigned most_threads = 0;  ///< From `__launch_bounds__`; 0 if not given.
  unsigned least_blocks = 0;
  std::string comment;
  Location location;
};

/// Owns all that its nodes refer to. Lists keep addresses stable.
struct Module {
  Module() = default;
  Module(Module&&) = default;
  Module& operator=(Module&&) = default;

  Variable& add_local(std::string name, Type type) {
    return locals.emplace_back(Variable{.name = std::move(name), .type = std::move(type)});
  }

  std::list<Record> records;      ///< Each follows those that it holds by value.
  std::list<Variable> globals;    ///< Those that no function declares.
  std::list<Variable> locals;     ///< Parameters, and those that have a `Declare`.
  std::list<Function> functions;  ///< In the order of the source.
  std::string comment;            ///< The one that opens the source file.
  bool is_fast_math = false;
  bool may_fuse = true;  ///< Whether a multiplication and an addition may be rounded as one.
};

}  // namespace crosswarp::ir

#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "frontend/parse.hpp"
#include "ir/module.hpp"
#include "lower/host_view.hpp"

namespace crosswarp::lower {

/// What one unit is parsed with.
struct Additions {
  frontend::Substitutes substitutes;
  std::set<std::string> library_headers;

  bool operator==(const Additions&) const = default;
};

struct Request {
  /// One unit, or all those whose device code is linked together.
  std::vector<project::Unit> units;
  /// Texts to parse in place of files. They may differ in length, but keep the numbers of lines.
  frontend::Substitutes substitutes;
  /// The headers of `runtime/portable` that define the CUDA functions in use.
  std::set<std::string> library_headers;
  /// Whether to lower `main` too, and all that it reaches. `units` are then all of the program's.
  bool includes_host = false;
  /// For a host that is not in the units: the name of a global pointer to the one kernel that is wanted. That
  /// host may name every variable.
  std::string kernel_pointer;
  /// The numbers of the units that have nothing for the device, and so are not parsed for it.
  std::set<size_t> host_only;
  /// The numbers of the units whose host functions change nothing for the device, so that Clang may skip
  /// them.
  std::set<size_t> host_apart;
  /// For each unit, if not empty: what it has besides `substitutes` and `library_headers`.
  std::vector<Additions> additions;
};

struct Result {
  /// Every kernel, and all that kernels reach. A kernel that cannot be lowered is left out.
  ir::Module module;
  std::vector<HostView> host_views;  ///< One for each unit.
  std::vector<Diagnostic> diagnostics;
  /// With `includes_host`, one of these: `main`, or the first construct that is beyond C's style, in which
  /// case the module has no host code.
  ir::Function* main = nullptr;
  std::optional<Diagnostic> host_obstacle;
  ir::Module discarded;  ///< What was left out, kept because the views may point to it.
};

/// Parses the units for the device, and turns their kernels into IR. Safe to call from several threads.
Result lower(const Request& request);

struct Task {
  const Request* request = nullptr;
  std::function<void(Result)> take;  ///< Called on any thread.
};

/// Gives each task what `lower` would. Those that have a unit in common share its parse.
void lower_together(const std::vector<Task>& tasks, unsigned jobs);

}  // namespace crosswarp::lower

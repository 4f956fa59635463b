#pragma once

#include <functional>
#include <map>
#include <set>

#include "ir/passes/call_graph.hpp"

namespace crosswarp::ir::convergence {

/// The most that code does with a variable, or with what a pointer points at.
enum class Access : std::uint8_t { reads, writes, escapes };

/// The locals that a thread may touch although it only follows the others.
struct Permissions {
  std::function<bool(const Variable&)> may_read;
  std::function<bool(const Variable&)> may_write;
  /// Whether the variable is a pointer that is known to point at such a local.
  std::function<bool(const Variable&)> may_follow;
};

/// What the call graph says about functions, worked out on demand.
class Traits {
 public:
  void add(const Module& module);

  [[nodiscard]] bool reaches_barrier(const Function& function) const {
    return with_barrier_.contains(&function);
  }
  /// Whether the node itself is a barrier, or a call that may reach one.
  bool is_meeting(const Expr& node);
  bool has_barrier(const Expr& expression);
  bool has_barrier(const Stmt& statement);
  bool has_barrier(const Block& block);
  /// Whether it does nothing but wait at barriers.
  bool only_waits(const Function& function);
  bool only_waits(const Stmt& statement);

  Access access_through(const Function& function, size_t parameter);
  /// Whether the local may change through a pointer that is not in sight.
  bool escapes(const Function& function, const Variable& variable);

  /// Whether any thread can evaluate it, whatever its values, with no fault and no effect on other memory.
  bool is_harmless(const Expr& expression, const Permissions& permissions);
  /// Likewise of a call, given that its pointer arguments may be followed, or not.
  bool is_harmless(const Function& function, bool follows_parameters);

 private:
  struct Accesses {
    std::map<const Variable*, Access> variables;
    std::map<const Variable*, Access> pointees;
    bool is_complete = false;
  };
  const Accesses& accesses_of(const Function& function);
  void note_value(const Expr& value, Access through, Accesses& found);
  void note_place(const Expr& place, Access access, Accesses& found);

  bool is_harmless_call(const Expr& call, const Permissions& permissions);
  bool has_harmless_address(const Expr& place, const Permissions& permissions);

  FunctionSet with_barrier_;
  std::map<const Function*, bool> only_waits_;
  std::map<const Function*, Accesses> accesses_;
  std::map<std::pair<const Function*, bool>, bool> harmless_;
};

}  // namespace crosswarp::ir::convergence

#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include "ir/module.hpp"

namespace crosswarp::ir {

using FunctionSet = std::set<const Function*>;

/// Who calls whom, as it was when the graph was made.
class CallGraph {
 public:
  explicit CallGraph(const Module& module);

  /// Those that it calls directly, in the order of the first calls.
  [[nodiscard]] const std::vector<const Function*>& callees(const Function& function) const {
    return callees_.at(&function);
  }
  /// Those that it calls at any depth. They include itself only if it is recursive.
  [[nodiscard]] FunctionSet reached_from(const Function& function) const;
  /// The functions, and their callers at any depth.
  [[nodiscard]] FunctionSet with_callers(const FunctionSet& functions) const;
  /// The functions that evaluate a node which passes the test, and their callers at any depth.
  [[nodiscard]] FunctionSet reaching(const std::function<bool(const Expr&)>& test) const;

 private:
  using Edges = std::map<const Function*, std::vector<const Function*>>;
  static void follow(const Edges& edges, const Function& from, FunctionSet& reached);

  Edges callees_;
  Edges callers_;
};

}  // namespace crosswarp::ir

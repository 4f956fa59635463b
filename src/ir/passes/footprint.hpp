#pragma once

#include <map>

#include "ir/passes/places.hpp"

namespace crosswarp::ir {

/// Memory that code may touch.
struct Region {
  VariableSet variables;
  VariableSet pointers;  ///< It includes what these point to.
  bool is_unbounded = false;

  [[nodiscard]] bool is_indirect() const { return is_unbounded || !pointers.empty(); }
};

struct Footprint {
  Region read;
  Region written;

  Footprint& operator+=(const Footprint& other);
};

/// Finds what expressions read and write, through calls too.
class Footprints {
 public:
  /// Of evaluating the expression. A place is read.
  Footprint of_value(const Expr& value);
  /// Of finding where the place is.
  Footprint of_address(const Expr& place);
  /// What callers can see of a function. Its pointers are parameters.
  const Footprint& summary_of(const Function& function);

  /// Whether the order of the two matters, in a function whose `exposed` variables pointers can reach.
  static bool conflict(const Footprint& one, const Footprint& other, const VariableSet& exposed);

 private:
  void add_value(const Expr& node, Footprint& footprint);
  void add_address(const Expr& place, Footprint& footprint);

  std::map<const Function*, Footprint> summaries_;
};

}  // namespace crosswarp::ir

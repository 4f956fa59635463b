#pragma once

#include <algorithm>

#include "ir/passes/convergence/plan.hpp"
#include "ir/passes/local_facts.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir::convergence {

/// How a function's values spread, in one call.
struct Summary {
  Spread result = Spread::unknown;
  Spread widest = Spread::unknown;
};

class Summaries {
 public:
  explicit Summaries(Traits& of_functions) : traits(of_functions) {}
  Summary of(const Function& function, const std::vector<Spread>& arguments);

  Traits& traits;

 private:
  std::map<std::pair<const Function*, std::vector<Spread>>, Summary> known_;
};

struct Wider {
  Spread operator()(Spread one, Spread other) const { return std::max(one, other); }
};

/// The spread of each local, at one point of a function. One that was never set is uniform.
using Spreads = LocalFacts<Spread, Wider>;

/// Follows the spread of values through a function's expressions. A load from a uniform address is uniform,
/// unless it is volatile: otherwise the program would have a race.
class Values {
 public:
  Values(const Function& function, Summaries& summaries) : function_(function), summaries_(summaries) {}

  /// `control` says how far threads differ in whether they evaluate the expression.
  Spread evaluate(const Expr& expression, Spread control);
  [[nodiscard]] Spread of(const Variable& variable) const;

  struct Call {
    const Expr* node = nullptr;
    std::vector<Spread> arguments;
    Spread control = Spread::uniform;
  };

  Spreads locals;
  VariableSet racing;               ///< Shared variables that faster threads may be changing.
  Spread widest = Spread::uniform;  ///< Of all that was evaluated.
  std::vector<Call> meetings;       ///< Those that were evaluated, for the caller to take.

 private:
  Spread compute(const Expr& expression, Spread control);
  Spread locate(const Expr& place, Spread control);
  Spread load(const Expr& place, Spread control);
  Spread store(const Expr& expression, Spread control);
  Spread choose(const Expr& expression, Spread control);
  Spread call(const Expr& expression, Spread control);
  bool widen_pointees(const Expr& pointer, Spread spread);

  const Function& function_;
  Summaries& summaries_;
};

}  // namespace crosswarp::ir::convergence

#include <algorithm>
#include <set>

#include "ir/passes/gotos.hpp"
#include "ir/passes/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::ir {
namespace {

class JumpSurvey {
 public:
  explicit JumpSurvey(const Block& body) { visit(body); }

  [[nodiscard]] bool may_enter_loop() const { return enters_block_ || (goes_back_ && passed_.size() > 1); }

 private:
  void visit(const Block& block) {
    const size_t outer = around_.size();
    for (const Stmt& statement : block) {
      if (const auto* label = statement.as<Label>()) around_.push_back(label->name);
    }
    for (const Stmt& statement : block) {
      if (const auto* label = statement.as<Label>()) passed_.insert(label->name);
      if (const auto* jump = statement.as<Goto>()) {
        enters_block_ |= std::ranges::count(around_, jump->label) == 0;
        goes_back_ |= passed_.contains(jump->label);
      }
      for_each_block(statement, [&](const Block& inner) { visit(inner); });
    }
    around_.resize(outer);
  }

  std::vector<std::string> around_;  ///< The labels of the blocks that hold the statement.
  std::set<std::string> passed_;
  bool enters_block_ = false;
  bool goes_back_ = false;
};

}  // namespace

bool may_be_irreducible(const Function& function) { return JumpSurvey(function.body).may_enter_loop(); }

void make_reducible(Module& module) {
  for (Function& function : module.functions) {
    if (may_be_irreducible(function)) structure_gotos(module, function);
  }
}

}  // namespace crosswarp::ir

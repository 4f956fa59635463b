// f((temporary = g(), &temporary)); becomes two statements, and (temporary = g(), temporary) becomes g().
#include <algorithm>
#include <utility>

#include "ir/make.hpp"
#include "lower/finish/accesses.hpp"
#include "lower/finish/finish.hpp"

namespace crosswarp::lower {
namespace {

void pass_comment(ir::Stmt& from, ir::Stmt& to) {
  if (to.comment.empty()) to.comment = std::exchange(from.comment, "");
  to.follows_blank_line |= std::exchange(from.follows_blank_line, false);
}

class TemporaryTidier {
 public:
  TemporaryTidier(const Program& program, ir::Purity& purity)
      : temporaries_(program.temporaries), purity_(purity) {}

  void run(ir::Function& function) {
    for_each_access(function.body, [&](ir::Expr& node, bool is_read) {
      if (is_read && node.op == ir::Op::dereference && !node.type.is_volatile)
        node = read_through(std::move(node.operands[0]));
    });
    ir::for_each_expression(function.body, [&](const ir::Expr& node) { ++uses_[node.variable]; });
    addressed_ = ir::exposed_variables(function.body);
    ir::for_each_expression(function.body, [&](ir::Expr& node) { skip_temporary(node); });
    tidy(function.body);
  }

 private:
  const ir::Variable* assigned_temporary(const ir::Expr& node) const {
    return node.op == ir::Op::assign && temporaries_.contains(node.operands[0].variable)
               ? node.operands[0].variable
               : nullptr;
  }

  void skip_temporary(ir::Expr& node) {
    if (node.op != ir::Op::sequence || node.operands.size() < 2) return;
    std::vector<ir::Expr>& steps = node.operands;
    const ir::Variable* kept = assigned_temporary(steps.end()[-2]);
    if (kept == nullptr || kept != steps.back().variable || uses_[kept] != 2) return;
    uses_[kept] = 0;
    steps.pop_back();
    steps.back() = ir::Expr(std::move(steps.back().operands[1]));
    node = ir::make::sequence(std::move(steps));
  }

  // Whether the step may go ahead of a node that was evaluated before it. The node's operands were asked
  // already.
  bool may_pass(const ir::Expr& step, const ir::Expr& earlier, bool is_read) {
    if (earlier.is_store() || purity_.writes_memory(earlier)) return false;
    const bool reads =
        is_read && (earlier.is_place() || earlier.op == ir::Op::call || earlier.op == ir::Op::intrinsic);
    if (!reads) return true;
    const ir::Variable* variable = variable_of(earlier);
    const bool is_private =
        variable != nullptr && variable->storage == ir::Storage::local && !addressed_.contains(variable);
    return !ir::any_expression(step, [&](const ir::Expr& node) {
      const ir::Variable* target = node.is_store() ? variable_of(node.operands[0]) : nullptr;
      if (is_private) return target == variable;
      return purity_.writes_memory(node) || (node.is_store() && !temporaries_.contains(target));
    });
  }

  /// One statement's way through its expression.
  struct Hoist {
    std::vector<std::pair<const ir::Expr*, bool>> evaluated;  ///< With whether each is read.
    std::vector<ir::Expr> steps;
  };

  void hoist(ir::Expr& node, bool is_read, Hoist& state) {
    while (node.op == ir::Op::sequence && std::ranges::all_of(state.evaluated, [&](const auto& earlier) {
             return may_pass(node.operands[0], *earlier.first, earlier.second);
           })) {
      state.steps.push_back(std::move(node.operands[0]));
      node.operands.erase(node.operands.begin());
      if (node.operands.size() == 1) node = ir::Expr(std::move(node.operands[0]));
    }
    const size_t first = state.evaluated.size();
    for (size_t turn = 0; turn < node.operands.size(); ++turn) {
      const size_t i = node.is_store() ? node.operands.size() - 1 - turn : turn;
      if (always_evaluates(node, i) && node.op != ir::Op::sequence)
        hoist(node.operands[i], !wants_place(node, i, is_read), state);
    }
    if (node.op == ir::Op::dereference && node.operands[0].op == ir::Op::address)
      node = ir::make::dereference(std::move(node.operands[0]));
    state.evaluated.resize(first);
    for_each_access(std::as_const(node), is_read, [&](const ir::Expr& part, bool is_part_read) {
      state.evaluated.emplace_back(&part, is_part_read);
    });
  }

  void append(ir::Block& block, ir::Stmt statement) {
    Hoist state;
    const auto* declaration = statement.as<ir::Declare>();
    if (statement.as<ir::Loop>() == nullptr &&
        (declaration == nullptr || !mentions(statement, *declaration->variable))) {
      ir::for_each_root(statement, [&](ir::Expr& root) {
        if (ir::any_expression(root, [](const ir::Expr& node) { return node.op == ir::Op::sequence; }))
          hoist(root, true, state);
      });
    }
    for (ir::Expr& step : state.steps) {
      ir::Stmt first{ir::Evaluate{std::move(step)}, statement.location};
      pass_comment(statement, first);
      append(block, std::move(first));
    }
    const auto* evaluation = statement.as<ir::Evaluate>();
    if (evaluation == nullptr || ir::has_effects(evaluation->expression))
      block.push_back(std::move(statement));
  }

  // Returns whether the declaration is no longer needed where it stands.
  bool merge_declaration(ir::Block::iterator at, ir::Block::iterator end) {
    const auto* declaration = at->as<ir::Declare>();
    if (declaration == nullptr || declaration->value || !temporaries_.contains(declaration->variable))
      return false;
    const auto use = std::find_if(
        at + 1, end, [&](const ir::Stmt& later) { return mentions(later, *declaration->variable); });
    if (use == end) return uses_[declaration->variable] == 0;
    auto* evaluation = use->as<ir::Evaluate>();
    if (evaluation == nullptr || assigned_temporary(evaluation->expression) != declaration->variable)
      return false;
    ir::Expr value = std::move(evaluation->expression.operands[1]);
    use->node = ir::Declare{declaration->variable, std::move(value)};
    return true;
  }

  void tidy(ir::Block& block) {
    ir::Block all;
    for (ir::Stmt& statement : block) {
      ir::for_each_block(statement, [&](ir::Block& inner) { tidy(inner); });
      append(all, std::move(statement));
    }
    block.clear();
    for (auto at = all.begin(); at != all.end(); ++at) {
      if (!merge_declaration(at, all.end())) {
        block.push_back(std::move(*at));
      } else if (at + 1 != all.end()) {
        pass_comment(*at, at[1]);
      }
    }
  }

  const std::set<const ir::Variable*>& temporaries_;
  ir::Purity& purity_;
  std::map<const ir::Variable*, unsigned> uses_;
  ir::VariableSet addressed_;
};

}  // namespace

void tidy_temporaries(Program& program) {
  ir::Purity purity;
  for (ir::Function& function : program.module.functions) TemporaryTidier(program, purity).run(function);
}

}  // namespace crosswarp::lower

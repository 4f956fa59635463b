#include <algorithm>

#include "builder/passes.hpp"
#include "builder/warps.hpp"
#include "ir/make.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::builder {
namespace {

using ir::Block;
using ir::Expr;
using ir::Stmt;

/// Whether it holds such a jump. Only a return leaves a loop that the statement holds.
template <class Jump>
bool holds(const Stmt& statement) {
  bool found = statement.as<Jump>() != nullptr;
  if (statement.as<ir::Loop>() != nullptr && !std::is_same_v<Jump, ir::Return>) return false;
  for_each_block(statement,
                 [&](const Block& inner) { found = found || std::ranges::any_of(inner, holds<Jump>); });
  return found;
}

Expr negated(Expr condition) { return ir::make::unary(ir::Op::logical_not, std::move(condition)); }

Stmt raised(ir::Variable& flag) {
  return ir::make::evaluate(ir::make::assign(ir::make::use(flag), ir::make::boolean(true)));
}

/// Makes `break` and `continue` raise flags, under which the rest of the turn is skipped.
void flag_jumps(Block& block, ir::Variable& skips, ir::Variable& leaves) {
  const auto jumper = std::ranges::find_if(
      block, [](const Stmt& one) { return holds<ir::Break>(one) || holds<ir::Continue>(one); });
  if (jumper == block.end()) return;
  Block rest(std::make_move_iterator(jumper + 1), std::make_move_iterator(block.end()));
  block.erase(jumper + 1, block.end());
  if (block.back().as<ir::If>() != nullptr) {
    for_each_block(block.back(), [&](Block& arm) { flag_jumps(arm, skips, leaves); });
  } else {
    const bool breaks = block.back().as<ir::Break>() != nullptr;
    block.back() = raised(skips);
    if (breaks) block.push_back(raised(leaves));
  }
  if (rest.empty()) return;
  flag_jumps(rest, skips, leaves);
  block.push_back({ir::If{negated(ir::make::use(skips)), std::move(rest)}});
}

class LaneTracker {
 public:
  explicit LaneTracker(Recorder& recorder)
      : module_(recorder.module()), warps_(*recorder.warp_width), placeholder_(*recorder.lanes) {}

  void run(ir::Function& kernel) {
    uniform_.insert(kernel.parameters.begin(), kernel.parameters.end());
    Block opening;
    ir::Variable& lanes =
        declare("lanes", ballot(warps_.every_lane().expression, ir::make::boolean(true)), opening);
    track(kernel.body, lanes, false);
    kernel.body.insert(kernel.body.begin(), opening.begin(), opening.end());
  }

 private:
  [[nodiscard]] Expr ballot(Expr lanes, Expr predicate) const {
    return warps_.ballot({std::move(lanes), warps_.mask_kind()}, {std::move(predicate), bool_kind})
        .expression;
  }

  ir::Variable& declare(std::string name, Expr value, Block& block) {
    ir::Variable& variable = module_.add_local(std::move(name), ir::with_const(value.type, true));
    block.push_back(ir::make::declare(variable, std::move(value)));
    return variable;
  }

  void keep_only(ir::Variable& lanes, Expr predicate, Block& block) const {
    lanes.type.is_const = false;
    block.push_back(ir::make::evaluate(
        ir::make::assign(ir::make::use(lanes), ballot(ir::make::use(lanes), std::move(predicate)))));
  }

  [[nodiscard]] bool needs_lanes(const Stmt& statement) const {
    return ir::mentions(statement, placeholder_);
  }

  /// Whether all lanes that evaluate it together get one value.
  [[nodiscard]] bool is_uniform(const Expr& value) const {
    return !ir::any_expression(value, [&](const Expr& node) {
      return node.op == ir::Op::subscript || node.op == ir::Op::call ||
             (node.op == ir::Op::variable && !uniform_.contains(node.variable)) ||
             (node.op == ir::Op::intrinsic && effect_of(node.intrinsic) != ir::Effect::none);
    });
  }

  /// In a loop's body, `lanes` must be right at the end too.
  void track(Block& block, ir::Variable& lanes, bool is_loop_body) {
    size_t needed_until = block.size();
    while (!is_loop_body && needed_until > 0 && !needs_lanes(block[needed_until - 1])) --needed_until;

    Block tracked;
    for (size_t i = 0; i < block.size(); ++i) {
      Stmt& statement = block[i];
      const bool is_followed = is_loop_body || i + 1 < needed_until;
      const bool is_exit = is_guarded<ir::Break>(statement) || is_guarded<ir::Return>(statement);
      const bool may_return =
          !is_exit && statement.as<ir::Return>() == nullptr && holds<ir::Return>(statement);
      if (!is_exit) {
        track(statement, lanes, tracked);
      } else if (const Expr& leaves = statement.as<ir::If>()->condition; is_followed && !is_uniform(leaves)) {
        keep_only(lanes, negated(leaves), tracked);
      }
      tracked.push_back(std::move(statement));
      if (may_return && is_followed) keep_only(lanes, ir::make::boolean(true), tracked);
    }
    block = std::move(tracked);
  }

  void track(Stmt& statement, ir::Variable& lanes, Block& before) {
    const auto* declaration = statement.as<ir::Declare>();
    if (declaration != nullptr && declaration->variable->type.is_const && is_uniform(*declaration->value))
      uniform_.insert(declaration->variable);
    if (!needs_lanes(statement)) return;
    if (auto* branch = statement.as<ir::If>()) return track(*branch, lanes, before);
    if (auto* loop = statement.as<ir::Loop>()) return track(*loop, lanes, before);
    for_each_root(statement, [&](Expr& root) {
      for_each_expression(root, [&](Expr& node) {
        if (node.variable == &placeholder_) node.variable = &lanes;
      });
    });
  }

  void track(ir::If& branch, ir::Variable& lanes, Block& before) {
    if (is_uniform(branch.condition)) {
      track(branch.then_body, lanes, false);
      return track(branch.else_body, lanes, false);
    }
    ir::Variable& taking = declare("then_lanes", ballot(ir::make::use(lanes), branch.condition), before);
    track(branch.then_body, taking, false);
    if (!ir::mentions(branch.else_body, placeholder_)) return;
    const Expr others = ir::make::binary(ir::Op::bit_xor, ir::make::use(lanes), ir::make::use(taking));
    track(branch.else_body, declare("else_lanes", others, before), false);
  }

  void track(ir::Loop& loop, ir::Variable& lanes, Block& before) {
    bring_jumps_to_top(loop.body);
    if (loop.condition && !counts_uniformly(loop)) {
      loop.body.insert(loop.body.begin(), {ir::If{negated(*loop.condition), {Stmt{ir::Break{}}}}});
      loop.condition.reset();
    }
    const bool may_break = std::ranges::any_of(loop.body, holds<ir::Break>);
    track(loop.body, may_break ? declare("loop_lanes", ir::make::use(lanes), before) : lanes, true);
  }

  bool counts_uniformly(const ir::Loop& loop) {
    const ir::Declare& counter = *loop.setup.front().as<ir::Declare>();
    uniform_.insert(counter.variable);
    if (!is_uniform(*counter.value) || !is_uniform(*loop.step)) uniform_.erase(counter.variable);
    return is_uniform(*loop.condition);
  }

  /// Leaves no jump but an `if (condition) break;` of the body itself, where all lanes of the turn can vote.
  void bring_jumps_to_top(Block& body) {
    const auto is_nested_jump = [](const Stmt& one) {
      return holds<ir::Continue>(one) || (holds<ir::Break>(one) && !is_guarded<ir::Break>(one));
    };
    if (std::ranges::none_of(body, is_nested_jump)) return;
    ir::Variable& skips = module_.add_local("skips", ir::Type::boolean());
    ir::Variable& leaves = module_.add_local("leaves", ir::Type::boolean());
    const bool may_break = std::ranges::any_of(body, holds<ir::Break>);
    flag_jumps(body, skips, leaves);
    body.insert(body.begin(), ir::make::declare(skips, ir::make::boolean(false)));
    if (!may_break) return;
    body.insert(body.begin(), ir::make::declare(leaves, ir::make::boolean(false)));
    body.push_back({ir::If{ir::make::use(leaves), {Stmt{ir::Break{}}}}});
  }

  ir::Module& module_;
  Warps warps_;
  const ir::Variable& placeholder_;
  ir::VariableSet uniform_;
};

}  // namespace

void track_lanes(Recorder& recorder) {
  if (recorder.lanes != nullptr) LaneTracker(recorder).run(recorder.kernel());
}

}  // namespace crosswarp::builder

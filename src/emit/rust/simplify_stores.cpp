#include <algorithm>
#include <utility>

#include "emit/rust/prepare.hpp"
#include "ir/make.hpp"
#include "ir/passes/places.hpp"
#include "ir/passes/temporaries.hpp"

namespace crosswarp::emit::rust {
namespace {

using ir::Expr;
using ir::Op;
using Steps = std::vector<Expr>;

bool is_increment(const Expr& node) { return node.op >= Op::pre_increment && node.op <= Op::post_decrement; }
bool is_postfix(const Expr& node) { return node.op == Op::post_increment || node.op == Op::post_decrement; }

Expr as_update(Expr increment) {
  const ir::Type& type = increment.type;
  const bool adds = increment.op == Op::pre_increment || increment.op == Op::post_increment;
  const Op update =
      type.is_pointer() ? (adds ? Op::pointer_add : Op::pointer_subtract) : (adds ? Op::add : Op::subtract);
  Expr one = type.is_floating()
                 ? ir::make::floating(type, 1)
                 : ir::make::integer(type.is_pointer() || type.bits() < 32 ? ir::i32() : type, 1);
  return ir::make::compound_assign(update, std::move(increment.operands[0]), std::move(one));
}

/// Whether finding where the place is may do more than that.
bool finding_has_effects(const Expr& place) {
  if (ir::is_part(place))
    return finding_has_effects(place.operands[0]) ||
           (place.op == Op::subscript && has_effects(place.operands[1]));
  return std::ranges::any_of(place.operands, ir::has_effects);
}

bool changes_variables(const Expr& value) {
  return any_expression(value, [](const Expr& node) {
    return node.is_store() || node.op == Op::call ||
           (node.op == Op::intrinsic && effect_of(node.intrinsic) >= ir::Effect::writes);
  });
}

bool has_operator(const Expr& update) {
  const Expr& place = update.operands[0];
  const bool may_wrap = place.type.is_integer() && !place.type.is_signed() && update.update <= Op::multiply;
  return place.type == update.operands[1].type && !place.type.is_volatile && !may_wrap;
}

class StoreSimplifier {
 public:
  explicit StoreSimplifier(const ir::Function& function) : exposed_(ir::exposed_variables(function.body)) {}

  /// `a[i++] = x` becomes `a[i] = x; i += 1`.
  void postpone_increments(ir::Block& block) const {
    for (size_t i = 0; i < block.size(); ++i) {
      for_each_block(block[i], [&](ir::Block& inner) { postpone_increments(inner); });
      if (block[i].as<ir::Evaluate>() == nullptr && block[i].as<ir::Declare>() == nullptr) continue;
      ir::Block later;
      for_each_root(block[i], [&](Expr& root) {
        if (block[i].as<ir::Declare>() != nullptr || (!is_increment(root) && root.op != Op::sequence))
          take_increments(root, root, later);
      });
      block.insert(block.begin() + static_cast<std::ptrdiff_t>(i) + 1, later.begin(), later.end());
    }
  }

  void simplify(Expr& node, bool is_used, ir::Temporaries& temporaries) const {
    for (size_t i = 0; i < node.operands.size(); ++i) {
      const bool gives_value =
          node.op == Op::sequence ? i + 1 == node.operands.size() : node.is_lazy() && i > 0;
      simplify(
          node.operands[i],
          gives_value ? is_used : node.op != Op::sequence && (node.op != Op::convert || !node.type.is_void()),
          temporaries);
    }
    if (node.is_store()) simplify_store(node, is_used, temporaries);
  }

  /// Moves the steps of inner sequences to the front, where nothing that they pass can tell.
  void lift_steps(Expr& root) {
    Steps steps;
    passed_.clear();
    lift(root, steps);
    steps.push_back(std::move(root));
    root = ir::make::sequence(std::move(steps));
  }

 private:
  /// Whether it is a variable that only its name reaches.
  [[nodiscard]] bool is_private(const Expr& node) const {
    return node.op == Op::variable && node.variable->storage == ir::Storage::local &&
           !node.type.is_volatile && !exposed_.contains(node.variable);
  }

  void take_increments(Expr& node, const Expr& root, ir::Block& later) const {
    const size_t sure = node.is_lazy() ? 1 : node.operands.size();
    for (size_t i = 0; i < sure; ++i) take_increments(node.operands[i], root, later);
    if (!is_postfix(node) || !is_private(node.operands[0])) return;
    int uses = 0;
    for_each_expression(
        root, [&](const Expr& other) { uses += other.variable == node.operands[0].variable ? 1 : 0; });
    if (uses > 1) return;
    Expr counter = node.operands[0];
    later.push_back(ir::make::evaluate(std::exchange(node, std::move(counter))));
  }

  void simplify_store(Expr& node, bool is_used, ir::Temporaries& temporaries) const {
    const bool gives_old_value = is_used && is_postfix(node);
    if (is_increment(node)) node = as_update(std::move(node));
    Expr& place = node.operands[0];
    Expr& value = node.operands[1];
    const bool is_plain = place.op == Op::variable && !place.type.is_volatile;
    Steps steps;
    if (node.op == Op::assign) {
      // A volatile store is a call, which finds the place first.
      const bool is_reordered =
          place.type.is_volatile && (finding_has_effects(place) || changes_variables(value));
      if ((is_used && !is_plain) || is_reordered) temporaries.keep_value(value, steps);
    } else if (is_used || !has_operator(node)) {
      const bool keeps_address = finding_has_effects(place) || (is_used && !is_plain);
      const bool may_change_place =
          changes_variables(value) && (!is_private(place) || ir::mentions(value, *place.variable));
      if (keeps_address || may_change_place) temporaries.keep_value(value, steps);
      if (keeps_address) temporaries.keep_address(place, steps);
    }
    std::optional<Expr> result;
    if (is_used) result = node.op == Op::assign && !is_plain ? value : place;
    if (gives_old_value) temporaries.keep_value(*result, steps);
    steps.push_back(std::move(node));
    if (result) steps.push_back(std::move(*result));
    node = ir::make::sequence(std::move(steps));
  }

  /// Returns whether later steps can still pass the node.
  bool lift(Expr& node, Steps& steps) {
    while (node.op == Op::sequence) {
      if (any_expression(node, [&](const Expr& part) {
            return part.is_store() && passed_.contains(ir::variable_of(part.operands[0]));
          }))
        return false;
      Steps parts = std::move(node.operands);
      node = std::move(parts.back());
      parts.pop_back();
      std::ranges::move(parts, std::back_inserter(steps));
    }
    if (ir::takes_address(node) && node.operands[0].op == Op::variable) return true;
    if (node.is_store()) {
      lift(node.operands[1], steps);
      return false;
    }
    for (Expr& operand : node.operands) {
      if (!lift(operand, steps) || node.is_lazy()) return false;
    }
    if (is_private(node)) passed_.insert(node.variable);
    return is_private(node) ||
           (!node.is_place() && node.op < Op::call && node.op != Op::divide && node.op != Op::remainder);
  }

  ir::VariableSet exposed_;
  ir::VariableSet passed_;
};

void simplify_block(ir::Module& module, ir::Block& block, StoreSimplifier& simplifier) {
  std::set<const Expr*> discarded;
  for_each_statement(block, [&](const ir::Stmt& statement) {
    if (const auto* evaluation = statement.as<ir::Evaluate>()) discarded.insert(&evaluation->expression);
    if (const auto* loop = statement.as<ir::Loop>(); loop != nullptr && loop->step)
      discarded.insert(&*loop->step);
  });
  ir::rewrite_roots(module, block, [&](Expr& root, ir::Temporaries& temporaries) {
    simplifier.simplify(root, !discarded.contains(&root), temporaries);
    simplifier.lift_steps(root);
  });
}

}  // namespace

void simplify_stores(ir::Module& module) {
  for (ir::Function& function : module.functions) {
    StoreSimplifier simplifier(function);
    simplifier.postpone_increments(function.body);
    simplify_block(module, function.body, simplifier);
  }
}

}  // namespace crosswarp::emit::rust

#include "emit/rust/ranges.hpp"

#include "emit/rust/flow.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::rust {
namespace {

bool is_literal_one(const ir::Expr& node) {
  return node.op == ir::Op::literal && node.bits == 1 && node.text.empty();
}

ir::Expr successor(ir::Expr value) {
  if (value.op == ir::Op::subtract && is_literal_one(value.operands[1])) return std::move(value.operands[0]);
  if (value.op == ir::Op::literal && value.text.empty()) return ir::make::integer(value.type, value.bits + 1);
  ir::Expr one = ir::make::integer(value.type, 1);
  return ir::make::binary(ir::Op::add, std::move(value), std::move(one));
}

bool is_small_start(const ir::Expr& start) {
  const ir::Expr& bare = start.op == ir::Op::convert ? start.operands[0] : start;
  return (bare.op == ir::Op::literal && bare.type.is_integer() && bare.bits < 1U << 16) ||
         bare.is(ir::Intrinsic::thread_index);
}

class RangeFinder {
 public:
  RangeFinder(const ir::Loop& loop, const ir::Declare& declaration, const ir::VariableSet& exposed)
      : loop_(loop),
        counter_(*declaration.variable),
        start_(*declaration.value),
        exposed_(exposed),
        stored_(ir::stored_variables(loop.body)),
        ends_early_(has_break(loop.body) || has_return(loop.body)) {}

  [[nodiscard]] std::optional<Range> find(bool is_host) const {
    const ir::Expr& test = *loop_.condition;
    const ir::Expr& step = *loop_.step;
    if (!counter_.type.is_integer() || counter_.type.bits() < 32 || counter_.type.is_volatile ||
        exposed_.contains(&counter_) || stored_.contains(&counter_) || test.op < ir::Op::less ||
        test.op > ir::Op::greater_equal || step.op != ir::Op::compound_assign ||
        step.operands[0].variable != &counter_)
      return std::nullopt;
    const ir::Expr& amount = step.operands[1];
    if (!amount.type.is_integer() || !is_steady(amount) || !is_steady(test.operands[1])) return std::nullopt;
    std::optional<ir::Expr> limit = limit_of(test, is_literal_one(amount));
    if (!limit) return std::nullopt;
    if (test.op <= ir::Op::less_equal && step.update == ir::Op::add)
      return rising(std::move(*limit), amount, is_host);
    const bool falls =
        test.op >= ir::Op::greater && step.update == ir::Op::subtract && is_literal_one(amount);
    return falls ? falling(std::move(*limit)) : std::nullopt;
  }

 private:
  /// Whether it has one value throughout the loop.
  [[nodiscard]] bool is_steady(const ir::Expr& value) const {
    return !has_effects(value) && !any_expression(value, [&](const ir::Expr& node) {
      if (node.op == ir::Op::intrinsic) return effect_of(node.intrinsic) > ir::Effect::per_thread;
      if (node.op != ir::Op::variable) return node.is_place() && !ir::is_part(node);
      const ir::Variable* variable = node.variable;
      if (variable->storage != ir::Storage::local) return variable->storage != ir::Storage::constant;
      return variable == &counter_ || stored_.contains(variable) ||
             (exposed_.contains(variable) && !(variable->type.is_const && variable->type.is_scalar()));
    });
  }

  /// What the counter is compared with, in the counter's type.
  [[nodiscard]] std::optional<ir::Expr> limit_of(const ir::Expr& test, bool counts_by_one) const {
    const ir::Expr& left = test.operands[0];
    if (left.variable == &counter_) return test.operands[1];
    // A signed counter would overflow on its way to a limit that its type cannot hold.
    const bool must_fit = left.op == ir::Op::convert && left.operands[0].variable == &counter_ &&
                          left.type.is_integer() && !left.type.is_signed() &&
                          left.type.bits() >= counter_.type.bits() && counter_.type.is_signed() &&
                          test.op == ir::Op::less && counts_by_one && !ends_early_ && is_small_start(start_);
    return must_fit ? std::optional(ir::make::convert(test.operands[1], counter_.type)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Range> rising(ir::Expr limit, const ir::Expr& amount, bool is_host) const {
    Range range{&counter_, start_, std::move(limit), loop_.condition->op == ir::Op::less_equal};
    if (!is_literal_one(amount)) range.stride = ir::make::convert(amount, counter_.type);
    // A range takes its stride before the first test, when a divisor may still be zero.
    if (any_expression(amount, [](const ir::Expr& node) {
          return (node.op == ir::Op::divide || node.op == ir::Op::remainder) &&
                 node.operands[1].op != ir::Op::literal;
        }))
      return std::nullopt;
    // An inclusive range carries a flag, which costs a kernel time.
    if (range.is_inclusive && (range.stride || !is_host) && counter_.type.is_signed() && !ends_early_) {
      range.high = successor(std::move(range.high));
      range.is_inclusive = false;
    }
    return range.is_inclusive && range.stride ? std::nullopt : std::optional(std::move(range));
  }

  [[nodiscard]] std::optional<Range> falling(ir::Expr limit) const {
    const bool is_past_start = start_.op == ir::Op::subtract && is_literal_one(start_.operands[1]);
    const bool excludes_limit = loop_.condition->op == ir::Op::greater;
    if (!counter_.type.is_signed() || has_effects(start_) ||
        (excludes_limit && (limit.op != ir::Op::literal || !is_small_start(limit))))
      return std::nullopt;
    const bool is_exclusive = is_past_start || is_small_start(start_);
    return Range{&counter_, excludes_limit ? successor(std::move(limit)) : std::move(limit),
                 is_exclusive ? successor(start_) : start_, !is_exclusive, true};
  }

  const ir::Loop& loop_;
  const ir::Variable& counter_;
  const ir::Expr& start_;
  const ir::VariableSet& exposed_;
  ir::VariableSet stored_;
  bool ends_early_;
};

}  // namespace

std::optional<Range> range_of(const ir::Loop& loop, const ir::VariableSet& exposed, bool is_host) {
  const ir::Declare* declaration = loop.setup.empty() ? nullptr : loop.setup.back().as<ir::Declare>();
  if (declaration == nullptr || !declaration->value || !loop.condition || !loop.step) return std::nullopt;
  return RangeFinder(loop, *declaration, exposed).find(is_host);
}

}  // namespace crosswarp::emit::rust

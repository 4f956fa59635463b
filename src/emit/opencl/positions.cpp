#include "emit/opencl/positions.hpp"

#include <algorithm>

#include "emit/opencl/plan.hpp"
#include "emit/opencl/words.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

using ir::Expr;
using ir::Intrinsic;
using ir::Op;

bool is_position(const Expr& node, Intrinsic which, std::uint64_t dimension) {
  return node.is(which) && node.operands[0].bits == dimension;
}

/// Whether the node multiplies the block's size by `count`.
bool counts_blocks(const Expr& node, Intrinsic count, std::uint64_t dimension) {
  const auto has_at = [&](size_t index) {
    return is_position(node.operands[index], count, dimension) &&
           is_position(node.operands[1 - index], Intrinsic::block_size, dimension);
  };
  return node.op == Op::multiply && (has_at(0) || has_at(1));
}

/// Its value is the same in 32 bits and in 64.
bool is_exact(const Expr& node) {
  const bool only_shrinks = node.op == Op::divide || node.op == Op::remainder || node.op == Op::shift_right ||
                            node.op == Op::bit_and;
  return only_shrinks ? is_exact(node.operands[0]) && node.operands[1].op == Op::literal
                      : as_position(node, false).has_value();
}

class WideNodeFinder {
 public:
  std::set<const Expr*> found;

  void visit(const Expr& node) {
    const bool is_narrow = node.type.is_integer() && node.type.bits() <= 32;
    const bool is_modular_update = node.update == Op::add || node.update == Op::subtract;
    if (node.op == Op::call) {
      for (const Expr& argument : node.operands) allow_modular(argument);
    } else if (is_narrow && (node.op == Op::convert || node.op == Op::assign ||
                             (node.op == Op::compound_assign && is_modular_update))) {
      allow_modular(node.operands.back());
    } else if (node.op == Op::subscript || node.op == Op::pointer_add ||
               (node.op == Op::convert && (node.type == ir::u64() || node.type.is_floating()))) {
      allow_exact(node.operands.back());
    } else if (is_comparison(node.op)) {
      // Beside an `int`, the comparison would take 64 bits.
      if (node.operands[1].op != Op::convert) allow_exact(node.operands[0]);
      if (node.operands[0].op != Op::convert) allow_exact(node.operands[1]);
    }
  }

  /// Only its low 32 bits count.
  void allow_modular(const Expr& node) {
    const bool may_be_unsigned =
        node.is(Intrinsic::abs) || node.is(Intrinsic::popcount) || node.is(Intrinsic::leading_zeros);
    if (may_be_unsigned && node.operands[0].type.bits() == 32) found.insert(&node);
    if (node.type != ir::u32()) return;
    allow_exact(node);
    const bool is_bitwise = node.op >= Op::bit_and && node.op <= Op::bit_xor;
    if (node.op != Op::add && node.op != Op::subtract && node.op != Op::multiply && !is_bitwise) return;
    for (const Expr& operand : node.operands) allow_modular(operand);
  }

 private:
  void allow_exact(const Expr& node) {
    if (!is_exact(node)) return;
    if (as_position(node, false)) {
      found.insert(&node);
    } else {
      allow_exact(node.operands[0]);
    }
  }
};

/// Gives a variable to each position that one function would cast more than once.
class PositionNamer {
 public:
  PositionNamer(const std::set<const Expr*>& wide_nodes, bool is_in_flat_group)
      : wide_nodes_(wide_nodes), is_in_flat_group_(is_in_flat_group) {}

  void run(ir::Module& module, ir::Function& function) {
    for_each_root(function.body, [&](Expr& root) { find_uses(root); });
    ir::Type type = ir::u32();
    type.is_const = true;
    ir::Block opening;
    for (const auto& [name, uses] : uses_) {
      if (std::ranges::count_if(uses, [&](const Expr* use) { return !wide_nodes_.contains(use); }) < 2)
        continue;
      ir::Variable& variable = module.add_local(name, type);
      opening.push_back(ir::make::declare(variable, *uses.front()));
      for (Expr* use : uses) *use = ir::make::use(variable);
    }
    if (opening.empty()) return;
    function.body.front().follows_blank_line = true;
    function.body.insert(function.body.begin(), opening.begin(), opening.end());
  }

 private:
  void find_uses(Expr& node) {
    if (const std::optional<Position> position = as_position(node, is_in_flat_group_)) {
      const std::string name = position->function.substr(std::string_view("get_").size());
      uses_[name + '_' + "xyz"[position->dimension]].push_back(&node);
      return;
    }
    for (Expr& operand : node.operands) find_uses(operand);
  }

  const std::set<const Expr*>& wide_nodes_;
  bool is_in_flat_group_;
  std::map<std::string, std::vector<Expr*>> uses_;
};

}  // namespace

void name_positions(ir::Module& module, const Plan& plan) {
  const std::set<const Expr*> wide_nodes = find_wide_nodes(module);
  for (ir::Function& function : module.functions)
    PositionNamer(wide_nodes, plan.in_flat_groups.contains(&function)).run(module, function);
}

std::optional<Position> as_position(const Expr& node, bool is_in_flat_group) {
  if (node.op == Op::intrinsic && node.intrinsic <= Intrinsic::grid_size) {
    if (is_in_flat_group && (node.is(Intrinsic::thread_index) || node.is(Intrinsic::block_size)))
      return std::nullopt;
    return Position{spelling_of(node.intrinsic).name, node.operands[0].bits};
  }
  for (std::uint64_t dimension = 0; dimension < 3 && !is_in_flat_group; ++dimension) {
    const auto has_thread_at = [&](size_t index) {
      return is_position(node.operands[index], Intrinsic::thread_index, dimension) &&
             counts_blocks(node.operands[1 - index], Intrinsic::block_index, dimension);
    };
    if (node.op == Op::add && (has_thread_at(0) || has_thread_at(1)))
      return Position{"get_global_id", dimension};
    if (counts_blocks(node, Intrinsic::grid_size, dimension)) return Position{"get_global_size", dimension};
  }
  return std::nullopt;
}

std::set<const Expr*> find_wide_nodes(const ir::Module& module) {
  WideNodeFinder finder;
  for (const ir::Function& function : module.functions) {
    for_each_expression(function.body, [&](const Expr& node) { finder.visit(node); });
    for_each_statement(function.body, [&](const ir::Stmt& statement) {
      if (statement.as<ir::Declare>() != nullptr || statement.as<ir::Return>() != nullptr)
        for_each_root(statement, [&](const Expr& root) { finder.allow_modular(root); });
    });
  }
  return std::move(finder.found);
}

}  // namespace crosswarp::emit::opencl

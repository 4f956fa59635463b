#include <algorithm>
#include <map>
#include <ranges>

#include "builder/passes.hpp"
#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::builder {
namespace {

using ir::Block;
using ir::Expr;
using ir::Stmt;

/// How many statements a value may move past.
constexpr size_t furthest_move = 64;
/// How deep in an expression a value may go: one that would be skipped there, and any other.
constexpr size_t deepest_conditional_use = 200;
constexpr size_t deepest_use = 12;

bool is_own(const Expr& place) {
  const ir::Variable* variable = ir::variable_of(place);
  return variable != nullptr && variable->storage == ir::Storage::local;
}

bool reads_memory(const Expr& node) { return node.op == ir::Op::subscript && !is_own(node); }

/// The nodes from the root down to the variable's use. Empty if there is none.
std::vector<Expr*> path_to(const ir::Variable& variable, Expr& root) {
  if (root.variable == &variable) return {&root};
  for (Expr& operand : root.operands) {
    std::vector<Expr*> path = path_to(variable, operand);
    if (path.empty()) continue;
    path.insert(path.begin(), &root);
    return path;
  }
  return {};
}

/// The expression that is evaluated once, as the statement starts.
Expr* opening_expression(Stmt& statement) {
  if (auto* loop = statement.as<ir::Loop>())
    return loop->setup.empty() ? nullptr : opening_expression(loop->setup[0]);
  Expr* found = nullptr;
  for_each_root(statement, [&](Expr& root) { found = &root; });
  return found;
}

/// `while (true) { if (!condition) break; ... }` becomes `while (condition) { ... }`.
void hoist_condition(ir::Loop& loop) {
  if (loop.condition || loop.body.empty() || !is_guarded<ir::Break>(loop.body[0])) return;
  loop.condition = ir::make::unary(ir::Op::logical_not, std::move(loop.body[0].as<ir::If>()->condition));
  loop.body.erase(loop.body.begin());
}

class Folder {
 public:
  explicit Folder(const ir::Module& module) {
    const ir::CallGraph graph(module);
    meeting_ = graph.reaching([&](const Expr& node) { return meets(node); });
    ordering_ = graph.reaching([&](const Expr& node) { return orders_memory(node); });
  }

  void run(Block& body) {
    for_each_expression(body, [&](const Expr& node) { ++uses_[node.variable]; });
    fold(body);
  }

 private:
  /// What a value that is to move does.
  struct Traits {
    bool reads = false;
    bool writes = false;
    bool acts = false;
  };

  [[nodiscard]] bool meets(const Expr& node) const {
    return meeting_.contains(node.function) ||
           (node.op == ir::Op::intrinsic && effect_of(node.intrinsic) == ir::Effect::meets_warp);
  }

  /// A ballot or a shuffle does not.
  [[nodiscard]] bool orders_memory(const Expr& node) const {
    if (node.is_store()) return !is_own(node.operands[0]);
    if (node.op != ir::Op::intrinsic) return ordering_.contains(node.function);
    return node.is(ir::Intrinsic::warp_barrier) ||
           (effect_of(node.intrinsic) >= ir::Effect::writes && !meets(node));
  }

  [[nodiscard]] Traits traits_of(const Expr& value) const {
    Traits traits;
    for_each_expression(value, [&](const Expr& node) {
      traits.reads |= reads_memory(node);
      traits.writes |= orders_memory(node);
      traits.acts |= orders_memory(node) || meets(node);
    });
    return traits;
  }

  /// Whether it matters which of the two is evaluated first.
  [[nodiscard]] bool conflicts(const Expr& value, Traits traits, const Expr& other) const {
    return ir::any_expression(other, [&](const Expr& node) {
      if (orders_memory(node)) return traits.reads || traits.acts;
      if (node.is_store()) return ir::mentions(value, *ir::variable_of(node.operands[0]));
      return meets(node) ? traits.acts : traits.writes && reads_memory(node);
    });
  }

  [[nodiscard]] bool may_stand_at(const std::vector<Expr*>& path, const Expr& value, Traits traits) const {
    bool may_be_skipped = false;
    for (size_t i = 0; i + 1 < path.size(); ++i) {
      const Expr& parent = *path[i];
      may_be_skipped |= parent.is_lazy() && path[i + 1] != parent.operands.data();
      for (const Expr& sibling : parent.operands) {
        if (&sibling != path[i + 1] && conflicts(value, traits, sibling)) return false;
      }
    }
    return may_be_skipped ? !traits.acts && path.size() <= deepest_conditional_use
                          : path.size() <= deepest_use;
  }

  /// `later` holds the statements that follow, the last first.
  bool move_to_use(ir::Declare& declaration, Block& later) const {
    Expr& value = *declaration.value;
    const Traits traits = traits_of(value);
    for (Stmt& statement : later | std::views::reverse | std::views::take(furthest_move)) {
      Expr* root = opening_expression(statement);
      const std::vector<Expr*> path =
          root != nullptr ? path_to(*declaration.variable, *root) : std::vector<Expr*>();
      if (!path.empty()) {
        if (!may_stand_at(path, value, traits)) return false;
        *path.back() = std::move(value);
        return true;
      }
      const bool is_simple =
          statement.as<ir::Declare>() != nullptr || statement.as<ir::Evaluate>() != nullptr;
      if (!is_simple || (root != nullptr && conflicts(value, traits, *root))) return false;
    }
    return false;
  }

  /// Whether the statement is needed no more.
  bool dissolve(Stmt& statement, Block& later) {
    auto* declaration = statement.as<ir::Declare>();
    if (declaration == nullptr || !declaration->variable->type.is_const) return false;
    const size_t uses = uses_[declaration->variable];
    if (uses > 0) return uses == 1 && declaration->variable->name.empty() && move_to_use(*declaration, later);
    if (traits_of(*declaration->value).acts) {
      statement = ir::make::evaluate(std::move(*declaration->value));
      return false;
    }
    for_each_expression(*declaration->value, [&](const Expr& node) { --uses_[node.variable]; });
    return true;
  }

  // Backwards, so that a value's use is in its final place when the value is looked at.
  void fold(Block& block) {
    Block later;
    for (Stmt& statement : std::views::reverse(block)) {
      if (auto* loop = statement.as<ir::Loop>()) {
        fold(loop->body);
        hoist_condition(*loop);
      } else {
        for_each_block(statement, [&](Block& inner) { fold(inner); });
      }
      if (!dissolve(statement, later)) later.push_back(std::move(statement));
    }
    std::ranges::reverse(later);
    block = std::move(later);
  }

  ir::FunctionSet meeting_;
  ir::FunctionSet ordering_;
  std::map<const ir::Variable*, size_t> uses_;
};

std::string name_for(const Expr& value) {
  if (value.op == ir::Op::subscript) return value.operands[0].variable->name + "_value";
  if (value.op == ir::Op::variable) return "old_" + value.variable->name;
  if (value.op == ir::Op::intrinsic && effect_of(value.intrinsic) == ir::Effect::writes) return "old";
  return value.type.is_boolean() ? "condition" : "value";
}

void name_values(Block& body) {
  std::map<const ir::Variable*, std::string> roles;
  for_each_expression(body, [&](const Expr& node) {
    if (node.op == ir::Op::subscript) roles[node.operands[1].variable] = "index";
  });
  for_each_statement(body, [&](const Stmt& statement) {
    const auto* loop = statement.as<ir::Loop>();
    if (loop == nullptr || !loop->step) return;
    roles.try_emplace(loop->step->operands.back().variable, "stride");
    if (loop->condition && !loop->condition->operands.empty())
      roles.try_emplace(loop->condition->operands.back().variable, "end");
  });
  std::map<std::string, unsigned> counts;
  for_each_statement(body, [&](const Stmt& statement) {
    const auto* declaration = statement.as<ir::Declare>();
    if (declaration == nullptr || !declaration->variable->name.empty()) return;
    const auto role = roles.find(declaration->variable);
    const std::string name = role != roles.end() ? role->second : name_for(*declaration->value);
    const unsigned number = ++counts[name];
    declaration->variable->name = number == 1 ? name : name + '_' + std::to_string(number);
  });
}

}  // namespace

void fold_values(ir::Module& module, ir::Function& kernel) {
  Folder(module).run(kernel.body);
  name_values(kernel.body);
}

}  // namespace crosswarp::builder

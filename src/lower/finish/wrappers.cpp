// __popc(x), which the library defines as `return cw::popcount(x);`, becomes popcount(x).
#include <algorithm>

#include "ir/make.hpp"
#include "lower/finish/accesses.hpp"
#include "lower/finish/finish.hpp"

namespace crosswarp::lower {
namespace {

constexpr size_t most_wrapper_nodes = 12;

// All that the function does, if that is one small expression whose operands have no effects.
const ir::Expr* wrapped_expression(const ir::Function& function) {
  if (!function.is_library || function.body.size() != 1 || function.inlining == ir::Function::Inlining::never)
    return nullptr;
  const auto* exit = function.body[0].as<ir::Return>();
  const auto* evaluation = function.body[0].as<ir::Evaluate>();
  const ir::Expr* whole = exit != nullptr && exit->value
                              ? &*exit->value
                              : (evaluation != nullptr ? &evaluation->expression : nullptr);
  if (whole == nullptr) return nullptr;

  size_t nodes = 0;
  bool needs_parameter_place = false;
  for_each_access(*whole, true, [&](const ir::Expr& node, bool is_read) {
    nodes += node.op == ir::Op::convert || node.op == ir::Op::variable ? 0 : 1;
    needs_parameter_place |=
        !is_read && node.variable != nullptr && node.variable->storage == ir::Storage::local;
  });
  const ir::Expr* core = whole;
  const auto tests_value = [](const ir::Expr& node) {
    return (node.op == ir::Op::equal || node.op == ir::Op::not_equal) &&
           node.operands[1].op == ir::Op::literal;
  };
  while (core->op == ir::Op::convert || core->op == ir::Op::bit_cast || tests_value(*core))
    core = core->operands.data();
  const bool is_simple =
      nodes <= most_wrapper_nodes / 2 || (nodes <= most_wrapper_nodes && core->op == ir::Op::aggregate);
  return is_simple && !needs_parameter_place && std::ranges::none_of(core->operands, ir::has_effects) &&
                 !core->is_store()
             ? whole
             : nullptr;
}

// The parameters as they are read, in order. One that is read only sometimes counts twice.
void list_reads(const ir::Expr& node, bool is_certain, std::vector<const ir::Variable*>& reads) {
  if (node.variable != nullptr && node.variable->storage == ir::Storage::local)
    reads.insert(reads.end(), is_certain ? 1 : 2, node.variable);
  for (size_t i = 0; i < node.operands.size(); ++i)
    list_reads(node.operands[i], is_certain && always_evaluates(node, i), reads);
}

bool is_cheap(const ir::Expr& argument) {
  const bool passes_on = argument.op == ir::Op::address || argument.op == ir::Op::field;
  return argument.op == ir::Op::literal || argument.op == ir::Op::variable ||
         (passes_on && is_cheap(argument.operands[0]));
}

bool can_substitute(const ir::Expr& call, const ir::Expr& wrapped) {
  const std::vector<ir::Variable*>& parameters = call.function->parameters;
  std::vector<const ir::Variable*> reads;
  list_reads(wrapped, true, reads);
  if (std::ranges::any_of(call.operands, ir::has_effects)) {
    const bool reads_memory = ir::any_expression(wrapped, [](const ir::Expr& node) {
      return node.op == ir::Op::dereference || node.op == ir::Op::subscript;
    });
    return std::ranges::equal(reads, parameters) && (parameters.size() == 1 || !reads_memory);
  }
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (std::ranges::count(reads, parameters[i]) > 1 && !is_cheap(call.operands[i])) return false;
  }
  return true;
}

ir::Expr substituted(ir::Expr wrapped, const ir::Expr& call) {
  const std::vector<ir::Variable*>& parameters = call.function->parameters;
  ir::for_each_expression(wrapped, [&](ir::Expr& node) {
    if (const auto found = std::ranges::find(parameters, node.variable); found != parameters.end()) {
      node = call.operands[found - parameters.begin()];
    } else if (node.op == ir::Op::dereference) {
      node = ir::make::dereference(std::move(node.operands[0]));
    } else if (node.op == ir::Op::convert) {
      node = ir::make::convert(std::move(node.operands[0]), ir::Type(node.type));
    }
  });
  return ir::make::convert(std::move(wrapped), call.type);
}

// Wrappers of types such as half put a value into a record, only for the next to take it out again.
void cancel_wrapping(ir::Expr& node) {
  if (node.operands.size() != 1) return;
  ir::Expr& inner = node.operands[0];
  const bool unwraps = node.op == ir::Op::field && inner.op == ir::Op::aggregate;
  const bool wraps_again =
      node.op == ir::Op::aggregate && inner.op == ir::Op::field && inner.operands[0].type == node.type;
  const ir::Type& wrapper = unwraps ? inner.type : node.type;
  if ((unwraps || wraps_again) && inner.operands.size() == 1 && wrapper.record().fields.size() == 1 &&
      !inner.type.is_array() && !node.type.is_array())
    node = ir::Expr(std::move(inner.operands[0]));
}

const ir::Expr* returned_variable(const ir::Stmt& statement) {
  const auto* exit = statement.as<ir::Return>();
  if (exit == nullptr || !exit->value) return nullptr;
  return exit->value->op != ir::Op::literal && is_cheap(*exit->value) ? &*exit->value : nullptr;
}

// std::min is written `if (b < a) return b; return a;`.
void fold_choice(ir::Function& function) {
  if (!function.is_library || function.body.size() != 2) return;
  const auto* branch = function.body[0].as<ir::If>();
  if (branch == nullptr || branch->then_body.size() != 1 || !branch->else_body.empty()) return;
  const ir::Expr* first = returned_variable(branch->then_body[0]);
  const ir::Expr* second = returned_variable(function.body[1]);
  if (first == nullptr || second == nullptr) return;
  function.body[1].as<ir::Return>()->value = ir::make::select(branch->condition, *first, *second);
  function.body.erase(function.body.begin());
}

class WrapperInliner {
 public:
  void visit(ir::Function& function) {
    if (!visited_.insert(&function).second) return;
    fold_choice(function);
    ir::for_each_expression(function.body, [&](ir::Expr& node) {
      cancel_wrapping(node);
      if (node.op != ir::Op::call) return;
      visit(*node.function);
      const ir::Expr* wrapped = node.function != &function ? wrapped_expression(*node.function) : nullptr;
      if (wrapped != nullptr && can_substitute(node, *wrapped)) node = substituted(*wrapped, node);
    });
  }

 private:
  std::set<const ir::Function*> visited_;
};

}  // namespace

void inline_wrappers(ir::Module& module) {
  WrapperInliner inliner;
  for (ir::Function& function : module.functions) inliner.visit(function);
}

}  // namespace crosswarp::lower

#include "ir/make.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

Type without_const(const Type& type) { return with_const(type, false); }

/// Whether C converts between the two pointers, which differ only in qualifiers, without a complaint.
bool keeps_qualifiers(const Type& from, const Type& to, bool may_add = true) {
  if (!from.is_pointer() || !to.is_pointer()) return true;
  const Type& source = innermost(from.element());
  const Type& target = innermost(to.element());
  const auto keeps = [&](bool had, bool has) { return had == has || (has && may_add); };
  return keeps(source.is_const, target.is_const) && keeps(source.is_volatile, target.is_volatile) &&
         keeps_qualifiers(source, target, false);
}

void cast_to(Expr& pointer, const Type& type) {
  if (pointer.op != Op::convert) pointer = {Op::convert, type, make::list(std::move(pointer))};
  pointer.type = type.unqualified();
}

void fit_qualifiers(Expr& value, const Type& type) {
  if (value.op != Op::literal && !keeps_qualifiers(value.type, type)) cast_to(value, type);
}

/// The type that C gives the node, from those of its operands.
Type type_in_c(const Expr& node) {
  switch (node.op) {
    case Op::variable:
      return node.variable->type;
    case Op::dereference:
    case Op::subscript:
      return node.operands[0].type.element();
    case Op::field:
      return make::field({.type = node.operands[0].type}, node.index).type;
    case Op::address:
      return Type::pointer_to(node.operands[0].type);
    case Op::decay:
      return Type::pointer_to(node.operands[0].type.element());
    case Op::pointer_add:
    case Op::pointer_subtract:
      return node.operands[0].type.unqualified();
    case Op::sequence:
      return node.operands.back().type.unqualified();
    case Op::select:
      return node.operands[keeps_qualifiers(node.operands[2].type, node.operands[1].type) ? 1 : 2]
          .type.unqualified();
    case Op::call:
      return node.function->result.unqualified();
    default:
      return node.is_store() ? node.operands[0].type.unqualified() : node.type;
  }
}

void make_writable(Expr& place) {
  Expr& whole = whole_of(place);
  if (!place.type.is_const || whole.op == Op::variable) return;
  cast_to(whole.operands[0], Type::pointer_to(without_const(whole.type)));
  for_each_expression(place, [](Expr& node) { node.type = type_in_c(node); });
}

void settle_node(Expr& node) {
  if (node.is_store()) make_writable(node.operands[0]);
  node.type = type_in_c(node);
  if (node.op == Op::assign) fit_qualifiers(node.operands[1], node.type);
  for (size_t i = 0; i < node.operands.size(); ++i) {
    if (node.op == Op::call && i < node.function->parameters.size())
      fit_qualifiers(node.operands[i], node.function->parameters[i]->type);
    if (node.op != Op::aggregate) continue;
    fit_qualifiers(node.operands[i], node.type.is_array() ? node.type.element()
                                                          : node.type.record().fields[node.index + i].type);
  }
}

void settle_function(Function& function) {
  const VariableSet stored = stored_variables(function.body);
  const VariableSet exposed = exposed_variables(function.body);
  // Constructors, destructors and mutable members write to const objects.
  const auto settle_variable = [&](Variable& variable, bool has_value) {
    const bool may_change = exposed.contains(&variable) && innermost(variable.type).is_record();
    if (!has_value || may_change || stored.contains(&variable)) variable.type = without_const(variable.type);
  };
  for (Variable* parameter : function.parameters) settle_variable(*parameter, true);
  for_each_statement(function.body, [&](Stmt& statement) {
    if (auto* node = statement.as<Declare>()) settle_variable(*node->variable, node->value.has_value());
  });
  for_each_expression(function.body, settle_node);
  for_each_statement(function.body, [&](Stmt& statement) {
    if (auto* node = statement.as<Declare>(); node && node->value)
      fit_qualifiers(*node->value, node->variable->type);
    if (auto* node = statement.as<Return>(); node && node->value)
      fit_qualifiers(*node->value, function.result);
  });
}

}  // namespace

void settle_qualifiers(Module& module) {
  // C cannot assign a record that has a const field.
  for (Record& record : module.records) {
    for (Field& field : record.fields) field.type = without_const(field.type);
  }
  for (Variable& variable : module.globals) {
    if (variable.storage != Storage::constant) variable.type = without_const(variable.type);
  }
  for (Function& function : module.functions) settle_function(function);
}

}  // namespace crosswarp::ir

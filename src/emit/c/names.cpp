#include "emit/c/names.hpp"

#include <algorithm>
#include <cctype>

#include "ir/walk.hpp"

namespace crosswarp::emit::c {
namespace {

std::string as_identifier(std::string_view name) {
  // Compilers keep the names that start with two underscores, or with one and a capital.
  while (name.size() > 1 && name[0] == '_' &&
         (name[1] == '_' || std::isupper(static_cast<unsigned char>(name[1])) != 0))
    name.remove_prefix(1);
  std::string identifier(name);
  std::ranges::replace_if(identifier, [](unsigned char one) { return std::isalnum(one) == 0; }, '_');
  const bool starts_well = !identifier.empty() && std::isdigit(identifier[0]) == 0;
  return starts_well ? identifier : "unnamed" + identifier;
}

}  // namespace

Names::Names(const ir::Module& module, Reserved reserved) : reserved_(reserved) {
  name_constants(module);
  macros_and_types_ = macros_;
  Identifiers taken(&macros_);
  for (const ir::Function& function : module.functions) {
    if (function.is_kernel) names_[&function] = claim(function.name, taken, true);
  }
  for (const ir::Variable& variable : module.globals) names_[&variable] = claim(variable.name, taken, true);
  for (const ir::Record& record : module.records) {
    names_[&record] =
        claim(record.is_vector || reserved_.is_keyword(record.name) ? "cw_" + record.name : record.name,
              taken, true);
    macros_and_types_.add(of(record));
    Identifiers fields(&macros_);
    for (const ir::Field& field : record.fields) names_[&field] = claim(field.name, fields, false);
  }
  for (const ir::Function& function : module.functions) {
    if (!function.is_kernel) names_[&function] = claim(function.name, taken, true);
  }
}

std::string Names::claim(std::string_view wanted, Identifiers& taken, bool is_at_file_scope) const {
  std::string base = as_identifier(wanted);
  if (reserved_.is_keyword(base) || (is_at_file_scope && reserved_.is_function(base))) base += '_';
  return taken.claim(base);
}

void Names::name_constants(const ir::Module& module) {
  std::map<std::string, const ir::Expr*> literals;
  std::set<std::string> others = {"x", "y", "z", "w", "aligned", "packed", "unroll", "defined"};
  const auto note = [&](const ir::Expr& node) {
    if (node.op == ir::Op::variable) others.insert(node.variable->name);
    if (node.op != ir::Op::literal || node.text.empty() || node.type.is_pointer()) return;
    const ir::Expr& first = *literals.try_emplace(node.text, &node).first->second;
    if (first.type != node.type || first.bits != node.bits) others.insert(node.text);
  };
  for (const ir::Record& record : module.records) {
    others.insert(record.name);
    for (const ir::Field& field : record.fields) others.insert(field.name);
  }
  const auto note_bounds = [&](const ir::Variable& variable) {
    for (const ir::Bound& bound : variable.bounds) for_each_expression(bound.written, note);
  };
  for (const ir::Variable& variable : module.globals) {
    note_bounds(variable);
    if (variable.initial_value) for_each_expression(*variable.initial_value, note);
  }
  for (const ir::Function& function : module.functions) {
    others.insert(function.name);
    for_each_expression(function.body, note);
    for_each_statement(function.body, [&](const ir::Stmt& statement) {
      if (const auto* declaration = statement.as<ir::Declare>()) note_bounds(*declaration->variable);
    });
    for_each_case_value(function.body, note);
  }
  for (const auto& [name, literal] : literals) {
    if (!others.contains(name) && as_identifier(name) == name) constants_[name] = claim(name, macros_, true);
  }
}

const std::string* Names::of_constant(const ir::Expr& literal) const {
  const auto found = constants_.find(literal.text);
  return found == constants_.end() || literal.type.is_pointer() ? nullptr : &found->second;
}

void Names::enter(const ir::Function& function) {
  // A local variable may hide what the function does not use.
  Identifiers taken(&macros_and_types_);
  for_each_expression(function.body, [&](const ir::Expr& node) {
    if (node.op == ir::Op::call) taken.add(of(*node.function));
    if (node.op == ir::Op::variable && node.variable->storage >= ir::Storage::dynamic_shared)
      taken.add(of(*node.variable));
    if (node.op == ir::Op::intrinsic && reserved_.is_function(to_string(node.intrinsic)))
      taken.add(std::string(to_string(node.intrinsic)));
  });
  const auto name_local = [&](const ir::Variable& variable, Identifiers& scope) {
    names_[&variable] = claim(variable.name, scope, false);
  };
  for (const ir::Variable* parameter : function.parameters) name_local(*parameter, taken);
  for_each_local(function.body, taken, name_local);

  labels_.clear();
  Identifiers labels(&macros_);
  for_each_statement(function.body, [&](const ir::Stmt& statement) {
    if (const auto* label = statement.as<ir::Label>())
      labels_[label->name] = claim(label->name, labels, false);
  });
}

}  // namespace crosswarp::emit::c

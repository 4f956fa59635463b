#include "emit/c/names.hpp"

#include <fmt/format.h>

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
  Taken taken;
  name_constants(module, taken);
  macros_ = taken;
  for (const ir::Function& function : module.functions) {
    if (function.is_kernel) names_[&function] = claim(function.name, taken, true);
  }
  for (const ir::Variable& variable : module.globals) names_[&variable] = claim(variable.name, taken, true);
  for (const ir::Record& record : module.records) {
    names_[&record] =
        claim(record.is_vector || reserved_.is_keyword(record.name) ? "cw_" + record.name : record.name,
              taken, true);
    types_.insert(of(record));
    Taken fields = macros_;
    for (const ir::Field& field : record.fields) names_[&field] = claim(field.name, fields, false);
  }
  for (const ir::Function& function : module.functions) {
    if (!function.is_kernel) names_[&function] = claim(function.name, taken, true);
  }
}

std::string Names::claim(std::string_view wanted, Taken& taken, bool is_at_file_scope) const {
  std::string base = as_identifier(wanted);
  if (reserved_.is_keyword(base) || (is_at_file_scope && reserved_.is_function(base))) base += '_';
  std::string name = base;
  for (int number = 2; !taken.insert(name).second; ++number)
    name = fmt::format("{}{}{}", base, base.ends_with('_') ? "" : "_", number);
  return name;
}

void Names::name_constants(const ir::Module& module, Taken& taken) {
  std::map<std::string, const ir::Expr*> literals;
  Taken others = {"x", "y", "z", "w", "aligned", "packed", "unroll", "defined"};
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
      const auto* choice = statement.as<ir::Switch>();
      if (choice == nullptr) return;
      for (const ir::Switch::Case& one : choice->cases) std::ranges::for_each(one.values, note);
    });
  }
  for (const auto& [name, literal] : literals) {
    if (!others.contains(name) && as_identifier(name) == name) constants_[name] = claim(name, taken, true);
  }
}

const std::string* Names::of_constant(const ir::Expr& literal) const {
  const auto found = constants_.find(literal.text);
  return found == constants_.end() || literal.type.is_pointer() ? nullptr : &found->second;
}

void Names::enter(const ir::Function& function) {
  // A local variable may hide what the function does not use.
  Taken taken = macros_;
  taken.insert(types_.begin(), types_.end());
  for_each_expression(function.body, [&](const ir::Expr& node) {
    if (node.op == ir::Op::call) taken.insert(of(*node.function));
    if (node.op == ir::Op::variable && node.variable->storage >= ir::Storage::dynamic_shared)
      taken.insert(of(*node.variable));
    if (node.op == ir::Op::intrinsic && reserved_.is_function(to_string(node.intrinsic)))
      taken.emplace(to_string(node.intrinsic));
  });
  for (const ir::Variable* parameter : function.parameters)
    names_[parameter] = claim(parameter->name, taken, false);
  std::vector<std::string> claimed;
  name_locals(function.body, taken, claimed);

  labels_.clear();
  Taken labels = macros_;
  for_each_statement(function.body, [&](const ir::Stmt& statement) {
    if (const auto* label = statement.as<ir::Label>())
      labels_[label->name] = claim(label->name, labels, false);
  });
}

void Names::name_locals(const ir::Block& block, Taken& taken, std::vector<std::string>& claimed) {
  for (const ir::Stmt& statement : block) {
    if (const auto* declaration = statement.as<ir::Declare>()) {
      claimed.push_back(claim(declaration->variable->name, taken, false));
      names_[declaration->variable] = claimed.back();
    }
    const size_t outer = claimed.size();
    const auto* loop = statement.as<ir::Loop>();
    for_each_block(statement, [&](const ir::Block& inner) {
      name_locals(inner, taken, claimed);
      if (loop != nullptr && &inner == &loop->setup) return;
      for (; claimed.size() > outer; claimed.pop_back()) taken.erase(claimed.back());
    });
  }
}

}  // namespace crosswarp::emit::c

#include "emit/identifiers.hpp"

#include <fmt/format.h>

#include "ir/walk.hpp"

namespace crosswarp::emit {

bool Identifiers::contains(const std::string& name) const {
  return names_.contains(name) || (outer_ != nullptr && outer_->contains(name));
}

unsigned Identifiers::last_number(const std::string& base) const {
  if (const auto found = last_numbers_.find(base); found != last_numbers_.end()) return found->second;
  return outer_ != nullptr ? outer_->last_number(base) : 1;
}

std::string Identifiers::claim(const std::string& base) {
  std::string name = base;
  for (unsigned number = last_number(base); contains(name); last_numbers_[base] = number)
    name = fmt::format("{}{}{}", base, base.ends_with('_') ? "" : "_", ++number);
  add(name);
  return name;
}

void for_each_local(const ir::Block& block, Identifiers& scope,
                    const std::function<void(const ir::Variable&, Identifiers&)>& visit) {
  for (const ir::Stmt& statement : block) {
    if (const auto* declaration = statement.as<ir::Declare>()) visit(*declaration->variable, scope);
    // A loop's body sees what its setup declares.
    Identifiers of_loop(&scope);
    for_each_block(statement, [&](const ir::Block& inner) {
      Identifiers of_block(&scope);
      for_each_local(inner, statement.as<ir::Loop>() != nullptr ? of_loop : of_block, visit);
    });
  }
}

}  // namespace crosswarp::emit

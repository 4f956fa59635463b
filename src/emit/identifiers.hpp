#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "ir/module.hpp"

namespace crosswarp::emit {

/// The identifiers that are in use in one scope, and in those around it.
class Identifiers {
 public:
  /// The outer scope must outlive this one.
  explicit Identifiers(const Identifiers* outer = nullptr) : outer_(outer) {}

  [[nodiscard]] bool contains(const std::string& name) const;
  void add(std::string name) { names_.insert(std::move(name)); }
  /// Adds the first of `base`, `base_2`, `base_3` and so on that is free, and returns it.
  std::string claim(const std::string& base);

 private:
  [[nodiscard]] unsigned last_number(const std::string& base) const;

  const Identifiers* outer_;
  std::set<std::string> names_;
  std::map<std::string, unsigned> last_numbers_;  ///< For a base: all its numbers up to this are in use.
};

/// Visits each variable that the block declares, with the scope that it is declared in.
void for_each_local(const ir::Block& block, Identifiers& scope,
                    const std::function<void(const ir::Variable&, Identifiers&)>& visit);

}  // namespace crosswarp::emit

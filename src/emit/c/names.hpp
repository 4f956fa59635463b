#pragma once

#include <map>
#include <string>
#include <string_view>

#include "emit/identifiers.hpp"
#include "ir/module.hpp"

namespace crosswarp::emit::c {

/// The names that a language keeps for itself.
struct Reserved {
  bool (*is_keyword)(std::string_view name);   ///< Keywords, types and macros: nothing may have these.
  bool (*is_function)(std::string_view name);  ///< A field or a local variable may have one of these.
};

/// Gives all that a module names an identifier, which is the source's where it can be.
class Names {
 public:
  Names(const ir::Module& module, Reserved reserved);

  [[nodiscard]] const std::string& of(const ir::Record& record) const { return names_.at(&record); }
  [[nodiscard]] const std::string& of(const ir::Field& field) const { return names_.at(&field); }
  [[nodiscard]] const std::string& of(const ir::Function& function) const { return names_.at(&function); }
  [[nodiscard]] const std::string& of(const ir::Variable& variable) const { return names_.at(&variable); }
  [[nodiscard]] const std::string& of_label(const std::string& label) const { return labels_.at(label); }
  /// The macro that can stand for a named literal. Null if its name means something else too.
  [[nodiscard]] const std::string* of_constant(const ir::Expr& literal) const;

  /// Names the function's variables and labels, in place of those of the last function.
  void enter(const ir::Function& function);

 private:
  std::string claim(std::string_view wanted, Identifiers& taken, bool is_at_file_scope) const;
  void name_constants(const ir::Module& module);

  Reserved reserved_;
  std::map<const void*, std::string> names_;
  std::map<std::string, std::string> labels_;
  std::map<std::string, std::string> constants_;
  Identifiers macros_;
  Identifiers macros_and_types_;
};

}  // namespace crosswarp::emit::c

#pragma once

#include <map>
#include <set>
#include <string>

#include "emit/identifiers.hpp"
#include "emit/rust/rust.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::emit::rust {

/// Gives all that a module names an identifier, which is the source's where it can be. Those of items are
/// unique in the crate.
class Names {
 public:
  struct Constant {
    std::string name;
    ir::Expr literal;
  };

  Names(const ir::Module& module, const Options& options);

  /// Of a record, a field, a function or a variable.
  [[nodiscard]] const std::string& of(const void* node) const { return names_.at(node); }
  /// What can stand for a named literal, in its own type or after a cast. Null if nothing can.
  [[nodiscard]] const Constant* constant_for(const ir::Expr& literal) const;
  /// Whether `crosswarp::cuda` defines the record, the function or the constant.
  [[nodiscard]] bool is_in_runtime(const void* node) const { return in_runtime_.contains(node); }

  /// Names the function's variables. Those that it does not read start with an underscore.
  void enter(const ir::Function& function, const ir::VariableSet& read);

 private:
  void name_externals(const ir::Module& module);
  void name_constants(const ir::Module& module, const Options& options);
  void name_records(const ir::Module& module, const Options& options);

  std::map<const void*, std::string> names_;
  std::map<std::string, Constant> constants_;
  std::set<const void*> in_runtime_;
  Identifiers items_;
  Identifiers patterns_;  ///< Those of statics and constants, which no variable may hide.
};

/// It is `crosswarp::Dim3`.
bool is_dim3(const ir::Record& record);

}  // namespace crosswarp::emit::rust

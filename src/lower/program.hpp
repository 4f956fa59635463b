#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "ir/module.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::lower {

/// What may go into the name of a function or a record, if its own does not tell it from the others.
struct NameParts {
  std::string scope;
  std::string arguments;   ///< Of its template, and of its class's.
  std::string parameters;  ///< Their types.
};

/// The module under construction. Units find one another's definitions by their names for the linker.
struct Program {
  /// The number that stands for a pointer to the function.
  ir::Expr pointer_to(ir::Function& function);

  std::string kernel_pointer;  ///< As in Request.

  ir::Module module;
  std::map<std::string, ir::Function*> functions;
  std::map<std::string, ir::Variable*> variables;
  std::map<std::string, ir::Record*> records;

  ir::Function* main = nullptr;
  std::optional<Diagnostic> host_obstacle;

  std::set<const void*> defined;
  /// Why a function or a variable cannot be used. It counts only if a kernel reaches it.
  std::map<const void*, Diagnostic> faults;
  std::map<const void*, NameParts> name_parts;
  /// Parameters that are references to const in the source, and functions that return one.
  std::set<const void*> const_references;

  /// Locals that the lowering made, which no statement but the next uses.
  std::set<const ir::Variable*> temporaries;

  /// A pointer to a function is its place here, from 1.
  std::vector<ir::Function*> addressed_functions;
  /// Each takes such a pointer and then the arguments. Their bodies come last, when all addresses are known.
  std::vector<ir::Function*> dispatchers;
  std::map<std::string, std::uint64_t> class_numbers;  ///< Of those with virtual functions.
};

}  // namespace crosswarp::lower

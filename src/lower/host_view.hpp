#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ir/module.hpp"

namespace clang {
class ASTContext;
class FunctionDecl;
class RecordDecl;
class VarDecl;
}  // namespace clang

namespace crosswarp::lower {

/// How host code, at the end of one unit, names what the device has.
struct HostView {
  struct Kernel {
    const ir::Function* function = nullptr;
    std::string name;  ///< Qualified, with template arguments. Empty if the host cannot name one of those.
    std::string type;  ///< Only where the name does not settle it.
    std::string key;   ///< As frontend::DeviceFacts has them.
  };
  struct Variable {
    const ir::Variable* variable = nullptr;
    std::string name;
    std::string key;
  };
  /// A type of the user's that a kernel's parameter holds or points to.
  struct Layout {
    std::string type;
    std::uint64_t size = 0;
    std::uint64_t alignment = 0;
  };
  struct Lambda {
    std::filesystem::path file;
    unsigned line = 0;
    unsigned column = 0;
  };

  std::vector<Kernel> kernels;
  std::vector<Variable> variables;
  std::vector<Layout> layouts;
  /// The extended lambdas in the names. There, `placeholder(i)` stands for the number in the tag of the i-th.
  std::vector<Lambda> lambdas;

  static std::string placeholder(size_t lambda) { return "@" + std::to_string(lambda) + "@"; }
};

/// What one unit's declarations became.
struct Lowered {
  /// Every kernel that the unit defines or instantiates, in order; null for one that was refused.
  std::vector<std::pair<const clang::FunctionDecl*, const ir::Function*>> kernels;
  /// Every variable that the unit defines and that the host can name, whether or not a kernel uses it.
  std::vector<std::pair<const clang::VarDecl*, const ir::Variable*>> variables;
  std::vector<std::pair<const clang::RecordDecl*, const ir::Record*>> records;
};

HostView view_from_host(clang::ASTContext& context, const Lowered& lowered);

}  // namespace crosswarp::lower

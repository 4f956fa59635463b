#pragma once

#include <map>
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
struct HostView {};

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

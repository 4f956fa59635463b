#pragma once

#include <clang/AST/Decl.h>

/// Where a function's body is to be found.
namespace crosswarp::frontend {

/// Whether it is in the portable library's namespace, where one with no body is an intrinsic.
inline bool is_primitive(const clang::FunctionDecl& function) {
  const auto* scope = llvm::dyn_cast<clang::NamespaceDecl>(function.getDeclContext());
  return scope != nullptr && scope->getName() == "cw";
}

/// Whether it is an instance of a template that has a body, even if Clang has not instantiated that.
inline bool has_defined_pattern(const clang::FunctionDecl& function) {
  const clang::FunctionDecl* pattern = function.getTemplateInstantiationPattern();
  return pattern != nullptr && pattern->isDefined();
}

inline bool is_defined_elsewhere(const clang::FunctionDecl& function) {
  const bool is_instantiated_here =
      has_defined_pattern(function) &&
      function.getTemplateSpecializationKind() != clang::TSK_ExplicitInstantiationDeclaration;
  return !function.isDefined() && !function.isDefaulted() && !is_instantiated_here;
}

}  // namespace crosswarp::frontend

#pragma once

#include <clang/AST/ASTContext.h>

#include <optional>

#include "lower/host_view.hpp"

namespace crosswarp::lower {

/// Spells declarations and types in C++ that holds at the end of their unit. Nothing, for what has no name
/// there.
class HostNames {
 public:
  HostNames(clang::ASTContext& context, std::vector<HostView::Lambda>& lambdas);
  /// Takes the names that it gave to lambdas out of the AST again.
  ~HostNames();
  HostNames(const HostNames&) = delete;
  HostNames& operator=(const HostNames&) = delete;

  std::optional<std::string> of(const clang::ValueDecl& declaration);
  std::optional<std::string> of(clang::QualType type);
  /// As in `void(float*, int)`.
  std::optional<std::string> signature(const clang::FunctionDecl& function);

 private:
  using Strings = std::vector<std::string>;

  /// Names the lambdas in the type, and returns whether all of it has a name.
  bool prepare(clang::QualType type);
  bool prepare(const clang::TemplateArgument& argument);
  bool prepare(const clang::TagDecl& tag);
  bool name_closure(const clang::CXXRecordDecl& closure);
  bool add_arguments(llvm::ArrayRef<clang::TemplateArgument> arguments, bool as_types, Strings& spelled);
  bool add_context(const clang::DeclContext& scope, Strings& spelled);

  clang::ASTContext& context_;
  clang::PrintingPolicy policy_;
  std::vector<HostView::Lambda>& lambdas_;
  std::vector<clang::TagDecl*> named_;
};

}  // namespace crosswarp::lower

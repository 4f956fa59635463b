// What a unit defines for the linker, and what it needs from other units.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>

#include "frontend/clang/ast.hpp"
#include "frontend/clang/definitions.hpp"

namespace crosswarp::frontend {
namespace {

bool is_linked(const clang::NamedDecl& declaration) {
  const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
  if (variable == nullptr ? !llvm::isa<clang::FunctionDecl>(declaration)
                          : !variable->hasGlobalStorage() || variable->hasAttr<clang::CUDASharedAttr>()) {
    return false;
  }
  return !declaration.isInvalidDecl() && !declaration.isTemplated() && declaration.hasExternalFormalLinkage();
}

// As distinct as a mangled name, and safe to ask for in a unit that has errors.
std::string symbol_of(const clang::NamedDecl& declaration) {
  const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
  if (function != nullptr && (function->isExternC() || function->isMain()))
    return function->getNameAsString();
  std::string symbol;
  llvm::raw_string_ostream text(symbol);
  const clang::PrintingPolicy& policy = declaration.getASTContext().getPrintingPolicy();
  declaration.getNameForDiagnostic(text, policy, true);
  if (function != nullptr) {
    text << '(';
    llvm::interleaveComma(function->parameters(), text, [&](const clang::ParmVarDecl* parameter) {
      parameter->getType().getCanonicalType().getUnqualifiedType().print(text, policy);
    });
    text << ')';
  }
  return symbol;
}

}  // namespace

void record_definition(const clang::NamedDecl& declaration, Recorder& recorder) {
  if (!is_linked(declaration)) return;
  clang::GVALinkage linkage{};
  if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
    if (!function->isThisDeclarationADefinition() || function->isInlined() || function->isDeleted()) return;
    linkage = function->isTemplateInstantiation() ? clang::GVA_StrongODR : clang::GVA_StrongExternal;
  } else {
    const auto& variable = llvm::cast<clang::VarDecl>(declaration);
    if (variable.isThisDeclarationADefinition() == clang::VarDecl::DeclarationOnly) return;
    linkage = declaration.getASTContext().GetGVALinkageForVariable(&variable);
  }
  project::Symbols& symbols = recorder.unit.symbols;
  (linkage == clang::GVA_StrongExternal ? symbols.defined : symbols.shareable).insert(symbol_of(declaration));
}

void record_use(const clang::NamedDecl& declaration, bool from_linked_code, Recorder& recorder) {
  if (!declaration.isUsed() || !recorder.expansion(declaration.getCanonicalDecl()->getLocation()) ||
      declaration.isImplicit() || !is_linked(declaration)) {
    return;
  }
  bool on_device =
      declaration.hasAttr<clang::CUDADeviceAttr>() || declaration.hasAttr<clang::CUDAConstantAttr>();
  if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
    if (function->isPureVirtual() || !is_defined_elsewhere(*function)) return;
  } else {
    const auto& variable = llvm::cast<clang::VarDecl>(declaration);
    if (variable.hasDefinition() != clang::VarDecl::DeclarationOnly || variable.hasInit()) return;
  }
  const project::Symbols::Use use{declaration.getQualifiedNameAsString(), on_device};
  const auto entry = recorder.unit.symbols.undefined.try_emplace(symbol_of(declaration), use).first;
  entry->second.is_certain |= from_linked_code && entry->first.ends_with(')');
}

}  // namespace crosswarp::frontend

#include "frontend/clang/library_bodies.hpp"

#include <clang/Sema/Sema.h>

namespace crosswarp::frontend {
namespace {

bool is_all_standard(const clang::Decl& declaration);

bool is_all_standard(clang::QualType given) {
  const clang::Type* type = given.getCanonicalType().getTypePtr();
  if (const clang::TagDecl* tag = type->getAsTagDecl()) return is_all_standard(*tag);
  if (type->isPointerType() || type->isReferenceType()) return is_all_standard(type->getPointeeType());
  if (const auto* array = llvm::dyn_cast<clang::ArrayType>(type))
    return is_all_standard(array->getElementType());
  return type->isBuiltinType();
}

bool is_standard_argument(const clang::TemplateArgument& argument) {
  switch (argument.getKind()) {
    case clang::TemplateArgument::Type:
      return is_all_standard(argument.getAsType());
    case clang::TemplateArgument::Integral:
      return is_all_standard(argument.getIntegralType());
    case clang::TemplateArgument::Pack:
      return llvm::all_of(argument.pack_elements(), is_standard_argument);
    default:
      return false;
  }
}

// Whether it, all that encloses it and all their template arguments are the library's.
bool is_all_standard(const clang::Decl& declaration) {
  const clang::Decl* outer = llvm::cast<clang::Decl>(declaration.getDeclContext()->getRedeclContext());
  if (const auto* scope = llvm::dyn_cast<clang::NamespaceDecl>(&declaration)) {
    if (!llvm::isa<clang::TranslationUnitDecl>(outer)) return is_all_standard(*outer);
    return scope->getName() == "std" || scope->getName() == "__gnu_cxx";
  }
  llvm::ArrayRef<clang::TemplateArgument> arguments;
  clang::SourceLocation text = declaration.getLocation();
  if (const auto* record = llvm::dyn_cast<clang::ClassTemplateSpecializationDecl>(&declaration)) {
    arguments = record->getTemplateArgs().asArray();
    if (const clang::Decl* pattern = record->getTemplateInstantiationPattern()) text = pattern->getLocation();
  } else if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
             function != nullptr && function->getTemplateSpecializationArgs() != nullptr) {
    arguments = function->getTemplateSpecializationArgs()->asArray();
  }
  return !llvm::isa<clang::TranslationUnitDecl>(outer) &&
         declaration.getASTContext().getSourceManager().isInSystemHeader(text) && is_all_standard(*outer) &&
         llvm::all_of(arguments, is_standard_argument);
}

}  // namespace

void spare_library_body(clang::Sema& sema, const clang::FunctionDecl& function) {
  // Host code that is lowered may call std::swap.
  const bool may_be_lowered = function.hasAttr<clang::CUDADeviceAttr>() ||
                              (function.getIdentifier() != nullptr && function.getName() == "swap");
  auto& queue = sema.PendingInstantiations;
  const bool is_queued = !queue.empty() && queue.back().first == &function;
  if (is_queued && !may_be_lowered && is_all_standard(function) &&
      !sema.isExternalWithNoLinkageType(&function))
    queue.pop_back();
}

}  // namespace crosswarp::frontend

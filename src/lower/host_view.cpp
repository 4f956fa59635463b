#include "lower/host_view.hpp"

#include <llvm/ADT/SmallPtrSet.h>

#include "frontend/clang/device_code.hpp"
#include "lower/host_view_names.hpp"

namespace crosswarp::lower {
namespace {

// Whether the name, at the end of the unit, could mean anything else.
bool is_overloaded(const clang::FunctionDecl& kernel) {
  const clang::FunctionTemplateDecl* generic = kernel.getPrimaryTemplate();
  if (generic != nullptr && generic->getTemplateParameters()->hasParameterPack()) return true;
  const clang::DeclContext* scope = kernel.getDeclContext()->getRedeclContext();
  while (llvm::isa<clang::NamespaceDecl>(scope) &&
         (llvm::cast<clang::NamespaceDecl>(scope)->isAnonymousNamespace() || scope->isInlineNamespace()))
    scope = scope->getParent()->getRedeclContext();

  llvm::SmallPtrSet<const clang::Decl*, 4> found = {
      generic != nullptr ? static_cast<const clang::Decl*>(generic->getCanonicalDecl())
                         : kernel.getCanonicalDecl()};
  const auto look_in = [&](const clang::DeclContext& context) {
    for (const clang::NamedDecl* one : context.lookup(kernel.getDeclName()))
      found.insert(one->getCanonicalDecl());
  };
  look_in(*scope);
  look_in(*kernel.getDeclContext()->getRedeclContext());
  for (const clang::UsingDirectiveDecl* directive : scope->using_directives())
    look_in(*directive->getNominatedNamespace());
  return found.size() > 1;
}

HostView::Kernel view_kernel(const clang::FunctionDecl& kernel, const ir::Function* function,
                             HostNames& names) {
  HostView::Kernel view{.function = function, .key = frontend::key_of(kernel)};
  view.name = names.of(kernel).value_or("");
  if (is_overloaded(kernel)) view.type = names.signature(kernel).value_or("");
  return view;
}

void add_layouts(const clang::FunctionDecl& kernel, const Lowered& lowered, HostNames& names,
                 HostView& view) {
  const clang::SourceManager& sources = kernel.getASTContext().getSourceManager();
  for (const clang::ParmVarDecl* parameter : kernel.parameters()) {
    const clang::Type* type = parameter->getType().getNonReferenceType().getTypePtr();
    while (type != type->getPointeeOrArrayElementType()) type = type->getPointeeOrArrayElementType();
    const clang::RecordDecl* record = type->getAsRecordDecl();
    if (record == nullptr || !record->isCompleteDefinition() ||
        sources.isInSystemHeader(record->getLocation()) || record->isLambda())
      continue;
    const auto found = llvm::find_if(lowered.records, [&](const auto& one) {
      return one.first->getCanonicalDecl() == record->getCanonicalDecl();
    });
    const std::optional<std::string> name = names.of(type->getCanonicalTypeUnqualified());
    if (found == lowered.records.end() || !name ||
        llvm::any_of(view.layouts, [&](const auto& known) { return known.type == *name; }))
      continue;
    const clang::TypeInfoChars layout =
        kernel.getASTContext().getTypeInfoInChars(type->getCanonicalTypeUnqualified());
    view.layouts.push_back({*name, static_cast<std::uint64_t>(layout.Width.getQuantity()),
                            static_cast<std::uint64_t>(layout.Align.getQuantity())});
  }
}

}  // namespace

HostView view_from_host(clang::ASTContext& context, const Lowered& lowered) {
  HostView view;
  HostNames names(context, view.lambdas);
  for (const auto& [kernel, function] : lowered.kernels) {
    if (function == nullptr) continue;
    view.kernels.push_back(view_kernel(*kernel, function, names));
    add_layouts(*kernel, lowered, names, view);
  }
  for (const auto& [declaration, variable] : lowered.variables)
    view.variables.push_back({variable, names.of(*declaration).value_or(""), frontend::key_of(*declaration)});
  return view;
}

}  // namespace crosswarp::lower

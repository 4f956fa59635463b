// The host's side of __device__, __constant__ and __managed__ variables.
#include "frontend/clang/device_code.hpp"

namespace crosswarp::frontend {
namespace {

bool can_be_static(const clang::VarDecl& variable) {
  return variable.getDeclContext()->isFileContext() && variable.getStorageClass() == clang::SC_None &&
         variable.isExternallyVisible() && !variable.isInline() && !variable.isTemplated() &&
         !llvm::isa<clang::VarTemplateSpecializationDecl>(variable) && variable.getPreviousDecl() == nullptr;
}

// Without the brackets of `T name(a, b)`, or the construction that has no text.
std::optional<clang::SourceRange> initializer_of(const clang::VarDecl& variable) {
  if (!variable.hasInit()) return std::nullopt;
  const auto* construction = llvm::dyn_cast<clang::CXXConstructExpr>(variable.getInit()->IgnoreImplicit());
  if (construction == nullptr || variable.getInitStyle() == clang::VarDecl::CInit)
    return variable.getInit()->getSourceRange();
  const clang::SourceRange brackets = construction->getParenOrBraceRange();
  return brackets.isValid() ? std::optional(brackets) : std::nullopt;
}

bool record_managed(const clang::VarDecl& variable, Recorder& recorder) {
  const clang::ASTContext& context = variable.getASTContext();
  const std::optional<ExactText> text = exact_text(variable.getSourceRange(), context, recorder);
  if (!text || text->in_macro_body || variable.isTemplated() || defines_type(variable)) {
    return false;
  }
  ManagedVariable managed{.text = text->span, .is_static = variable.getStorageClass() == clang::SC_Static};
  const clang::PrintingPolicy& policy = context.getPrintingPolicy();
  const bool is_definition = variable.isThisDeclarationADefinition() != clang::VarDecl::DeclarationOnly;
  if (is_definition) managed.type = variable.getType().getAsString(policy);
  if (is_definition && variable.isFirstDecl()) {
    managed.declarator = "auto& " + variable.getNameAsString();
  } else {
    llvm::raw_string_ostream declarator(managed.declarator);
    context.getLValueReferenceType(variable.getType()).print(declarator, policy, variable.getName());
  }
  if (const std::optional<clang::SourceRange> range = initializer_of(variable)) {
    const std::optional<ExactText> value = exact_text(*range, context, recorder);
    if (!value || value->file != text->file || !text->span.contains(value->span.begin)) return false;
    managed.initializer = value->span;
  }
  text->file->device.managed.insert(std::move(managed));
  return true;
}

}  // namespace

void record_shadow(const clang::VarDecl& variable, Recorder& recorder) {
  const bool is_shared = variable.hasAttr<clang::CUDASharedAttr>();
  if (!is_shared && !is_declared_on_device(variable)) return;
  if (variable.isInvalidDecl() || variable.isLocalVarDeclOrParm()) return;
  if (!is_shared && variable.isThisDeclarationADefinition() != clang::VarDecl::DeclarationOnly)
    recorder.unit.host_side.insert(key_of(variable));
  const Place start = recorder.expansion(variable.getBeginLoc());
  if (!start) return;
  if (can_be_static(variable)) {
    const clang::ASTContext& context = variable.getASTContext();
    const std::optional<ExactText> text = exact_text(variable.getSourceRange(), context, recorder);
    if (text) text->file->device.shadows.insert(text->span.begin);
  }
  if (is_managed(variable) && !record_managed(variable, recorder))
    start.file->device.hidden_variables.emplace(start.offset, variable.getNameAsString());
}

}  // namespace crosswarp::frontend

// The declarations that a unit uses, against those that it includes.
#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/SaveAndRestore.h>

#include "frontend/clang/precompiled/rights.hpp"

namespace crosswarp::frontend::precompiled {
namespace {

bool is_for_device(const clang::FunctionDecl& function) {
  return function.hasAttr<clang::CUDADeviceAttr>() || function.hasAttr<clang::CUDAGlobalAttr>();
}

bool is_instantiated_class(const clang::Decl* declaration) {
  const auto* record = llvm::dyn_cast_or_null<clang::CXXRecordDecl>(declaration);
  return record != nullptr && record->getTemplateSpecializationKind() == clang::TSK_ImplicitInstantiation;
}

bool needs_no_header(const clang::Decl& declaration) {
  if (declaration.getParentFunctionOrMethod() != nullptr) return !declaration.isLocalExternDecl();
  const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
  return function != nullptr && (function->isReplaceableGlobalAllocationFunction() ||
                                 (function->isImplicit() && function->getIdentifier() != nullptr &&
                                  function->getName().starts_with("__")));
}

// Where a template asks whether an expression is valid.
bool may_hold_probe(const clang::Decl* declaration) {
  return llvm::isa_and_nonnull<clang::TemplateTypeParmDecl, clang::NonTypeTemplateParmDecl,
                               clang::TypeAliasDecl, clang::ClassTemplatePartialSpecializationDecl,
                               clang::VarTemplatePartialSpecializationDecl>(declaration);
}

class Uses : public clang::RecursiveASTVisitor<Uses> {
 public:
  explicit Uses(Rights& rights) : rights_(rights) {}

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  void check(clang::Decl& declaration) {
    const clang::SourceLocation begin = declaration.getBeginLoc();
    if (begin.isInvalid() || rights_.is_precompiled(begin) || rights_.is_trusted(begin)) return;
    stage_ = rights_.stage_at(declaration.getEndLoc().isValid() ? declaration.getEndLoc() : begin);
    // A header that is included inside a declaration means something else there.
    if (!rights_.sources.isInSystemHeader(begin) && rights_.stage_at(begin) != stage_) rights_.refuse();
    TraverseDecl(&declaration);
  }

  // The library's templates may use more than their own header gives them.
  void check_callees() {
    stage_ = rights_.stage();
    while (!callees_.empty()) {
      const auto [function, on_device] = callees_.pop_back_val();
      on_device_ = on_device;
      RecursiveASTVisitor::TraverseDecl(function);
    }
  }

  // The AST keeps no trace of what a probe's answer relied on. For a class of the C++ library, that may be an
  // operator from any header.
  void check_probed(llvm::ArrayRef<clang::TemplateArgument> arguments) {
    for (const clang::TemplateArgument& argument : arguments) {
      if (argument.getKind() == clang::TemplateArgument::Pack) check_probed(argument.getPackAsArray());
      if (argument.getKind() != clang::TemplateArgument::Type) continue;
      const clang::QualType type = argument.getAsType().getNonReferenceType();
      const clang::TagDecl* tag = type->getPointeeOrArrayElementType()->getAsTagDecl();
      require(tag == nullptr || !tag->getQualifiedNameAsString().starts_with("std::"));
      need_type(type);
    }
  }

  void check_probes() {
    if (has_probe_) llvm::for_each(given_, [&](auto arguments) { check_probed(arguments); });
  }

  bool TraverseDecl(clang::Decl* declaration) {
    const llvm::SaveAndRestore probe(may_probe_, may_hold_probe(declaration));
    const auto* function = llvm::dyn_cast_or_null<clang::FunctionDecl>(declaration);
    const llvm::SaveAndRestore side(on_device_,
                                    on_device_ || (function != nullptr && is_for_device(*function)));
    // An instance is made of what the whole unit has.
    const bool is_instance =
        function != nullptr ? function->isTemplateInstantiation() : is_instantiated_class(declaration);
    const llvm::SaveAndRestore stage(stage_, is_instance ? rights_.stage() : stage_);
    return RecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool TraverseTemplateName(clang::TemplateName name) {
    return need(name.getAsTemplateDecl()) && RecursiveASTVisitor::TraverseTemplateName(name);
  }

  bool TraverseNestedNameSpecifierLoc(clang::NestedNameSpecifierLoc scope) {
    return (!scope || need(scope.getNestedNameSpecifier()->getAsNamespace())) &&
           RecursiveASTVisitor::TraverseNestedNameSpecifierLoc(scope);
  }

  bool VisitNamedDecl(const clang::NamedDecl* declaration) {
    if (rights_.is_precompiled(declaration->getLocation())) return true;
    const clang::FunctionDecl* function = declaration->getAsFunction();
    // Such an operator may compete with those that a later header's own code uses.
    if (function != nullptr && function->isOverloadedOperator() && function->isTemplated() &&
        function->getDeclContext()->isTranslationUnit()) {
      rights_.forbid_after(stage_);
    }
    return rights_.sources.isInSystemHeader(declaration->getLocation()) || need(declaration);
  }

  bool VisitUsingDecl(const clang::UsingDecl* declaration) {
    return declaration->shadow_size() == 0 || need_any(declaration->shadows());
  }
  bool VisitUsingDirectiveDecl(const clang::UsingDirectiveDecl* use) {
    return need(use->getNominatedNamespace());
  }
  bool VisitNamespaceAliasDecl(const clang::NamespaceAliasDecl* alias) { return need(alias->getNamespace()); }

  bool VisitExpr(const clang::Expr* expression) { return need_type(expression->getType()); }
  bool VisitDeclRefExpr(clang::DeclRefExpr* use) { return need(use->getFoundDecl()) && call(use->getDecl()); }
  bool VisitMemberExpr(clang::MemberExpr* use) { return call(use->getMemberDecl()); }
  bool VisitCXXConstructExpr(clang::CXXConstructExpr* use) { return call(use->getConstructor()); }
  bool VisitCXXNewExpr(clang::CXXNewExpr* use) { return need(use->getOperatorNew()); }
  bool VisitConceptReference(clang::ConceptReference* use) { return need(use->getNamedConcept()); }
  bool VisitOverloadExpr(const clang::OverloadExpr* use) {
    if (use->getNumDecls() == 0 || !use->getName().isIdentifier()) return true;
    // The name counts as CUDA's if any of its candidates is.
    const auto cudas = llvm::make_filter_range(use->decls(), [&](const clang::NamedDecl* one) {
      const clang::FunctionDecl* function = one->getAsFunction();
      return function != nullptr && rights_.is_precompiled(one->getLocation()) && is_for_device(*function) &&
             !function->isConstexpr();
    });
    return need_any(use->decls()) && (cudas.empty() || need_any(cudas));
  }

  bool VisitDecltypeTypeLoc(clang::DecltypeTypeLoc use) {
    return note_probe(*use.getUnderlyingExpr(), may_probe_);
  }
  bool VisitUnaryExprOrTypeTraitExpr(const clang::UnaryExprOrTypeTraitExpr* size) {
    return note_probe(*size, may_probe_);
  }
  bool VisitRequiresExpr(const clang::RequiresExpr* test) { return note_probe(*test, true); }

  bool VisitClassTemplateSpecializationDecl(const clang::ClassTemplateSpecializationDecl* instance) {
    return note_arguments(instance->getLocation(), instance->getTemplateArgs().asArray());
  }
  bool VisitVarTemplateSpecializationDecl(const clang::VarTemplateSpecializationDecl* instance) {
    return note_arguments(instance->getLocation(), instance->getTemplateArgs().asArray());
  }
  bool VisitFunctionDecl(const clang::FunctionDecl* function) {
    const clang::TemplateArgumentList* arguments = function->getTemplateSpecializationArgs();
    return arguments == nullptr || note_arguments(function->getLocation(), arguments->asArray());
  }
  bool VisitConceptSpecializationExpr(const clang::ConceptSpecializationExpr* use) {
    return note_arguments(use->getBeginLoc(), use->getTemplateArguments());
  }

  bool VisitTypeLoc(clang::TypeLoc use) { return need_type(use.getType()); }
  bool VisitTypedefTypeLoc(clang::TypedefTypeLoc use) { return need(use.getTypedefNameDecl()); }
  bool VisitUsingTypeLoc(clang::UsingTypeLoc use) { return need(use.getFoundDecl()); }

 private:
  [[nodiscard]] bool is_declared(const clang::Decl& declaration) const {
    if (declaration.isFromASTFile() && rights_.has(declaration.getLocation(), stage_)) return true;
    if (needs_no_header(declaration)) return true;
    if (const auto* shadow = llvm::dyn_cast<clang::UsingShadowDecl>(&declaration);
        shadow != nullptr && shadow->getDeclContext()->getRedeclContext()->Equals(
                                 shadow->getTargetDecl()->getDeclContext()->getRedeclContext())) {
      return is_declared(*shadow->getTargetDecl());
    }

    bool is_precompiled = false;
    for (const clang::Decl* one : declaration.redecls()) {
      const clang::SourceLocation location = one->getLocation();
      const bool is_this_precompiled = rights_.is_precompiled(location);
      if (is_this_precompiled ? rights_.has(location, stage_)
                              : location.isValid() && rights_.sources.isInSystemHeader(location))
        return true;
      is_precompiled |= is_this_precompiled;
    }
    return !is_precompiled;
  }

  [[nodiscard]] bool is_users(clang::SourceLocation location) const {
    return !rights_.is_precompiled(location) && !rights_.sources.isInSystemHeader(location);
  }

  bool note_probe(const clang::Expr& expression, bool may_be_one) {
    has_probe_ |= may_be_one && expression.isInstantiationDependent() && is_users(expression.getBeginLoc());
    return true;
  }

  bool note_arguments(clang::SourceLocation instance, llvm::ArrayRef<clang::TemplateArgument> arguments) {
    if (is_users(instance)) given_.push_back(arguments);
    return true;
  }

  bool require(bool condition) {
    if (!condition) rights_.refuse();
    return condition;
  }

  bool need(const clang::NamedDecl* declaration) {
    return require(declaration == nullptr || is_declared(*declaration));
  }

  bool need_any(const auto& candidates) {
    return require(llvm::any_of(candidates, [&](const clang::NamedDecl* one) {
      const auto* shadow = llvm::dyn_cast<clang::UsingShadowDecl>(one);
      return is_declared(*one) && (shadow == nullptr || is_declared(*shadow->getTargetDecl()));
    }));
  }

  // The unit may have only a declaration of a class that the parse saw defined.
  bool need_type(clang::QualType type) {
    const clang::TagDecl* tag =
        type.isNull() ? nullptr : type->getPointeeOrArrayElementType()->getAsTagDecl();
    if (tag == nullptr) return true;
    const auto* record = llvm::dyn_cast<clang::CXXRecordDecl>(tag);
    const clang::TagDecl* pattern = record != nullptr ? record->getTemplateInstantiationPattern() : nullptr;
    const clang::TagDecl* definition = (pattern != nullptr ? pattern : tag)->getDefinition();
    return definition != nullptr ? require(rights_.has(definition->getLocation(), stage_)) : need(tag);
  }

  bool call(clang::NamedDecl* declaration) {
    auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    clang::FunctionDecl* definition = function != nullptr ? function->getDefinition() : nullptr;
    if (definition == nullptr || !rights_.is_precompiled(definition->getLocation())) return need(declaration);
    const bool on_device = on_device_ && is_for_device(*definition);
    const bool is_instantiated_here = definition->isTemplateInstantiation() &&
                                      !rights_.is_precompiled(definition->getPointOfInstantiation());
    if ((on_device || is_instantiated_here) && seen_.insert({definition, on_device}).second)
      callees_.emplace_back(definition, on_device);
    return need(declaration) &&
           require(!on_device || !rights_.is_host_only(function->getCanonicalDecl()->getLocation()));
  }

  Rights& rights_;
  Rights::Stage stage_ = 0;
  bool on_device_ = false;
  bool may_probe_ = false;
  bool has_probe_ = false;
  std::vector<llvm::ArrayRef<clang::TemplateArgument>> given_;  ///< To the user's templates.
  llvm::DenseSet<std::pair<clang::FunctionDecl*, unsigned>> seen_;
  llvm::SmallVector<std::pair<clang::FunctionDecl*, bool>> callees_;
};

}  // namespace

void check_uses(clang::ASTContext& context, Rights& rights) {
  Uses uses(rights);
  for (clang::Decl* declaration : context.getTraversalScope()) uses.check(*declaration);
  uses.check_callees();
  uses.check_probes();
}

}  // namespace crosswarp::frontend::precompiled

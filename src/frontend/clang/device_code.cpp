// Finds what is for the device alone, and what the rest of the text mentions of it.
#include "frontend/clang/device_code.hpp"

#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/Support/SaveAndRestore.h>

namespace crosswarp::frontend {
namespace {

bool is_device_only(const clang::Decl& declaration) {
  if (const clang::FunctionDecl* function = declaration.getAsFunction())
    return side_of(*function) == Side::device && !function->hasAttr<clang::CUDAGlobalAttr>();
  return declaration.hasAttr<clang::CUDASharedAttr>() &&
         !declaration.getLexicalDeclContext()->isFunctionOrMethod();
}

// These decide how a class is laid out, and run without being named. They stay or go with the class.
bool belongs_to_class(const clang::NamedDecl& declaration) {
  const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(declaration.getAsFunction());
  if (method == nullptr) return false;
  constexpr std::array implied = {clang::OO_Equal, clang::OO_New, clang::OO_Delete, clang::OO_Array_New,
                                  clang::OO_Array_Delete};
  return llvm::isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(method) || method->isVirtual() ||
         method->hasAttr<clang::OverrideAttr>() ||
         llvm::is_contained(implied, method->getOverloadedOperator());
}

// Stands for every member of that name, in whichever class.
std::string any_member(const clang::DeclarationName& name) { return "*::" + name.getAsString(); }

// Whether it is, or lies in, a template's instantiation, and so has no text of its own.
bool is_instantiated(const clang::Decl& declaration) {
  const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
  const auto* record = llvm::dyn_cast<clang::CXXRecordDecl>(&declaration);
  if (function != nullptr && function->isTemplateInstantiation()) return true;
  if (record != nullptr && clang::isTemplateInstantiation(record->getTemplateSpecializationKind()))
    return true;
  const clang::DeclContext* outer = declaration.getLexicalDeclContext();
  return !outer->isFileContext() && is_instantiated(*llvm::cast<clang::Decl>(outer));
}

clang::SourceLocation start_of(const clang::DeclaratorDecl& declaration) {
  const auto* linkage = llvm::dyn_cast<clang::LinkageSpecDecl>(declaration.getLexicalDeclContext());
  if (linkage != nullptr && !linkage->hasBraces()) return linkage->getBeginLoc();
  if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
    const clang::FunctionTemplateDecl* generic = function->getDescribedFunctionTemplate();
    if (generic != nullptr && declaration.getNumTemplateParameterLists() == 0 &&
        generic->getBeginLoc().isValid())
      return generic->getBeginLoc();
  }
  return declaration.getOuterLocStart();
}

class DeviceCodeFinder : public clang::RecursiveASTVisitor<DeviceCodeFinder> {
 public:
  DeviceCodeFinder(const clang::ASTContext& context, Recorder& recorder)
      : context_(context), recorder_(recorder) {}

  static bool shouldVisitTemplateInstantiations() { return true; }

  bool TraverseDecl(clang::Decl* declaration) {
    if (declaration == nullptr) return true;
    if (!llvm::isa<clang::TranslationUnitDecl>(declaration) && !is_users(*declaration)) return true;
    if (declaration->isImplicit()) return RecursiveASTVisitor::TraverseDecl(declaration);
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
    const llvm::SaveAndRestore inner(function_, function != nullptr ? function : function_);
    const llvm::SaveAndRestore owner(owner_);
    if (owner_.empty() && is_device_only(*declaration)) {
      owner_ = key_of(*llvm::cast<clang::NamedDecl>(declaration));
      if (function != nullptr) record_removable(*function);
      if (variable != nullptr) record_removable(*variable);
    } else if (owner_.empty() && function != nullptr) {
      record_host_function(*function);
    }
    if (variable != nullptr) record_shadow(*variable, recorder_);
    return RecursiveASTVisitor::TraverseDecl(declaration);
  }

  // The body of a template is walked under the template's key, so its own declaration is recorded here.
  bool VisitFunctionTemplateDecl(const clang::FunctionTemplateDecl* generic) {
    if (!is_device_only(*generic) || owner_ != key_of(*generic)) return true;
    record_removable(*generic->getTemplatedDecl());
    // The text of an explicit instantiation is not in the AST, and needs its template.
    for (const clang::FunctionDecl* instance : generic->specializations()) {
      if (clang::isTemplateExplicitInstantiationOrSpecialization(instance->getTemplateSpecializationKind()) &&
          instance->isTemplateInstantiation())
        keep(owner_);
    }
    return true;
  }

  bool VisitLambdaExpr(const clang::LambdaExpr* lambda) {
    const clang::CXXMethodDecl& call = *lambda->getCallOperator();
    if (function_ == nullptr || side_of(*function_) != Side::host || !is_marked<clang::CUDADeviceAttr>(call))
      return true;
    if (record_lambda(*lambda, *function_, recorder_) && side_of(call) == Side::device)
      replaced_.insert(lambda->getBody());
    return true;
  }

  bool dataTraverseStmtPre(const clang::Stmt* statement) const { return !replaced_.contains(statement); }

  bool VisitDeclRefExpr(const clang::DeclRefExpr* use) { return mention(*use->getDecl()); }
  bool VisitMemberExpr(const clang::MemberExpr* use) { return mention(*use->getMemberDecl()); }

  bool VisitOverloadExpr(const clang::OverloadExpr* use) {
    // Every operator in sight is a candidate, and none has to be declared until the template is instantiated.
    if (!use->getName().isIdentifier()) return true;
    for (const clang::NamedDecl* candidate : use->decls()) mention(*candidate->getUnderlyingDecl());
    return true;
  }

  bool VisitUsingDecl(const clang::UsingDecl* declaration) {
    for (const clang::UsingShadowDecl* shadow : declaration->shadows()) mention(*shadow->getTargetDecl());
    return true;
  }

  bool VisitUnresolvedUsingValueDecl(const clang::UnresolvedUsingValueDecl* declaration) {
    return mention(any_member(declaration->getDeclName()));
  }

  bool VisitCXXForRangeStmt(clang::CXXForRangeStmt* loop) {
    const std::array<clang::Stmt*, 5> implied = {loop->getBeginStmt(), loop->getEndStmt(), loop->getCond(),
                                                 loop->getInc(), loop->getLoopVariable()->getInit()};
    for (clang::Stmt* part : implied) {
      auto* declaration = llvm::dyn_cast_or_null<clang::DeclStmt>(part);
      TraverseStmt(declaration != nullptr
                       ? llvm::cast<clang::VarDecl>(declaration->getSingleDecl())->getInit()
                       : part);
    }
    return true;
  }

  bool VisitTypeLoc(clang::TypeLoc use) {
    const clang::NamedDecl* named = use.getType()->getAsCXXRecordDecl();
    if (const auto* instance = use.getType()->getAs<clang::TemplateSpecializationType>();
        instance != nullptr && named == nullptr)
      named = instance->getTemplateName().getAsTemplateDecl();
    return named == nullptr || !is_users(*named) || mention(key_of(*named));
  }

  // A trait may ask about a member, in an instantiation that leaves no trace.
  bool TraverseDecltypeTypeLoc(clang::DecltypeTypeLoc type) {
    const llvm::SaveAndRestore asking(in_decltype_, true);
    return RecursiveASTVisitor::TraverseDecltypeTypeLoc(type);
  }
  bool VisitCXXDependentScopeMemberExpr(const clang::CXXDependentScopeMemberExpr* use) {
    return !in_decltype_ || mention(any_member(use->getMember()));
  }
  bool VisitDependentScopeDeclRefExpr(const clang::DependentScopeDeclRefExpr* use) {
    return !in_decltype_ || mention(any_member(use->getDeclName()));
  }
  bool VisitCallExpr(const clang::CallExpr* call) {
    const bool calls_object =
        !llvm::isa<clang::OverloadExpr, clang::CXXDependentScopeMemberExpr>(call->getCallee());
    return !in_decltype_ || !call->isTypeDependent() || !calls_object || mention("*::operator()");
  }

 private:
  bool is_users(const clang::Decl& declaration) {
    return static_cast<bool>(recorder_.expansion(declaration.getLocation()));
  }
  void keep(const std::string& key) { recorder_.unit.mentions[""].insert(key); }

  bool mention(const std::string& key) {
    if (recorder_.whole_unit.compiled_as_cuda) recorder_.unit.mentions[owner_].insert(key);
    return true;
  }

  bool mention(const clang::NamedDecl& declaration) {
    return !is_device_only(declaration) || !is_users(declaration) || mention(key_of(declaration));
  }

  void record_host_function(const clang::FunctionDecl& function) {
    if (!function.hasAttr<clang::CUDAGlobalAttr>()) {
      if (const Place name = recorder_.expansion(function.getLocation()))
        name.file->device.host_functions.insert(name.offset);
      return;
    }
    if (!function.doesThisDeclarationHaveABody()) return;
    if (!is_instantiated(function)) {
      recorder_.unit.host_side.insert(key_of(function));
      if (!record_kernel_body(function, recorder_)) return;
    }
    replaced_.insert(function.getBody());
  }

  void record_removable(const clang::DeclaratorDecl& declaration) {
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
    if (is_instantiated(declaration)) return;
    if (declaration.isCXXClassMember())
      recorder_.unit.mentions[any_member(declaration.getDeclName())].insert(owner_);
    const std::optional<ExactText> text =
        exact_text({start_of(declaration), declaration.getEndLoc()}, context_, recorder_);
    if (!text || text->in_macro_body || declaration.isInvalidDecl() || defines_type(declaration)) {
      keep(owner_);
      return;
    }
    const bool has_body =
        function != nullptr && function->doesThisDeclarationHaveABody() && !function->isDefaulted();
    text->file->device.declarations.insert({text->span, owner_, has_body});
  }

  const clang::ASTContext& context_;
  Recorder& recorder_;
  std::string owner_;  ///< The key of the device's declaration that the walk is in.
  const clang::FunctionDecl* function_ = nullptr;
  bool in_decltype_ = false;
  llvm::DenseSet<const clang::Stmt*> replaced_;
};

}  // namespace

std::string key_of(const clang::NamedDecl& declaration) {
  const clang::DeclContext* scope = declaration.getDeclContext();
  while (scope != nullptr && !llvm::isa<clang::NamedDecl>(scope)) scope = scope->getParent();
  std::string outer = scope != nullptr ? key_of(*llvm::cast<clang::NamedDecl>(scope)) : "";
  if (belongs_to_class(declaration)) return outer;
  const bool converts =
      declaration.getDeclName().getNameKind() == clang::DeclarationName::CXXConversionFunctionName;
  return outer + "::" + (converts ? "operator" : declaration.getNameAsString());
}

bool defines_type(const clang::DeclaratorDecl& declaration) {
  const auto* named = declaration.getType()->getBaseElementTypeUnsafe()->getAs<clang::ElaboratedType>();
  return named != nullptr && named->getOwnedTagDecl() != nullptr;
}

void record_device_code(clang::ASTContext& context, Recorder& recorder) {
  DeviceCodeFinder(context, recorder).TraverseDecl(context.getTranslationUnitDecl());
}

}  // namespace crosswarp::frontend

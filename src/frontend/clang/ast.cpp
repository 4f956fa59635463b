#include "frontend/clang/ast.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/SaveAndRestore.h>

namespace crosswarp::frontend {
namespace {

// Whether an expression directly under this node stands as a statement of its own.
bool holds_statements(const clang::Stmt* parent, const clang::Stmt* child) {
  if (const auto* loop = llvm::dyn_cast<clang::ForStmt>(parent)) return loop->getBody() == child;
  return !llvm::isa<clang::Expr, clang::ReturnStmt, clang::DeclStmt>(parent);
}

/// The function that the walk is in.
struct Scope {
  Side side = Side::host;
  bool is_kernel = false;
  bool is_always_linked = false;
};

Scope scope_in(const clang::FunctionDecl& function) {
  return {side_of(function), function.hasAttr<clang::CUDAGlobalAttr>(),
          !function.isInvalidDecl() && !function.isInlined() && !function.isTemplated() &&
              function.isExternallyVisible()};
}

class Visitor : public clang::RecursiveASTVisitor<Visitor> {
 public:
  Visitor(const clang::ASTContext& context, Recorder& recorder) : context_(context), recorder_(recorder) {}

  static bool shouldVisitTemplateInstantiations() { return true; }

  bool TraverseDecl(clang::Decl* declaration) {
    if (declaration == nullptr) return true;
    if (!llvm::isa<clang::TranslationUnitDecl>(declaration) &&
        !recorder_.expansion(declaration->getLocation())) {
      return true;
    }
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    const llvm::SaveAndRestore scope(scope_, function == nullptr ? scope_ : scope_in(*function));
    return RecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool TraverseLambdaExpr(clang::LambdaExpr* lambda) {
    const Side own = side_of(*lambda->getCallOperator());
    const llvm::SaveAndRestore scope(scope_, Scope{own == Side::both ? scope_.side : own});
    return RecursiveASTVisitor::TraverseLambdaExpr(lambda);
  }

  bool dataTraverseStmtPre(clang::Stmt* statement) {
    path_.push_back(statement);
    return true;
  }

  bool dataTraverseStmtPost(clang::Stmt* /*statement*/) {
    path_.pop_back();
    return true;
  }

  bool VisitNamedDecl(const clang::NamedDecl* declaration) {
    record_declaration(*declaration, recorder_);
    record_definition(*declaration, recorder_);
    record_host_influence(*declaration, recorder_);
    return true;
  }

  bool VisitFunctionDecl(const clang::FunctionDecl* function) {
    record_vector_operator(*function, recorder_);
    record_missing_side(*function, recorder_);
    record_host_obstacle(*function, recorder_);
    return true;
  }

  bool VisitVarDecl(const clang::VarDecl* variable) {
    record_vector_variable(*variable, recorder_);
    record_static_device_variable(*variable, recorder_);
    return true;
  }

  bool VisitFieldDecl(const clang::FieldDecl* field) {
    record_vector_field(*field, recorder_);
    return true;
  }

  bool VisitUsingDecl(const clang::UsingDecl* declaration) {
    for (const clang::UsingShadowDecl* shadow : declaration->shadows()) {
      refer(shadow->getTargetDecl(), declaration->getLocation());
    }
    return true;
  }

  bool VisitDeclRefExpr(const clang::DeclRefExpr* use) {
    if (use->isNonOdrUse() == clang::NOUR_None)
      record_use(*use->getDecl(), scope_.is_always_linked, recorder_);
    if (scope_.side != Side::device) record_host_use(*use->getDecl(), recorder_);
    if (!use->hasQualifier()) record_global_name(*use->getDecl(), use->getLocation(), recorder_);
    return refer(use->getDecl(), use->getLocation());
  }

  bool VisitMemberExpr(const clang::MemberExpr* use) {
    record_use(*use->getMemberDecl(), scope_.is_always_linked, recorder_);
    return true;
  }

  bool VisitCXXConstructExpr(const clang::CXXConstructExpr* use) {
    record_use(*use->getConstructor(), scope_.is_always_linked, recorder_);
    return true;
  }

  bool VisitOverloadExpr(const clang::OverloadExpr* use) {
    if (!use->getName().isIdentifier()) return true;
    for (const clang::NamedDecl* candidate : use->decls())
      refer(candidate->getUnderlyingDecl(), use->getNameLoc());
    return true;
  }

  bool VisitElaboratedTypeLoc(clang::ElaboratedTypeLoc use) {
    record_global_type(use, recorder_);
    return true;
  }

  bool VisitTypedefTypeLoc(clang::TypedefTypeLoc use) {
    return refer(use.getTypedefNameDecl(), use.getNameLoc());
  }
  bool VisitTagTypeLoc(clang::TagTypeLoc use) { return refer(use.getDecl(), use.getNameLoc()); }

  bool VisitTemplateSpecializationTypeLoc(clang::TemplateSpecializationTypeLoc use) {
    return refer(use.getTypePtr()->getTemplateName().getAsTemplateDecl(), use.getTemplateNameLoc());
  }

  bool VisitCUDAKernelCallExpr(const clang::CUDAKernelCallExpr* launch) {
    record_launch(*launch, *launch->getConfig());
    const Place place = recorder_.expansion(launch->getBeginLoc());
    if (place && scope_.side == Side::device)
      place.file->hazards.insert({place.offset, Hazard::Kind::launch_from_device, ""});
    return true;
  }

  bool VisitGCCAsmStmt(const clang::GCCAsmStmt* statement) {
    const Place place = recorder_.spelling(statement->getAsmLoc());
    if (!place) return true;
    Assembly assembly{.offset = place.offset,
                      .side = scope_.side,
                      .text = statement->getAsmString()->getString().str(),
                      .in_kernel = scope_.is_kernel};
    for (unsigned i = 0; i < statement->getNumOutputs(); ++i) {
      assembly.constraints.emplace_back(statement->getOutputConstraint(i));
    }
    for (unsigned i = 0; i < statement->getNumInputs(); ++i) {
      assembly.constraints.emplace_back(statement->getInputConstraint(i));
    }
    place.file->assemblies.insert(std::move(assembly));
    return true;
  }

  bool VisitInitListExpr(const clang::InitListExpr* list) {
    record_vector_initializer(*list, context_, recorder_);
    return true;
  }

  bool VisitCXXOperatorCallExpr(const clang::CXXOperatorCallExpr* call) {
    record_vector_operator_use(*call, recorder_);
    record_list_assignment(*call, context_, recorder_);
    return true;
  }

  bool VisitImplicitCastExpr(const clang::ImplicitCastExpr* cast) {
    record_conversion(*cast, context_, recorder_);
    return true;
  }

  bool VisitExplicitCastExpr(const clang::ExplicitCastExpr* cast) {
    record_enumeration_cast(*cast, recorder_);
    return true;
  }

  bool VisitBinaryOperator(const clang::BinaryOperator* operation) {
    if (scope_.side != Side::host) record_shift(*operation, context_, recorder_);
    return true;
  }

  bool VisitIfStmt(const clang::IfStmt* branch) {
    if (scope_.side != Side::host) record_divergent_meeting(*branch, context_, recorder_);
    return true;
  }

  bool VisitWhileStmt(const clang::WhileStmt* loop) {
    record_spin_lock(loop->getCond(), loop->getBody(), recorder_);
    return true;
  }

  bool VisitDoStmt(const clang::DoStmt* loop) {
    record_spin_lock(loop->getCond(), loop->getBody(), recorder_);
    return true;
  }

 private:
  bool refer(const clang::Decl* declaration, clang::SourceLocation location) {
    if (declaration == nullptr || !is_cuda_declaration(*declaration, recorder_)) return true;
    if (const Place place = recorder_.spelling(location)) place.file->cuda_names.insert(place.offset);
    return true;
  }

  [[nodiscard]] bool is_statement() const {
    size_t at = path_.size() - 1;
    while (at > 0 && llvm::isa<clang::FullExpr>(path_[at - 1])) --at;
    return at > 0 && holds_statements(path_[at - 1], path_[at]);
  }

  void record_launch(const clang::CallExpr& call, const clang::CallExpr& config) {
    const Place place = recorder_.spelling(config.getBeginLoc());
    if (!place) return;
    const std::optional<ExactText> macro = exact_text(config.getSourceRange(), context_, recorder_);
    if (macro && !macro->text.starts_with('<')) macro->file->config_macros.emplace(macro->span, place.offset);
    Launch launch{.offset = place.offset, .is_statement = is_statement()};
    launch.config_count = llvm::count_if(config.arguments(), [](const clang::Expr* value) {
      return !llvm::isa<clang::CXXDefaultArgExpr>(value);
    });
    const clang::Expr* callee = call.getCallee()->IgnoreParenImpCasts();
    if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(callee)) {
      launch.kernel = name->getDecl()->getNameAsString();
    } else if (const auto* candidates = llvm::dyn_cast<clang::OverloadExpr>(callee)) {
      launch.kernel = candidates->getName().getAsString();
    }
    place.file->launches.insert(std::move(launch));
  }

  const clang::ASTContext& context_;
  Recorder& recorder_;
  Scope scope_;
  std::vector<const clang::Stmt*> path_;
};

}  // namespace

void record_ast(clang::ASTContext& context, Recorder& recorder) {
  recorder.whole_unit.compiled_as_c = !context.getLangOpts().CPlusPlus;
  Visitor(context, recorder).TraverseDecl(context.getTranslationUnitDecl());
  if (recorder.side == Side::host) record_device_code(context, recorder);
  record_sycl_facts(context, recorder);
}

}  // namespace crosswarp::frontend

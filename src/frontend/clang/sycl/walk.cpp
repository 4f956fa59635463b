#include "frontend/clang/sycl/walk.hpp"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/SaveAndRestore.h>

namespace crosswarp::frontend {
namespace sycl {
namespace {

// A function that the compiler or `constexpr` makes callable from both sides runs where its lambda does, or
// on both.
Side side_in(const clang::FunctionDecl& function, const Frame& outer) {
  const auto* device = function.getAttr<clang::CUDADeviceAttr>();
  const bool inherits = clang::isLambdaCallOperator(&function) && (device == nullptr || device->isImplicit());
  return inherits ? outer.side : side_of(function);
}

class Walker : public clang::RecursiveASTVisitor<Walker> {
 public:
  explicit Walker(Walk& walk) : walk_(walk) {}

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  bool TraverseDecl(clang::Decl* declaration) {
    if (declaration == nullptr) return true;
    if (!llvm::isa<clang::TranslationUnitDecl>(declaration) &&
        !walk_.recorder.expansion(declaration->getLocation()))
      return true;
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    if (function == nullptr) return RecursiveASTVisitor::TraverseDecl(declaration);

    // A lambda may be called by a library's code, which the walk does not enter.
    if (walk_.frame.on_device() && clang::isLambdaCallOperator(function))
      walk_.function().callees.insert(qualified_name(*function));
    const llvm::SaveAndRestore frame(
        walk_.frame, Frame{function, qualified_name(*function), side_in(*function, walk_.frame)});
    record_function(*function, walk_);
    return RecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool TraverseLambdaExpr(clang::LambdaExpr* lambda) {
    walk_.lambdas.push_back(lambda);
    const bool result = RecursiveASTVisitor::TraverseLambdaExpr(lambda);
    walk_.lambdas.pop_back();
    return result;
  }

  bool dataTraverseStmtPre(clang::Stmt* statement) {
    walk_.path.push_back(statement);
    return true;
  }

  bool dataTraverseStmtPost(clang::Stmt* /*statement*/) {
    walk_.path.pop_back();
    return true;
  }

  bool VisitVarDecl(const clang::VarDecl* variable) {
    record_variable(*variable, walk_);
    if (variable->hasInit() && variable->getType()->getContainedAutoType() == nullptr)
      note_index_value(*variable->getInit(), variable->getType(), walk_);
    return true;
  }

  bool VisitExpr(const clang::Expr* expression) {
    if (walk_.frame.on_device()) note_index_operands(*expression, walk_);
    return true;
  }

  bool VisitMemberExpr(const clang::MemberExpr* member) {
    record_index(*member, walk_);
    return true;
  }

  bool VisitDeclRefExpr(const clang::DeclRefExpr* use) {
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(use->getDecl());
    if (variable != nullptr) record_variable_use(*use, *variable, walk_);
    if (const auto* callee = llvm::dyn_cast<clang::FunctionDecl>(use->getDecl()))
      record_callee(*callee, use->getLocation(), walk_);
    record_kernel_use(*use, *use->getDecl(), walk_);
    return true;
  }

  bool VisitCallExpr(const clang::CallExpr* call) {
    if (const auto* launch = llvm::dyn_cast<clang::CUDAKernelCallExpr>(call)) {
      record_launch(*launch, walk_);
      return true;
    }
    if (const auto* assignment = llvm::dyn_cast<clang::CXXOperatorCallExpr>(call);
        assignment != nullptr && assignment->isAssignmentOp()) {
      note_assignment(*call->getArg(0), walk_);
    }
    note_kernel_queries(*call, walk_);
    record_math(*call, walk_);
    if (walk_.frame.on_device()) record_call(*call, walk_);
    return true;
  }

  bool VisitBinaryOperator(const clang::BinaryOperator* operation) {
    if (operation->isAssignmentOp()) note_assignment(*operation->getLHS(), walk_);
    return true;
  }

  bool VisitCompoundAssignOperator(const clang::CompoundAssignOperator* update) {
    if (walk_.frame.on_device()) record_update(*update, walk_);
    return true;
  }

  bool VisitCXXConstructExpr(const clang::CXXConstructExpr* construction) {
    record_callee(*construction->getConstructor(), construction->getLocation(), walk_);
    return true;
  }

  bool VisitImplicitCastExpr(const clang::ImplicitCastExpr* cast) {
    if (walk_.frame.on_device()) record_implicit_cast(*cast, walk_);
    return true;
  }

  bool VisitCXXNewExpr(const clang::CXXNewExpr* creation) {
    if (creation->getNumPlacementArgs() == 0)
      walk_.add_obstacle(creation->getBeginLoc(), Obstacle::Kind::allocation);
    return true;
  }

  bool VisitCXXDeleteExpr(const clang::CXXDeleteExpr* deletion) {
    walk_.add_obstacle(deletion->getBeginLoc(), Obstacle::Kind::allocation);
    return true;
  }

  bool VisitGCCAsmStmt(const clang::GCCAsmStmt* statement) {
    if (walk_.frame.on_device()) record_assembly(*statement, walk_);
    return true;
  }

  bool VisitGotoStmt(const clang::GotoStmt* jump) {
    walk_.frame.jumps.push_back(jump);
    return true;
  }

 private:
  Walk& walk_;
};

}  // namespace

std::string qualified_name(const clang::NamedDecl& declaration) {
  clang::PrintingPolicy policy = declaration.getASTContext().getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  std::string name;
  llvm::raw_string_ostream text(name);
  declaration.printQualifiedName(text, policy);
  return name;
}

void Walk::add_obstacle(clang::SourceLocation location, Obstacle::Kind kind) {
  const Place place = recorder.expansion(location);
  if (place && frame.on_device() && !frame.is_pattern())
    place.file->sycl.obstacles.insert({place.offset, kind, frame.name});
}

void Walk::add_cast(const clang::Expr& expression, std::string type, Cast::From from) {
  // NULL is a macro of the system's.
  clang::SourceLocation anchor = expression.getBeginLoc();
  while (anchor.isMacroID() && !recorder.spelling(anchor))
    anchor = recorder.sources().getImmediateMacroCallerLoc(anchor);
  const Place place = recorder.spelling(anchor);
  const clang::SourceRange range = from == Cast::From::zero ? anchor : expression.getSourceRange();
  const std::optional<Span> text = place ? written_span(range, anchor, context, recorder) : std::nullopt;
  if (text) place.file->sycl.casts.insert({*text, std::move(type), from});
}

}  // namespace sycl

void record_sycl_facts(clang::ASTContext& context, Recorder& recorder) {
  if (!recorder.whole_unit.sees_cuda) return;
  sycl::Walk walk{context, recorder, recorder.unit.sycl};
  sycl::Walker(walk).TraverseDecl(context.getTranslationUnitDecl());
  sycl::record_recursion(walk);
}

}  // namespace crosswarp::frontend

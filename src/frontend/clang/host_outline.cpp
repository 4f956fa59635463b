// What the lowering can know of a unit's host code without parsing it again.
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <fmt/format.h>

#include <queue>

#include "frontend/clang/ast.hpp"
#include "frontend/clang/attributes.hpp"

namespace crosswarp::frontend {
namespace {

/// Empty unless the lowering of host code is sure to refuse the node.
std::string reason_to_stay_cxx(const clang::Stmt& node) {
  if (llvm::isa<clang::CXXTryStmt>(node)) return "it would have to use exceptions";
  if (const auto* group = llvm::dyn_cast<clang::DeclStmt>(&node)) {
    for (const clang::Decl* declaration : group->decls()) {
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
      if (variable != nullptr && variable->hasLocalStorage() && is_library_object(*variable))
        return fmt::format("it uses '{}'", variable->getType().getAsString());
    }
  }
  const auto* call = llvm::dyn_cast<clang::CXXOperatorCallExpr>(&node);
  const clang::FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
  const bool is_stream = callee != nullptr && callee->getOverloadedOperator() == clang::OO_LessLess &&
                         callee->isInStdNamespace() && !callee->isConstexpr();
  return is_stream ? fmt::format("it uses '{}'", callee->getQualifiedNameAsString()) : "";
}

/// Follows `main` and its callees, as far as no condition stands in the way: one may be constant.
class ObstacleSearch {
 public:
  explicit ObstacleSearch(Recorder& recorder) : recorder_(recorder) {}

  void run(const clang::FunctionDecl& main) {
    for (pending_.push(&main); !pending_.empty(); pending_.pop()) follow(pending_.front()->getBody());
  }

 private:
  void follow(const clang::Stmt* node) {
    if (node == nullptr || recorder_.unit.host.obstacle) return;
    if (std::string reason = reason_to_stay_cxx(*node); !reason.empty())
      return note(*node, std::move(reason));
    if (const auto* call = llvm::dyn_cast<clang::CallExpr>(node)) add_callee(call->getDirectCallee());
    if (!runs_all_its_parts(*node)) return;
    for (const clang::Stmt* child : node->children()) follow(child);
  }

  static bool runs_all_its_parts(const clang::Stmt& node) {
    return llvm::isa<clang::CompoundStmt, clang::DeclStmt, clang::ReturnStmt, clang::CallExpr,
                     clang::CastExpr, clang::ExprWithCleanups>(node);
  }

  void add_callee(const clang::FunctionDecl* callee) {
    const clang::FunctionDecl* definition = callee != nullptr ? callee->getDefinition() : nullptr;
    const auto* method = llvm::dyn_cast_or_null<clang::CXXMethodDecl>(definition);
    if (definition != nullptr && side_of(*definition) == Side::host &&
        (method == nullptr || !method->isVirtual()) && recorder_.expansion(definition->getLocation()) &&
        seen_.insert(definition).second)
      pending_.push(definition);
  }

  void note(const clang::Stmt& node, std::string reason) {
    const clang::SourceManager& sources = recorder_.sources();
    const clang::SourceLocation place = sources.getFileLoc(node.getBeginLoc());
    recorder_.unit.host.obstacle = {.file = recorder_.user_path(sources.getFileID(place)),
                                    .line = sources.getSpellingLineNumber(place),
                                    .column = sources.getSpellingColumnNumber(place),
                                    .code = Code::unsupported_construct,
                                    .message = std::move(reason)};
  }

  Recorder& recorder_;
  std::set<const clang::FunctionDecl*> seen_;
  std::queue<const clang::FunctionDecl*> pending_;
};

}  // namespace

bool is_library_object(const clang::VarDecl& variable) {
  const clang::CXXRecordDecl* record = variable.getType()->getAsCXXRecordDecl();
  return record != nullptr && record->isInStdNamespace() && record->hasDefinition() && !record->isPOD();
}

void record_host_obstacle(const clang::FunctionDecl& function, Recorder& recorder) {
  if (recorder.side == Side::host && function.isMain() && function.doesThisDeclarationHaveABody())
    ObstacleSearch(recorder).run(function);
}

void record_host_influence(const clang::NamedDecl& declaration, Recorder& recorder) {
  const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
  const bool is_root = variable != nullptr ? variable->isFileVarDecl() && is_declared_on_device(*variable)
                                           : declaration.hasAttr<clang::CUDAGlobalAttr>();
  // A `#pragma pack` holds beyond the function that it is in.
  recorder.unit.host.shapes_device_code |=
      (is_root && declaration.isTemplated()) || declaration.hasAttr<clang::MaxFieldAlignmentAttr>();
}

void record_host_use(const clang::NamedDecl& used, Recorder& recorder) {
  const auto* variable = llvm::dyn_cast<clang::VarDecl>(&used);
  if (variable == nullptr || !is_declared_on_device(*variable)) return;
  const clang::QualType type = variable->getType();
  recorder.unit.host.shapes_device_code |= variable->hasAttr<clang::CUDAConstantAttr>() ||
                                           type.isConstant(used.getASTContext()) || type->isReferenceType();
}

}  // namespace crosswarp::frontend

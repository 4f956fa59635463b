#include "lower/clang/unit.hpp"

#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/ADT/SetVector.h>

#include "frontend/clang/attributes.hpp"

namespace crosswarp::lower {
namespace {

bool is_device_only(const clang::FunctionDecl& function) {
  return function.hasAttr<clang::CUDAGlobalAttr>() ||
         (function.hasAttr<clang::CUDADeviceAttr>() && !function.hasAttr<clang::CUDAHostAttr>());
}

/// Finds what the host or another unit can ask for.
class RootFinder : public clang::RecursiveASTVisitor<RootFinder> {
 public:
  explicit RootFinder(SourceText& text) : text_(text) {}

  static bool shouldVisitTemplateInstantiations() { return true; }

  bool TraverseDecl(clang::Decl* declaration) {
    if (declaration == nullptr) return true;
    if (!llvm::isa<clang::TranslationUnitDecl>(declaration) && !text_.is_users(declaration->getLocation()))
      return true;
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
    if (function == nullptr) return RecursiveASTVisitor::TraverseDecl(declaration);
    if (function->doesThisDeclarationHaveABody() && !function->isDependentContext()) {
      if (function->hasAttr<clang::CUDAGlobalAttr>()) {
        kernels.insert(function);
      } else if (frontend::is_marked<clang::CUDADeviceAttr>(*function) && function->isExternallyVisible()) {
        exported.insert(function);
      }
      if (!is_device_only(*function) && function->isExternallyVisible() && !function->isInlined())
        host_functions.insert(function);
      if (function->hasAttr<clang::ConstructorAttr>() || function->hasAttr<clang::DestructorAttr>())
        run_at_start.push_back(function);
    }
    return is_device_only(*function) || RecursiveASTVisitor::TraverseDecl(declaration);
  }

  bool VisitVarDecl(const clang::VarDecl* variable) {
    if (!variable->isFileVarDecl() || variable->isTemplated() || variable->isInvalidDecl() ||
        variable->isThisDeclarationADefinition() == clang::VarDecl::DeclarationOnly) {
      return true;
    }
    if (frontend::is_declared_on_device(*variable)) {
      variables.insert(variable);
    } else if ((variable->hasInit() && !variable->hasConstantInitialization() &&
                variable->getInit()->HasSideEffects(variable->getASTContext())) ||
               variable->needsDestruction(variable->getASTContext()) != clang::QualType::DK_none) {
      run_at_start.push_back(variable);
    } else if (variable->isExternallyVisible()) {
      host_variables.push_back(variable);
    }
    return true;
  }

  bool VisitDeclRefExpr(const clang::DeclRefExpr* use) {
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(use->getDecl());
    if (variable != nullptr && variable->hasGlobalStorage() && use->isNonOdrUse() == clang::NOUR_None)
      named_by_host.insert(variable->getCanonicalDecl());
    return true;
  }

  llvm::SetVector<const clang::FunctionDecl*> kernels;
  llvm::SetVector<const clang::FunctionDecl*> exported;
  llvm::SetVector<const clang::VarDecl*> variables;
  std::set<const clang::VarDecl*> named_by_host;
  llvm::SetVector<const clang::FunctionDecl*> host_functions;
  std::vector<const clang::VarDecl*> host_variables;
  std::vector<const clang::NamedDecl*> run_at_start;  ///< Whether or not anything names them.

 private:
  SourceText& text_;
};

/// Null unless the global variable points to a kernel that is defined.
const clang::FunctionDecl* kernel_behind(const std::string& pointer, clang::ASTContext& context) {
  const auto* variable =
      context.getTranslationUnitDecl()->lookup(&context.Idents.get(pointer)).find_first<clang::VarDecl>();
  const clang::APValue* value = variable != nullptr ? variable->evaluateValue() : nullptr;
  if (value == nullptr || !value->isLValue()) return nullptr;
  const auto* function =
      llvm::dyn_cast_or_null<clang::FunctionDecl>(value->getLValueBase().dyn_cast<const clang::ValueDecl*>());
  return function != nullptr && function->hasAttr<clang::CUDAGlobalAttr>() ? function->getDefinition()
                                                                           : nullptr;
}

}  // namespace

void Unit::lower_host_side() {
  RootFinder roots(text);
  roots.TraverseDecl(context.getTranslationUnitDecl());
  for (const clang::NamedDecl* early : roots.run_at_start) {
    refuse(early, {"it runs code for '" + early->getNameAsString() + "' before or after main"},
           text.locate(early->getLocation()));
    program.host_obstacle = program.faults.extract(early).mapped();
  }
  for (const clang::FunctionDecl* definition : roots.host_functions) {
    if (!definition->isMain() && !is_linked_) continue;
    ir::Function& lowered = function(*definition, text.locate(definition->getLocation()));
    if (definition->isMain()) program.main = &lowered;
  }
  for (const clang::VarDecl* variable : roots.host_variables) {
    if (is_linked_) global(*variable, text.locate(variable->getLocation()));
  }
  define_functions();
}

Lowered Unit::lower_device_side() {
  RootFinder roots(text);
  roots.TraverseDecl(context.getTranslationUnitDecl());
  named_by_host_ = std::move(roots.named_by_host);
  if (!program.kernel_pointer.empty()) {
    roots.kernels.clear();
    if (const auto* kernel = kernel_behind(program.kernel_pointer, context)) roots.kernels.insert(kernel);
    for (const clang::VarDecl* variable : roots.variables)
      named_by_host_.insert(variable->getCanonicalDecl());
  }
  if (program.module.comment.empty()) program.module.comment = text.opening_comment();

  Lowered lowered;
  for (const clang::VarDecl* declaration : roots.variables) {
    const ir::Variable& variable = global(*declaration, text.locate(declaration->getLocation()));
    if (variable.is_host_visible) lowered.variables.emplace_back(declaration, &variable);
  }
  for (const clang::FunctionDecl* kernel : roots.kernels)
    lowered.kernels.emplace_back(kernel, &function(*kernel, text.locate(kernel->getLocation())));
  for (const clang::FunctionDecl* exported : roots.exported) {
    if (is_linked_) function(*exported, text.locate(exported->getLocation()));
  }
  define_functions();
  for (auto& [declaration, kernel] : lowered.kernels) {
    if (program.faults.contains(kernel)) kernel = nullptr;
  }
  lowered.records = types.records;
  return lowered;
}

void Unit::refuse(const void* node, const Refusal& refusal, const ir::Location& location) {
  program.faults[node] = {
      location.file ? *location.file : "",
      location.line,
      location.column,
      refusal.code,
      Severity::error,
      is_host && !refusal.reason_on_host.empty() ? refusal.reason_on_host : refusal.message,
      refusal.help};
}

bool any_node(const clang::Stmt* statement, llvm::function_ref<bool(const clang::Stmt&)> test) {
  if (statement == nullptr) return false;
  if (test(*statement)) return true;
  if (const auto* initializer = llvm::dyn_cast<clang::CXXDefaultInitExpr>(statement))
    return any_node(initializer->getExpr(), test);
  return llvm::any_of(statement->children(), [&](const clang::Stmt* child) { return any_node(child, test); });
}

bool mentions_this(const clang::Stmt* statement) {
  return any_node(statement, [](const clang::Stmt& node) { return llvm::isa<clang::CXXThisExpr>(node); });
}

}  // namespace crosswarp::lower

// The variables that live in device or shared memory, and their uses.
#include "frontend/clang/attributes.hpp"
#include "frontend/clang/sycl/walk.hpp"

namespace crosswarp::frontend::sycl {
namespace {

bool is_own_shared(const clang::VarDecl& variable) {
  return variable.hasAttr<clang::CUDASharedAttr>() && variable.isLocalVarDecl();
}

bool is_const(const clang::VarDecl& variable) {
  return variable.getASTContext().getBaseElementType(variable.getType()).isConstQualified();
}

// Not if a macro makes the whole declaration, and perhaps others.
bool takes_specifiers(const clang::VarDecl& variable) {
  return variable.getInnerLocStart().isFileID() || variable.getLocation().isFileID();
}

bool holds_address(const clang::Stmt& value) {
  const auto* expression = llvm::dyn_cast<clang::Expr>(&value);
  const auto* cast = llvm::dyn_cast<clang::CastExpr>(&value);
  if (llvm::isa<clang::UnaryExprOrTypeTraitExpr, clang::ImplicitValueInitExpr>(value) ||
      (cast != nullptr && cast->getCastKind() == clang::CK_NullToPointer))
    return false;
  if (const auto* call = llvm::dyn_cast<clang::CallExpr>(&value);
      call != nullptr && !call->getType()->isPointerType())
    return false;
  if (expression != nullptr && expression->getType()->isPointerType()) return true;
  return llvm::any_of(value.children(),
                      [](const clang::Stmt* part) { return part != nullptr && holds_address(*part); });
}

std::optional<DeviceVariable> describe(const clang::VarDecl& variable, Walk& walk) {
  if (!variable.hasGlobalStorage() || is_own_shared(variable) ||
      !walk.recorder.expansion(variable.getLocation()))
    return std::nullopt;
  const auto* owner = llvm::dyn_cast<clang::FunctionDecl>(variable.getDeclContext());
  const bool is_static_on_device = owner != nullptr && side_of(*owner) == Side::device && !is_const(variable);
  const bool is_shared = variable.hasAttr<clang::CUDASharedAttr>();
  if (!is_shared && !is_static_on_device && !is_declared_on_device(variable)) return std::nullopt;

  DeviceVariable described{.name = qualified_name(variable), .is_local = variable.isLocalVarDecl()};
  if (is_shared) {
    described.storage = variable.hasExternalStorage() ? Storage::dynamic_shared : Storage::shared;
  } else if (is_managed(variable)) {
    described.storage = Storage::managed;
  } else {
    const clang::QualType element = walk.context.getBaseElementType(variable.getType());
    described.is_table =
        variable.hasInit() &&
        (is_const(variable) ||
         (takes_specifiers(variable) && !element->isPointerType() && !element.isVolatileQualified() &&
          variable.hasConstantInitialization() && !llvm::isa<clang::CXXConstructExpr>(variable.getInit())));
  }
  return described;
}

// Whether the present node is only read, through any subscripts and members.
bool is_only_read(Walk& walk) {
  for (size_t i = walk.path.size() - 1; i-- > 0;) {
    const clang::Stmt* outer = walk.path[i];
    if (const auto* cast = llvm::dyn_cast<clang::ImplicitCastExpr>(outer)) {
      const clang::QualType type = cast->getType();
      if (cast->getCastKind() == clang::CK_LValueToRValue) return true;
      if (cast->getCastKind() == clang::CK_NoOp)
        return walk.frame.on_device() &&
               (type->isPointerType() ? type->getPointeeType() : type).isConstQualified();
    } else if (!llvm::isa<clang::ArraySubscriptExpr, clang::MemberExpr, clang::ParenExpr>(outer)) {
      return llvm::isa<clang::UnaryExprOrTypeTraitExpr>(outer);
    }
  }
  return false;
}

// The port's variable is a reference, so its declaration is one that no jump may pass.
void record_jumps(const clang::VarDecl& variable, Walk& walk) {
  const std::vector<const clang::Stmt*>& path = walk.path;
  if (path.size() < 2) return;
  const clang::SourceManager& sources = walk.recorder.sources();
  const auto passes = [&](const clang::GotoStmt* jump) {
    return sources.isPointWithin(jump->getLabel()->getLocation(), variable.getLocation(),
                                 path[path.size() - 2]->getEndLoc());
  };
  const bool is_among_cases = path.size() > 2 && llvm::isa<clang::SwitchStmt>(path[path.size() - 3]);
  if (is_among_cases || llvm::any_of(walk.frame.jumps, passes))
    walk.add_obstacle(variable.getLocation(), Obstacle::Kind::jump_past_shared);
}

// CUDA's lambdas need not capture a shared variable. The port's must, and by reference.
void record_captures(const clang::VarDecl& variable, Walk& walk) {
  for (const clang::LambdaExpr* lambda : walk.lambdas) {
    const bool is_inside = lambda->getLambdaClass()->Encloses(variable.getDeclContext());
    const Place place = walk.recorder.spelling(lambda->getIntroducerRange().getEnd());
    if (place && !is_inside && lambda->getCaptureDefault() != clang::LCD_ByRef)
      place.file->sycl.captures[place.offset].emplace(variable.getName());
  }
}

void record_global_shared_keyword(const clang::VarDecl& variable, Walk& walk) {
  clang::SourceLocation keyword = variable.getAttr<clang::CUDASharedAttr>()->getLocation();
  // Each macro on the way from the text to the attribute.
  while (keyword.isMacroID()) {
    keyword = walk.recorder.sources().getImmediateExpansionRange(keyword).getBegin();
    if (const Place place = walk.recorder.spelling(keyword))
      place.file->sycl.global_shared_keywords.insert(place.offset);
  }
}

}  // namespace

void record_variable(const clang::VarDecl& variable, Walk& walk) {
  const Place name = walk.recorder.expansion(variable.getLocation());
  if (variable.isLocalVarDecl() && walk.frame.on_device())
    name.file->sycl.local_names.emplace(variable.getName());
  if (is_own_shared(variable)) record_jumps(variable, walk);
  std::optional<DeviceVariable> described = describe(variable, walk);
  if (!described || llvm::isa<clang::VarTemplateSpecializationDecl>(variable)) return;
  if (variable.hasAttr<clang::CUDASharedAttr>()) record_global_shared_keyword(variable, walk);
  if (variable.isThisDeclarationADefinition() == clang::VarDecl::DeclarationOnly) {
    walk.unit.exposed_variables.insert(described->name);
    return;
  }
  const Place begin = walk.recorder.expansion(variable.getInnerLocStart());
  const Place end = place_after(variable, walk.recorder);
  if (begin.file != end.file) return;
  begin.file->sycl.variables.insert(
      {.variable = std::move(*described),
       .text = {begin.offset, end.offset},
       .is_const = is_const(variable),
       .is_external = variable.isExternallyVisible() && !variable.hasExternalStorage() &&
                      !variable.isLocalVarDecl() && takes_specifiers(variable),
       .is_template = variable.isTemplated(),
       .holds_address = variable.hasInit() && holds_address(*variable.getInit())});
}

void record_variable_use(const clang::DeclRefExpr& use, const clang::VarDecl& variable, Walk& walk) {
  if (variable.hasAttr<clang::CUDASharedAttr>() && walk.frame.on_device()) walk.function().uses_shared = true;
  if (is_own_shared(variable)) record_captures(variable, walk);
  std::optional<DeviceVariable> described = describe(variable, walk);
  if (!described || use.isNonOdrUse() != clang::NOUR_None) return;
  const bool cannot_change = is_const(variable) && walk.frame.on_device();
  if (!walk.frame.is_pattern() && !cannot_change && !is_only_read(walk))
    walk.unit.exposed_variables.insert(described->name);
  if (described->is_local || (!walk.frame.on_device() && described->storage != Storage::managed)) return;

  const Place place = walk.recorder.spelling(use.getLocation());
  const std::optional<Span> text =
      place ? written_span(use.getSourceRange(), use.getLocation(), walk.context, walk.recorder)
            : std::nullopt;
  if (text) {
    place.file->sycl.variable_uses.insert({*text, std::move(*described)});
  } else if (const Place macro = walk.recorder.expansion(use.getLocation())) {
    macro.file->sycl.variable_uses.insert({{macro.offset, macro.offset}, std::move(*described), true});
  }
}

}  // namespace crosswarp::frontend::sycl

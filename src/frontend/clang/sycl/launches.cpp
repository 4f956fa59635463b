// Kernels, their launches, and the other uses of their addresses.
#include <clang/AST/QualTypeNames.h>

#include "frontend/clang/definitions.hpp"
#include "frontend/clang/sycl/walk.hpp"

namespace crosswarp::frontend::sycl {
namespace {

using Callee = KernelLaunch::Callee;

std::string type_name(clang::QualType type, const clang::ASTContext& context) {
  clang::PrintingPolicy policy = context.getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  return clang::TypeName::getFullyQualifiedName(type.getCanonicalType().getUnqualifiedType(), context,
                                                policy);
}

// Whether the name alone, with no arguments to choose or deduce from, is this function.
bool names_one_function(const clang::DeclRefExpr& name, const clang::FunctionDecl& kernel) {
  if (name.hadMultipleCandidates()) return false;
  const clang::FunctionTemplateDecl* pattern = kernel.getPrimaryTemplate();
  return pattern == nullptr || (!pattern->getTemplateParameters()->hasParameterPack() &&
                                name.getNumTemplateArgs() == pattern->getTemplateParameters()->size());
}

// Whether a block of this shape has one row, or rows of whole warps.
bool keeps_warps_in_rows(const clang::Expr& shape, Walk& walk) {
  constexpr int warp_lanes = 32;
  const clang::Expr* value = shape.IgnoreImplicit()->IgnoreParenCasts()->IgnoreImplicit();
  if (value->getType()->isScalarType()) return true;
  if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(value)) {
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(name->getDecl());
    if (variable == nullptr || !variable->hasInit() || walk.assigned_extents.contains(variable) ||
        variable->getType()->isReferenceType())
      return false;
    return (variable->isLocalVarDecl() || variable->getType().isConstQualified()) &&
           keeps_warps_in_rows(*variable->getInit(), walk);
  }
  const auto* built = llvm::dyn_cast<clang::CXXConstructExpr>(value);
  // A default dim3 is filled in later.
  if (built == nullptr || built->getNumArgs() == 0 || built->getArg(0)->isDefaultArgument()) return false;
  if (built->getNumArgs() == 1) return keeps_warps_in_rows(*built->getArg(0), walk);
  const auto extent = [&](unsigned axis) {
    clang::Expr::EvalResult result;
    return built->getArg(axis)->EvaluateAsInt(result, walk.context) ? result.Val.getInt().getExtValue() : -1;
  };
  return (extent(1) == 1 && extent(2) == 1) || extent(0) % warp_lanes == 0;
}

// Every unit must decide alike, and only one sees a body that is not inline.
bool has_empty_inline_body(const clang::FunctionDecl& function) {
  return function.hasTrivialBody() && function.getDefinition()->isInlined();
}

bool has_host_only_copy(clang::QualType type) {
  const clang::CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (record == nullptr || !record->hasDefinition()) return false;
  const auto is_for_host = [](const clang::CXXMethodDecl* method) {
    const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(method);
    const bool copies = constructor != nullptr && constructor->isCopyConstructor();
    return (copies || llvm::isa<clang::CXXDestructorDecl>(method)) && method->isUserProvided() &&
           side_of(*method) == Side::host && !has_empty_inline_body(*method);
  };
  return llvm::any_of(record->methods(), is_for_host) ||
         llvm::any_of(record->bases(), [](const auto& base) { return has_host_only_copy(base.getType()); }) ||
         llvm::any_of(record->fields(),
                      [](const auto* field) { return has_host_only_copy(field->getType()); });
}

// Such a parameter changes its type, which only a launch by the kernel's one name can follow.
void refuse_host_only_copies(const clang::FunctionDecl& kernel, clang::SourceLocation use, Walk& walk) {
  const auto has_one = [](const clang::ParmVarDecl* one) { return has_host_only_copy(one->getType()); };
  const Place place = walk.recorder.expansion(use);
  if (place && llvm::any_of(kernel.parameters(), has_one))
    place.file->sycl.obstacles.insert({place.offset, Obstacle::Kind::host_only_copy, ""});
}

// Where the parameters' types are not known to the launch, it copies each argument as the type that it has.
void record_argument(const clang::Expr& argument, clang::QualType parameter, Walk& walk) {
  if (argument.isDefaultArgument()) return;
  const clang::Expr* written = argument.IgnoreUnlessSpelledInSource();
  const auto* built = llvm::dyn_cast<clang::CXXConstructExpr>(written);
  const bool is_list =
      llvm::isa<clang::InitListExpr>(written) ||
      (built != nullptr && built->isListInitialization() && !llvm::isa<clang::CXXTemporaryObjectExpr>(built));
  const clang::QualType type = written->getType();
  if (is_list) {
    walk.add_cast(*written, type_name(parameter, walk.context), Cast::From::list);
  } else if (parameter->isPointerType() && type->isIntegerType()) {
    walk.add_cast(*written, "", Cast::From::zero);
  } else if ((type->isRecordType() || parameter->isRecordType()) &&
             !walk.context.hasSameUnqualifiedType(type, parameter)) {
    walk.add_cast(*written, type_name(parameter, walk.context), Cast::From::value);
  }
}

void record_direct_launch(const clang::CUDAKernelCallExpr& call, const clang::DeclRefExpr& name,
                          KernelLaunch& launch, Walk& walk) {
  const auto& kernel = llvm::cast<clang::FunctionDecl>(*name.getDecl());
  launch.kernel = qualified_name(kernel);
  const bool uses_defaults =
      llvm::any_of(call.arguments(), [](const clang::Expr* value) { return value->isDefaultArgument(); });
  if (uses_defaults || !names_one_function(name, kernel)) launch.callee = Callee::overloads;
  if (is_defined_elsewhere(kernel)) walk.unit.imported.insert(launch.kernel);
  if (!keeps_warps_in_rows(*call.getConfig()->getArg(1), walk))
    walk.unit.kernels_with_rows.insert(launch.kernel);

  // A macro's launch has one form for all its uses.
  if (launch.callee == Callee::function && !call.getConfig()->getBeginLoc().isMacroID()) return;
  if (launch.callee == Callee::overloads) refuse_host_only_copies(kernel, name.getLocation(), walk);
  for (const auto& [argument, parameter] : llvm::zip(call.arguments(), kernel.parameters())) {
    const clang::QualType type = parameter->getType();
    record_argument(*argument, type.getNonReferenceType(), walk);
    const Place place = walk.recorder.expansion(argument->getBeginLoc());
    if (place && launch.callee == Callee::overloads && type->isReferenceType())
      place.file->sycl.obstacles.insert({place.offset, Obstacle::Kind::overloaded_reference, ""});
  }
}

std::string address_of(const clang::FunctionDecl& kernel, const clang::ASTContext& context) {
  clang::PrintingPolicy policy = context.getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  std::string name = "::";
  llvm::raw_string_ostream text(name);
  kernel.getNameForDiagnostic(text, policy, true);
  if (kernel.getDeclContext()->getRedeclContext()->lookup(kernel.getDeclName()).isSingleResult()) return name;
  return "static_cast<" + type_name(context.getPointerType(kernel.getType()), context) + ">(" + name + ")";
}

}  // namespace

void record_launch(const clang::CUDAKernelCallExpr& call, Walk& walk) {
  const Place place = walk.recorder.spelling(call.getConfig()->getBeginLoc());
  const clang::Expr* callee = call.getCallee()->IgnoreParenImpCasts();
  const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(callee);
  const bool is_direct = llvm::isa<clang::OverloadExpr>(callee) ||
                         (name != nullptr && llvm::isa<clang::FunctionDecl>(name->getDecl()));
  walk.unlaunched_kernels.insert(callee);
  // A template's instantiations say more, if it has any.
  if (!place || (is_direct && (name == nullptr || walk.frame.is_pattern())) || call.containsErrors()) return;
  KernelLaunch launch{.offset = place.offset, .callee = is_direct ? Callee::function : Callee::pointer};
  if (is_direct) record_direct_launch(call, *name, launch, walk);
  place.file->sycl.launches.insert(std::move(launch));
}

void record_kernel(const clang::FunctionDecl& kernel, Walk& walk) {
  walk.function().is_kernel = true;
  if (kernel.isTemplated() || kernel.isInvalidDecl()) return;
  walk.unit.kernel_addresses[walk.frame.name].insert(address_of(kernel, walk.context));
}

void record_kernel_parameters(const clang::FunctionDecl& kernel, Walk& walk) {
  if (kernel.isTemplated() || kernel.isInvalidDecl()) return;
  for (const clang::ParmVarDecl* parameter : kernel.parameters()) {
    if (!has_host_only_copy(parameter->getType())) continue;
    const clang::SourceLocation name = parameter->getLocation();
    if (kernel.getTemplatedKind() != clang::FunctionDecl::TK_NonTemplate || name.isMacroID()) {
      walk.add_obstacle(name, Obstacle::Kind::host_only_copy);
    } else if (const Place place = walk.recorder.spelling(name)) {
      place.file->sycl.bytewise_parameters.insert(place.offset);
    }
  }
}

void record_kernel_use(const clang::Expr& use, const clang::NamedDecl& declaration, Walk& walk) {
  // Outside .cu files, a kernel looks like any other function.
  const bool may_be_kernel = walk.recorder.whole_unit.compiled_as_cuda
                                 ? declaration.hasAttr<clang::CUDAGlobalAttr>()
                                 : llvm::isa<clang::FunctionDecl>(declaration);
  if (!may_be_kernel || walk.unlaunched_kernels.contains(&use)) return;
  walk.unit.addressed_kernels.insert(qualified_name(declaration));
  if (declaration.hasAttr<clang::CUDAGlobalAttr>())
    refuse_host_only_copies(*declaration.getAsFunction(), use.getExprLoc(), walk);
}

void note_kernel_queries(const clang::CallExpr& call, Walk& walk) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  if (callee == nullptr || callee->getIdentifier() == nullptr ||
      !is_cuda_declaration(*callee, walk.recorder) || callee->getName().contains("Launch"))
    return;
  for (const clang::Expr* argument : call.arguments())
    walk.unlaunched_kernels.insert(argument->IgnoreParenCasts());
}

void note_assignment(const clang::Expr& target, Walk& walk) {
  const auto* member = llvm::dyn_cast<clang::MemberExpr>(&target);
  if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(member != nullptr ? member->getBase() : &target))
    walk.assigned_extents.insert(name->getDecl());
}

}  // namespace crosswarp::frontend::sycl

// The names, kernels and overloads that the user declares.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>

#include "catalog/catalog.hpp"
#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {
namespace {

bool is_global(const clang::Decl& declaration) {
  return declaration.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         !declaration.isTemplateParameter() && !llvm::isa<clang::ParmVarDecl>(declaration);
}

bool cuda_declares(const clang::NamedDecl& declaration, Recorder& recorder) {
  return llvm::any_of(declaration.getTranslationUnitDecl()->lookup(declaration.getDeclName()),
                      [&](const clang::NamedDecl* other) { return is_cuda_declaration(*other, recorder); });
}

// A target can only have an overload of its own for types that it knows.
bool is_known_to_targets(clang::QualType type, Recorder& recorder) {
  type = type.getNonReferenceType();
  while (type->isPointerType()) type = type->getPointeeType();
  const clang::TagDecl* tag = type->getAsTagDecl();
  return type->isBuiltinType() || (tag != nullptr && is_cuda_declaration(*tag, recorder));
}

bool may_collide(const clang::FunctionDecl& function, Recorder& recorder) {
  if (function.isExternC() || function.hasAttr<clang::CUDAGlobalAttr>() || function.isTemplated() ||
      function.isFunctionTemplateSpecialization() ||
      !recorder.expansion(function.getFirstDecl()->getLocation())) {
    return false;
  }
  return llvm::all_of(function.parameters(), [&](const clang::ParmVarDecl* parameter) {
    return is_known_to_targets(parameter->getType(), recorder);
  });
}

// Many projects have these two typedefs, and mean by them what the targets do.
bool is_usual_typedef(const clang::NamedDecl& declaration) {
  const auto* alias = llvm::dyn_cast<clang::TypedefNameDecl>(&declaration);
  if (alias == nullptr) return false;
  const std::string type = alias->getUnderlyingType().getCanonicalType().getAsString();
  return (alias->getName() == "uchar" && type == "unsigned char") ||
         (alias->getName() == "ullong" && type == "unsigned long long");
}

void record_global(const clang::NamedDecl& declaration, const catalog::Entry& entry, Recorder& recorder) {
  if (entry.kind == catalog::Kind::reserved) {
    if (!is_usual_typedef(declaration)) recorder.whole_unit.user_globals.insert(entry.cuda);
    return;
  }
  if (cuda_declares(declaration, recorder)) recorder.unit.redeclared.insert(entry.cuda);
  const clang::FunctionDecl* function = declaration.getAsFunction();
  if (function != nullptr && entry.kind == catalog::Kind::device && recorder.whole_unit.compiled_as_cuda &&
      may_collide(*function, recorder)) {
    record_overload(*function, recorder);
  }
}

void record_kernel(const clang::FunctionDecl& function, Recorder& recorder) {
  if (!function.hasAttr<clang::CUDAGlobalAttr>() || !function.isThisDeclarationADefinition() ||
      function.isTemplateInstantiation()) {
    return;
  }
  const Place place = recorder.expansion(function.getLocation());
  Kernel kernel{.offset = place.offset,
                .name = function.getQualifiedNameAsString(),
                .is_template = function.isTemplated()};
  llvm::raw_string_ostream text(kernel.parameters);
  llvm::interleaveComma(function.parameters(), text, [&](const clang::ParmVarDecl* parameter) {
    parameter->getType().print(text, function.getASTContext().getPrintingPolicy(), parameter->getName());
  });
  if (place) place.file->kernels.insert(std::move(kernel));
}

}  // namespace

Side side_of(const clang::FunctionDecl& function) {
  if (!function.hasAttr<clang::CUDADeviceAttr>() && !function.hasAttr<clang::CUDAGlobalAttr>())
    return Side::host;
  return function.hasAttr<clang::CUDAHostAttr>() ? Side::both : Side::device;
}

bool is_cuda_declaration(const clang::Decl& declaration, Recorder& recorder) {
  return recorder.is_cuda(declaration.getLocation()) ||
         recorder.is_cuda(declaration.getCanonicalDecl()->getLocation());
}

void record_declaration(const clang::NamedDecl& declaration, Recorder& recorder) {
  if (declaration.getIdentifier() == nullptr || llvm::isa<clang::BaseUsingDecl>(declaration)) return;
  if (llvm::isa<clang::NamespaceDecl>(declaration) && is_cuda_declaration(declaration, recorder)) return;
  recorder.declare(declaration.getName());
  const catalog::Entry* entry = catalog::Catalog::builtin().find(declaration.getName());
  if (entry != nullptr && is_global(declaration)) record_global(declaration, *entry, recorder);
  // Where the AST has gaps, it cannot say whose name a token is. Renaming all of them alike is always right.
  if (entry != nullptr && !recorder.unit.type_checked && recorder.whole_unit.compiled_as_cuda &&
      !declaration.isCXXClassMember() &&
      (entry->kind == catalog::Kind::variable || entry->kind == catalog::Kind::device)) {
    recorder.unit.redeclared.insert(entry->cuda);
  }
  if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration))
    record_kernel(*function, recorder);
}

void record_overload(const clang::FunctionDecl& function, Recorder& recorder) {
  if (const Place place = place_before(function, recorder)) place.file->overloads.insert(place.offset);
}

// To nvcc, declarations that differ only in `__host__` and `__device__` are one function, which runs on both
// sides. To Clang they are two.
void record_missing_side(const clang::FunctionDecl& function, Recorder& recorder) {
  if (!recorder.whole_unit.compiled_as_cuda || function.isImplicit() || function.isTemplateInstantiation() ||
      function.hasAttr<clang::CUDAGlobalAttr>()) {
    return;
  }
  for (const clang::NamedDecl* candidate :
       function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName())) {
    const clang::FunctionDecl* other = candidate->getAsFunction();
    if (other == nullptr || other->isImplicit() || other->hasAttr<clang::CUDAGlobalAttr>() ||
        side_of(*other) == side_of(function) || (other->isDefined() && function.isDefined()) ||
        !recorder.expansion(other->getFirstDecl()->getLocation()) ||
        !function.getASTContext().hasSameType(other->getType(), function.getType())) {
      continue;
    }
    for (const clang::FunctionDecl* first : {&function, other}) {
      for (const clang::FunctionDecl* one : first->redecls()) {
        const Place place = place_before(*one, recorder);
        if (!place || side_of(*one) == Side::both) continue;
        if (!one->hasAttr<clang::CUDAHostAttr>())
          place.file->missing_keywords[place.offset].emplace("__host__");
        if (side_of(*one) == Side::host) place.file->missing_keywords[place.offset].emplace("__device__");
      }
    }
    recorder.whole_unit.is_in_nvcc_dialect = true;
  }
}

void record_static_device_variable(const clang::VarDecl& variable, Recorder& recorder) {
  const bool is_on_device =
      variable.hasAttr<clang::CUDADeviceAttr>() || variable.hasAttr<clang::CUDAConstantAttr>();
  if (!is_on_device || !variable.getDeclContext()->isFileContext() || variable.isExternallyVisible() ||
      variable.isTemplated() || variable.isConstexpr() || variable.isInvalidDecl() ||
      !variable.getASTContext().CUDADeviceVarODRUsedByHost.contains(&variable)) {
    return;
  }
  if (const Place place = place_after(variable, recorder)) {
    place.file->static_device_variables[place.offset].insert(variable.getNameAsString());
  }
}

}  // namespace crosswarp::frontend

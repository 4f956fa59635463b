// Variables that outlive a call.
#include <fmt/format.h>

#include "frontend/clang/attributes.hpp"
#include "ir/walk.hpp"
#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {
namespace {

using frontend::is_declared_on_device;

bool is_read_only(const clang::VarDecl& declaration) {
  const clang::QualType type = declaration.getASTContext().getBaseElementType(declaration.getType());
  const clang::CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return (type.isConstQualified() || type->isReferenceType()) && !type.isVolatileQualified() &&
         (record == nullptr || !record->hasDefinition() || !record->hasMutableFields());
}

}  // namespace

bool Unit::is_constant(const clang::VarDecl& declaration) {
  // The host may write to a const variable on the device, with cudaMemcpyToSymbol.
  const bool may_be_set = is_declared_on_device(declaration) && !declaration.isConstexpr() &&
                          !declaration.getType()->isIntegralOrEnumerationType();
  const clang::VarDecl* definition = nullptr;
  const clang::Expr* initializer = declaration.getAnyInitializer(definition);
  return is_read_only(declaration) && !may_be_set && !llvm::isa<clang::ParmVarDecl>(declaration) &&
         initializer != nullptr && !initializer->isValueDependent() && definition->evaluateValue() != nullptr;
}

ir::Storage Unit::storage_of(const clang::VarDecl& declaration) const {
  if (is_host && !is_declared_on_device(declaration)) return ir::Storage::host;
  if (declaration.hasAttr<clang::CUDASharedAttr>()) {
    const bool is_dynamic =
        declaration.hasExternalStorage() && (declaration.getType()->isIncompleteArrayType() || !is_linked_);
    return is_dynamic ? ir::Storage::dynamic_shared : ir::Storage::shared;
  }
  if (frontend::is_managed(declaration)) return ir::Storage::managed;
  if (declaration.hasAttr<clang::CUDAConstantAttr>() || is_read_only(declaration))
    return ir::Storage::constant;
  return ir::Storage::device;
}

ir::Variable& Unit::global(const clang::VarDecl& given, const ir::Location& user) {
  ir::Variable*& known = variables_[given.getCanonicalDecl()];
  if (known != nullptr) return *known;
  const clang::VarDecl* definition = given.getDefinition();
  if (definition == nullptr) given.getAnyInitializer(definition);
  const clang::VarDecl& declaration = definition != nullptr ? *definition : *given.getMostRecentDecl();
  const ir::Storage storage = storage_of(declaration);

  // Each declaration of dynamic shared memory has a type of its own.
  ir::Variable* unlinked = nullptr;
  ir::Variable*& linked =
      storage == ir::Storage::dynamic_shared
          ? unlinked
          : find_linked(program.variables,
                        types.link_name(declaration) + (storage == ir::Storage::host ? "@host" : ""),
                        definition != nullptr &&
                            context.GetGVALinkageForVariable(definition) == clang::GVA_StrongExternal);
  if (linked == nullptr) linked = &program.module.globals.emplace_back();
  ir::Variable& variable = *(known = linked);
  if (program.defined.contains(&variable)) return variable;

  variable.name = name_of(declaration, "unnamed");
  variable.storage = storage;
  variable.location = text.locate(declaration.getLocation());
  if (declaration.isFileVarDecl()) variable.comment = text.comment_before(declaration.getOuterLocStart());
  const bool host_may_name = named_by_host_.contains(given.getCanonicalDecl()) ||
                             storage != ir::Storage::constant ||
                             (is_linked_ && declaration.isExternallyVisible());
  variable.is_host_visible = is_declared_on_device(declaration) && declaration.isFileVarDecl() &&
                             variable.location.file && storage >= ir::Storage::device && host_may_name;
  const ir::Location& place = variable.location.file ? variable.location : user;
  try {
    variable.type = types.of(declaration.getType());
    if (variable.location.file) variable.bounds = Body::bounds_of(declaration, *this);
    if (storage == ir::Storage::dynamic_shared) {
      const bool is_list = variable.type.is_array();
      variable.type = ir::Type::array_of(is_list ? variable.type.element() : variable.type, 0);
    }
    const auto alignment = static_cast<std::uint64_t>(declaration.getMaxAlignment() / 8);
    if (alignment > variable.type.alignment()) variable.alignment = alignment;
    variable.is_external = is_host && definition == nullptr && is_from_c_library(declaration);
    if (storage < ir::Storage::device || variable.is_external) return variable;
    if (declaration.getTLSKind() != clang::VarDecl::TLS_None) throw Refusal{"it uses 'thread_local'"};
    if (definition == nullptr) {
      refuse(&variable, undefined("uses", variable.name), user);
      return variable;
    }
    program.faults.erase(&variable);
    program.defined.insert(&variable);
    define(variable, *definition, place);
  } catch (const Refusal& refusal) {
    refuse(&variable, refusal, place);
  }
  return variable;
}

void Unit::define(ir::Variable& variable, const clang::VarDecl& definition, const ir::Location& user) {
  if (!is_host && !is_declared_on_device(definition) && !definition.isStaticLocal() &&
      !is_constant(definition)) {
    throw Refusal{fmt::format("device code uses the host's variable '{}'", variable.name),
                  "declare it __device__ or constexpr, or pass it to the kernel"};
  }
  if (is_host && definition.needsDestruction(context) != clang::QualType::DK_none)
    throw Refusal{"it has a static object with a destructor"};
  const clang::Expr* initializer = definition.getInit();
  if (initializer == nullptr) return;
  const clang::APValue* value = initializer->isValueDependent() ? nullptr : definition.evaluateValue();
  if (value == nullptr) {
    // CUDA allows only constructors that do nothing.
    const auto* construction = llvm::dyn_cast<clang::CXXConstructExpr>(initializer->IgnoreImplicit());
    if (construction != nullptr && construction->getNumArgs() == 0 &&
        (!is_host || construction->getConstructor()->isTrivial()))
      return;
    throw Refusal{fmt::format("the initial value of '{}' is not a constant", variable.name),
                  "assign it in a kernel"};
  }
  ir::Expr initial = constant(*value, definition.getType(), user);
  const bool is_hexadecimal = any_node(initializer, [&](const clang::Stmt& node) {
    return llvm::isa<clang::IntegerLiteral>(node) && text.is_hexadecimal(node.getBeginLoc());
  });
  ir::for_each_expression(initial, [&](ir::Expr& node) {
    node.is_hexadecimal = is_hexadecimal && node.op == ir::Op::literal && node.type.is_integer();
    // Only the numbers that stand for functions have names here.
    variable.differs_from_host |=
        node.op == ir::Op::variable || !node.text.empty() || node.op == ir::Op::string;
  });
  variable.initial_value = std::move(initial);
}

}  // namespace crosswarp::lower

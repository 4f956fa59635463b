#include "lower/clang/types.hpp"

#include <clang/AST/GlobalDecl.h>
#include <fmt/format.h>

#include "lower/clang/refusal.hpp"

namespace crosswarp::lower {

Types::Types(clang::ASTContext& context, Program& program, SourceText& text, size_t unit_number, bool is_host)
    : context_(context),
      program_(program),
      text_(text),
      unit_suffix_(fmt::format("{}@", unit_number)),
      is_host_(is_host),
      mangler_(context.createMangleContext()) {}

ir::Type Types::of(clang::QualType type) {
  if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
    if (llvm::isa<clang::VariableArrayType>(array))
      throw cannot("have an array whose length is not a constant", "give it a constant length");
    const auto* sized = llvm::dyn_cast<clang::ConstantArrayType>(array);
    const ir::Type element = of(array->getElementType());
    pointee(array->getElementType());
    return ir::Type::array_of(element, sized != nullptr ? sized->getZExtSize() : 0);
  }
  ir::Type result = unqualified(*type.getCanonicalType());
  result.is_const = type.isConstQualified();
  result.is_volatile = type.isVolatileQualified();
  result.is_restrict = type.isRestrictQualified();
  return result;
}

ir::Type Types::unqualified(const clang::Type& type) {
  if (type.isVoidType()) return {};
  if (type.isBooleanType()) return ir::Type::boolean();
  if (type.isNullPtrType()) return ir::Type::pointer_to({});
  if (const auto* enumeration = type.getAs<clang::EnumType>()) {
    const ir::Type underlying = of(enumeration->getDecl()->getIntegerType());
    return underlying.is_boolean() ? ir::u8() : underlying;
  }
  if (type.isIntegerType() && !type.isBitIntType() && context_.getTypeSize(&type) <= 64)
    return ir::Type::integer(context_.getTypeSize(&type), type.isSignedIntegerType());
  if (type.isSpecificBuiltinType(clang::BuiltinType::Float)) return ir::f32();
  if (is_host_ && type.isSpecificBuiltinType(clang::BuiltinType::LongDouble))
    throw Refusal{"it uses 'long double'"};
  // On the device, nvcc computes a long double as a double.
  if (type.isSpecificBuiltinType(clang::BuiltinType::Double) ||
      type.isSpecificBuiltinType(clang::BuiltinType::LongDouble))
    return ir::f64();
  if (type.isFunctionPointerType() || type.isFunctionReferenceType()) return ir::u64();
  if (type.isMemberDataPointerType()) return ir::i64();
  if (type.isPointerType() || type.isReferenceType())
    return ir::Type::pointer_to(pointee(type.getPointeeType()));
  if (const clang::RecordDecl* record = type.getAsRecordDecl()) {
    define(*record);
    return ir::Type::of(declare(*record));
  }
  throw cannot(fmt::format("have the type '{}'", clang::QualType(&type, 0).getAsString()),
               "use another type");
}

// A record that a field points to may hold the field's own record, so it is defined after it.
ir::Type Types::pointee(clang::QualType type) {
  if (type->isSpecificBuiltinType(clang::BuiltinType::LongDouble))
    throw cannot("keep a 'long double' in memory", "use 'double', as nvcc does to compute");
  const clang::RecordDecl* record = type->getAsRecordDecl();
  if (record == nullptr || open_definitions_ == 0) return of(type);
  pointed_to_.push_back(record);
  ir::Type result = ir::Type::of(declare(*record));
  result.is_const = type.isConstQualified();
  result.is_volatile = type.isVolatileQualified();
  return result;
}

std::string Types::link_name(const clang::NamedDecl& declaration) {
  std::string name;
  llvm::raw_string_ostream out(name);
  const auto* tag = llvm::dyn_cast<clang::TagDecl>(&declaration);
  const bool is_local =
      declaration.getParentFunctionOrMethod() != nullptr && !declaration.isLocalExternDecl();
  // A local record of an inline function may be in the signatures that units share.
  const bool is_private =
      tag != nullptr ? !tag->isExternallyVisible() && (is_local || !tag->hasNameForLinkage()) : is_local;
  if (is_private || !declaration.isExternallyVisible()) out << unit_suffix_;
  if (is_private) {
    out << static_cast<const void*>(declaration.getCanonicalDecl()) << is_host_;
  } else if (const auto* record = llvm::dyn_cast<clang::RecordDecl>(&declaration)) {
    mangler_->mangleCanonicalTypeName(context_.getRecordType(record), out);
    // Units may give one name to different records, as long as they do not exchange them.
    if (const clang::RecordDecl* definition = record->getDefinition()) {
      for (const clang::FieldDecl* field : definition->fields())
        out << ' ' << field->getName() << ':' << field->getType().getCanonicalType().getAsString();
    }
  } else if (!mangler_->shouldMangleDeclName(&declaration)) {
    out << declaration.getName();
  } else if (const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&declaration)) {
    mangler_->mangleName(clang::GlobalDecl(constructor, clang::Ctor_Complete), out);
  } else if (const auto* destructor = llvm::dyn_cast<clang::CXXDestructorDecl>(&declaration)) {
    mangler_->mangleName(clang::GlobalDecl(destructor, clang::Dtor_Complete), out);
  } else if (const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration)) {
    mangler_->mangleName(function->hasAttr<clang::CUDAGlobalAttr>()
                             ? clang::GlobalDecl(function, clang::KernelReferenceKind::Kernel)
                             : clang::GlobalDecl(function),
                         out);
  } else {
    mangler_->mangleName(clang::GlobalDecl(&declaration), out);
  }
  return name;
}

bool is_passed_by_address(clang::QualType type) {
  const clang::CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record != nullptr && record->hasDefinition() && !record->canPassInRegisters();
}

}  // namespace crosswarp::lower

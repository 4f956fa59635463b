// Conversions, written or implied.
#include <fmt/format.h>

#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

ir::Expr moved_by_bytes(ir::Expr pointer, std::int64_t bytes, const ir::Type& type) {
  if (bytes != 0) pointer = make::add_bytes(std::move(pointer), make::integer(ir::i32(), bytes));
  return make::convert(std::move(pointer), type);
}

Refusal unknown_cast(const clang::CastExpr& source) {
  return cannot(fmt::format("convert '{}' to '{}'", source.getSubExpr()->getType().getAsString(),
                            source.getType().getAsString()));
}

bool is_one_number(const ir::Type& type) {
  if (!type.is_record() || type.record().fields.size() != 1) return false;
  const ir::Type& only = type.record().fields[0].type;
  return only.is_number() && only.size() == type.size();
}

const clang::CXXRecordDecl* class_of(clang::QualType type) {
  return (type->isPointerType() ? type->getPointeeType() : type)->getAsCXXRecordDecl();
}

}  // namespace

ir::Expr Body::cast(const clang::CastExpr& source) {
  const clang::Expr& operand = *source.getSubExpr();
  switch (source.getCastKind()) {
    case clang::CK_LValueToRValue:
    case clang::CK_UserDefinedConversion:
    case clang::CK_ConstructorConversion:
      return value(operand);
    case clang::CK_NoOp:
    case clang::CK_BitCast:
    case clang::CK_IntegralCast:
    case clang::CK_IntegralToBoolean:
    case clang::CK_IntegralToFloating:
    case clang::CK_IntegralToPointer:
    case clang::CK_FloatingCast:
    case clang::CK_FloatingToBoolean:
    case clang::CK_FloatingToIntegral:
    case clang::CK_PointerToBoolean:
    case clang::CK_PointerToIntegral:
      return make::convert(value(operand), type_of(source));
    case clang::CK_ToVoid:
      return make::convert(effect(operand), {});
    case clang::CK_NullToPointer:
      return make::sequence(make::list(effect(operand), make::zero(type_of(source))));
    case clang::CK_ArrayToPointerDecay: {
      const clang::Expr& array = unwrapped(operand);
      const auto* function_name = llvm::dyn_cast<clang::PredefinedExpr>(&array);
      const auto* literal = function_name != nullptr ? function_name->getFunctionName()
                                                     : llvm::dyn_cast<clang::StringLiteral>(&array);
      return make::convert(literal != nullptr && literal->getCharByteWidth() == 1
                               ? make::string(literal->getBytes().str())
                               : make::decay(place(array)),
                           type_of(source));
    }
    case clang::CK_FunctionToPointerDecay:
      return place(operand);
    case clang::CK_LValueToRValueBitCast:
      return reinterpret_bits(operand.getType()->isArrayType() ? place(operand) : value(operand),
                              type_of(source));
    case clang::CK_DerivedToBase:
    case clang::CK_UncheckedDerivedToBase:
    case clang::CK_BaseToDerived:
      if (!source.getType()->isPointerType())
        return make::dereference(cast_in_hierarchy(source, address(operand)));
      return cast_in_hierarchy(source, value(operand));
    default:
      look_at(source);
      throw unknown_cast(source);
  }
}

ir::Expr Body::cast_place(const clang::CastExpr& source) {
  const clang::Expr& operand = *source.getSubExpr();
  switch (source.getCastKind()) {
    case clang::CK_NoOp:
    case clang::CK_LValueBitCast:
    case clang::CK_UserDefinedConversion:
    case clang::CK_ConstructorConversion:
      if (source.getType()->isFunctionType()) return place(operand);
      return make::dereference(make::convert(address(operand), ir::Type::pointer_to(type_of(source))));
    case clang::CK_DerivedToBase:
    case clang::CK_UncheckedDerivedToBase:
    case clang::CK_BaseToDerived:
      return make::dereference(cast_in_hierarchy(source, address(operand)));
    default:
      look_at(source);
      throw unknown_cast(source);
  }
}

ir::Expr Body::cast_in_hierarchy(const clang::CastExpr& source, ir::Expr pointer) {
  const bool goes_down = source.getCastKind() == clang::CK_BaseToDerived;
  const clang::CXXRecordDecl* derived =
      class_of(goes_down ? source.getType() : source.getSubExpr()->getType());
  std::vector<std::pair<Member, clang::QualType>> path;
  std::int64_t offset = 0;
  for (const clang::CXXBaseSpecifier* step : source.path()) {
    const clang::CXXRecordDecl* base = step->getType()->getAsCXXRecordDecl();
    offset += static_cast<std::int64_t>(
        path.emplace_back(unit_.types.base(*derived, *base), step->getType()).first.offset);
    derived = base;
  }
  const bool may_be_null = source.getType()->isPointerType() &&
                           source.getCastKind() != clang::CK_UncheckedDerivedToBase &&
                           pointer.op != ir::Op::address &&
                           !llvm::isa<clang::CXXThisExpr>(source.getSubExpr()->IgnoreParenImpCasts());
  const ir::Type type =
      source.getType()->isPointerType() ? type_of(source) : ir::Type::pointer_to(type_of(source));
  if (!goes_down && !may_be_null) {
    ir::Expr object = make::dereference(std::move(pointer));
    for (const auto& [member, base] : path) object = member_place(std::move(object), member, base);
    return make::address(std::move(object));
  }
  if (goes_down) offset = -offset;
  if (!may_be_null || offset == 0) return moved_by_bytes(std::move(pointer), offset, type);
  std::vector<ir::Expr> steps;
  pointer = saved(std::move(pointer), steps);
  steps.push_back(make::select(make::convert(pointer, ir::Type::boolean()),
                               moved_by_bytes(pointer, offset, type), make::zero(type)));
  return make::sequence(std::move(steps));
}

ir::Expr Body::reinterpret_bits(ir::Expr given, const ir::Type& type) {
  if (given.type == type) return given;
  if (given.type.is_number() && type.is_number()) return make::bit_cast(std::move(given), type);
  if (is_one_number(given.type)) return reinterpret_bits(make::field(std::move(given), 0), type);
  if (is_one_number(type))
    return make::aggregate(type,
                           make::list(reinterpret_bits(std::move(given), type.record().fields[0].type)));
  std::vector<ir::Expr> steps;
  if (!given.is_place()) given = saved(std::move(given), steps);
  const ir::Expr copy = make::use(temporary(type, "bits"));
  steps.push_back(make::intrinsic(ir::Intrinsic::copy_bytes,
                                  make::list(make::address(copy), make::address(std::move(given)),
                                             make::integer(ir::u64(), type.size()))));
  steps.push_back(copy);
  return make::sequence(std::move(steps));
}

}  // namespace crosswarp::lower

// Values that Clang has computed.
#include "ir/make.hpp"
#include "lower/clang/unit.hpp"

namespace crosswarp::lower {
namespace {

namespace make = ir::make;

// Zeros at the end go without saying, once they are most of it.
ir::Expr trimmed_aggregate(const ir::Type& type, std::vector<ir::Expr> parts) {
  const auto last = std::find_if_not(parts.rbegin(), parts.rend(), ir::is_zero).base();
  if (last - parts.begin() < parts.end() - last) parts.erase(last, parts.end());
  return make::aggregate(type, std::move(parts));
}

void put_bits(ir::Expr& bytes, const Member& member, std::uint64_t value) {
  bytes.operands.resize(bytes.type.count(), make::zero(ir::u8()));
  for (unsigned i = 0; i < member.width; ++i) {
    const unsigned bit = member.first_bit + i;
    bytes.operands[bit / 8].bits |= (value >> i & 1U) << bit % 8;
  }
}

}  // namespace

ir::Expr Unit::constant(const clang::APValue& value, clang::QualType type, const ir::Location& user) {
  const ir::Type lowered = types.of(type);
  switch (value.getKind()) {
    case clang::APValue::None:
    case clang::APValue::Indeterminate:
      return make::zero(lowered);
    case clang::APValue::Int:
      return make::integer(lowered, value.getInt().extOrTrunc(64).getZExtValue());
    case clang::APValue::Float: {
      llvm::APFloat number = value.getFloat();
      bool is_rounded = false;
      number.convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmNearestTiesToEven, &is_rounded);
      return make::floating(lowered, number.convertToDouble());
    }
    case clang::APValue::LValue:
      return constant_address(value, type, user);
    case clang::APValue::MemberPointer: {
      const clang::ValueDecl* member = value.getMemberPointerDecl();
      if (!value.getMemberPointerPath().empty()) break;
      return make::integer(lowered, member == nullptr ? ~0ULL : context.getFieldOffset(member) / 8);
    }
    case clang::APValue::Array: {
      const clang::QualType element = context.getAsArrayType(type)->getElementType();
      std::vector<ir::Expr> elements;
      elements.reserve(value.getArrayInitializedElts());
      for (unsigned i = 0; i < value.getArrayInitializedElts(); ++i)
        elements.push_back(constant(value.getArrayInitializedElt(i), element, user));
      if (value.hasArrayFiller()) {
        const ir::Expr filler = constant(value.getArrayFiller(), element, user);
        if (!is_zero(filler)) elements.resize(value.getArraySize(), filler);
      }
      return trimmed_aggregate(lowered, std::move(elements));
    }
    case clang::APValue::Struct:
    case clang::APValue::Union:
      return constant_record(value, type, user);
    default:
      break;
  }
  throw cannot("have a constant of the type '" + type.getAsString() + "'");
}

ir::Expr Unit::constant_address(const clang::APValue& value, clang::QualType type, const ir::Location& user) {
  const ir::Type lowered = types.of(type);
  const ir::Expr offset = make::integer(ir::i64(), value.getLValueOffset().getQuantity());
  const clang::APValue::LValueBase base = value.getLValueBase();
  if (!base) return make::convert(offset, lowered);

  const auto* declaration = base.dyn_cast<const clang::ValueDecl*>();
  if (const auto* function = llvm::dyn_cast_or_null<clang::FunctionDecl>(declaration))
    return function_pointer(*function, user);
  ir::Expr start;
  if (const auto* variable = llvm::dyn_cast_or_null<clang::VarDecl>(declaration)) {
    ir::Expr place = make::use(global(*variable, user));
    start = place.type.is_array() ? make::decay(std::move(place)) : make::address(std::move(place));
  } else if (const auto* literal =
                 llvm::dyn_cast_or_null<clang::StringLiteral>(base.dyn_cast<const clang::Expr*>())) {
    start = make::string(literal->getBytes().str());
  } else {
    throw Refusal{"a constant on the device cannot refer to a temporary", "give the temporary a name"};
  }
  if (offset.bits != 0) start = make::add_bytes(std::move(start), offset);
  return make::convert(std::move(start), lowered);
}

ir::Expr Unit::constant_record(const clang::APValue& value, clang::QualType type, const ir::Location& user) {
  const ir::Type lowered = types.of(type);
  std::vector<ir::Expr> parts;
  for (const ir::Field& field : lowered.record().fields) parts.push_back(make::zero(field.type));
  const auto put = [&](const Member& member, const clang::APValue& part, clang::QualType part_type) {
    ir::Expr given = constant(part, part_type, user);
    if (member.index && member.width > 0) {
      put_bits(parts[*member.index], member, given.bits);
    } else if (member.index) {
      parts[*member.index] = std::move(given);
    } else if (!is_zero(given)) {
      throw Refusal{"a constant on the device cannot be of a class that reuses the padding of its base",
                    "assign it in a kernel"};
    }
  };
  if (value.isUnion()) {
    const clang::FieldDecl* field = value.getUnionField();
    const Member member = field != nullptr ? types.member(*field) : Member();
    if (!member.index) return make::zero(lowered);
    put(member, value.getUnionValue(), field->getType());
    ir::Expr result = make::aggregate(lowered, make::list(std::move(parts[*member.index])));
    result.index = *member.index;
    return result;
  }
  const clang::CXXRecordDecl& record = *type->getAsCXXRecordDecl();
  if (record.isDynamicClass())
    throw Refusal{"a constant on the device cannot have virtual functions", "construct it in a kernel"};
  for (unsigned i = 0; i < value.getStructNumBases(); ++i) {
    const clang::QualType base = record.bases_begin()[i].getType();
    put(types.base(record, *base->getAsCXXRecordDecl()), value.getStructBase(i), base);
  }
  for (const clang::FieldDecl* field : record.fields())
    put(types.member(*field), value.getStructField(field->getFieldIndex()), field->getType());
  return trimmed_aggregate(lowered, std::move(parts));
}

}  // namespace crosswarp::lower

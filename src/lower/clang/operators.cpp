// The built-in operators.
#include <fmt/format.h>

#include "frontend/clang/ast.hpp"
#include "ir/walk.hpp"
#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

using ir::Op;
using llvm::dyn_cast;

Op operation_of(clang::BinaryOperatorKind kind) {
  static const std::map<clang::BinaryOperatorKind, Op> operations = {
      {clang::BO_Add, Op::add},          {clang::BO_Sub, Op::subtract},     {clang::BO_Mul, Op::multiply},
      {clang::BO_Div, Op::divide},       {clang::BO_Rem, Op::remainder},    {clang::BO_And, Op::bit_and},
      {clang::BO_Or, Op::bit_or},        {clang::BO_Xor, Op::bit_xor},      {clang::BO_Shl, Op::shift_left},
      {clang::BO_Shr, Op::shift_right},  {clang::BO_EQ, Op::equal},         {clang::BO_NE, Op::not_equal},
      {clang::BO_LT, Op::less},          {clang::BO_LE, Op::less_equal},    {clang::BO_GT, Op::greater},
      {clang::BO_GE, Op::greater_equal}, {clang::BO_LAnd, Op::logical_and}, {clang::BO_LOr, Op::logical_or}};
  if (clang::BinaryOperator::isCompoundAssignmentOp(kind))
    kind = clang::BinaryOperator::getOpForCompoundAssignment(kind);
  const auto found = operations.find(kind);
  if (found == operations.end())
    throw cannot(fmt::format("use '{}'", clang::BinaryOperator::getOpcodeStr(kind).str()));
  return found->second;
}

Op step_of(const clang::UnaryOperator& source) {
  if (source.isPrefix()) return source.isIncrementOp() ? Op::pre_increment : Op::pre_decrement;
  return source.isIncrementOp() ? Op::post_increment : Op::post_decrement;
}

// GNU C++ steps a void pointer by bytes.
ir::Type stepped_type(const ir::Type& pointer) {
  return pointer.element().is_void() ? ir::Type::pointer_to(ir::u8()) : pointer;
}

ir::Expr pointer_arithmetic(Op op, ir::Expr left, ir::Expr right) {
  if (right.type.is_pointer() && op == Op::add) std::swap(left, right);
  const ir::Type type = left.type;
  left = make::convert(std::move(left), stepped_type(type));
  if (right.type.is_pointer())
    return make::binary(Op::pointer_difference, std::move(left),
                        make::convert(std::move(right), stepped_type(type)));
  if (right.type.is_boolean()) right = make::convert(std::move(right), ir::i32());
  return make::convert(
      make::binary(op == Op::add ? Op::pointer_add : Op::pointer_subtract, std::move(left), std::move(right)),
      type);
}

const clang::CXXMethodDecl* trivial_assignment(const clang::Expr& source) {
  const auto* call = dyn_cast<clang::CallExpr>(&source);
  const auto* method =
      call != nullptr ? llvm::dyn_cast_or_null<clang::CXXMethodDecl>(call->getDirectCallee()) : nullptr;
  const bool assigns =
      method != nullptr && (method->isCopyAssignmentOperator() || method->isMoveAssignmentOperator());
  return assigns && method->isTrivial() ? method : nullptr;
}

}  // namespace

bool is_store(const clang::Expr& source) {
  if (const auto* step = dyn_cast<clang::UnaryOperator>(&source)) return step->isIncrementDecrementOp();
  const auto* operation = dyn_cast<clang::BinaryOperator>(&source);
  return operation != nullptr ? operation->isAssignmentOp() : trivial_assignment(source) != nullptr;
}

ir::Expr Body::unary(const clang::UnaryOperator& source) {
  const clang::Expr& operand = *source.getSubExpr();
  switch (source.getOpcode()) {
    case clang::UO_AddrOf:
      if (source.getType()->isMemberDataPointerType()) {
        const clang::ValueDecl* member = llvm::cast<clang::DeclRefExpr>(operand).getDecl();
        return make::integer(ir::i64(), context_.getFieldOffset(member) / 8);
      }
      if (const ir::Type type = type_of(source); !operand.getType()->isFunctionType())
        return make::convert(address(operand), type);
      return place(operand);
    case clang::UO_Plus:
      return value(operand);
    case clang::UO_Minus:
      return make::unary(Op::negate, value(operand));
    case clang::UO_Not:
      return make::unary(Op::complement, value(operand));
    case clang::UO_LNot:
      return make::unary(Op::logical_not, make::convert(value(operand), ir::Type::boolean()));
    default:
      throw cannot(fmt::format("use '{}'", clang::UnaryOperator::getOpcodeStr(source.getOpcode()).str()));
  }
}

ir::Expr Body::shift(const clang::BinaryOperator& source, ir::Expr shifted, ir::Expr count) {
  const Op op = operation_of(source.getOpcode());
  if (!is_clamped(source)) return make::binary(op, std::move(shifted), std::move(count));
  return make::intrinsic(
      op == Op::shift_left ? ir::Intrinsic::shift_left_clamped : ir::Intrinsic::shift_right_clamped,
      make::list(std::move(shifted), std::move(count)));
}

bool Body::is_clamped(const clang::BinaryOperator& shift) const {
  return !function_.is_host && frontend::may_reach_width(shift, context_);
}

ir::Expr Body::binary(const clang::BinaryOperator& source) {
  if (source.isCommaOp()) {
    ir::Expr first = effect(*source.getLHS());
    return make::sequence(make::list(std::move(first), guarded([&] { return value(*source.getRHS()); })));
  }
  const Op op = operation_of(source.getOpcode());
  ir::Expr left = value(*source.getLHS());
  ir::Expr right =
      source.isLogicalOp() ? guarded([&] { return value(*source.getRHS()); }) : value(*source.getRHS());
  if (source.isShiftOp()) return shift(source, std::move(left), std::move(right));
  if (source.isAdditiveOp() && (left.type.is_pointer() || right.type.is_pointer()))
    return pointer_arithmetic(op, std::move(left), std::move(right));
  if (right.type != left.type) right = make::convert(std::move(right), left.type);
  return make::binary(op, std::move(left), std::move(right));
}

ir::Expr Body::store(const clang::Expr& source) {
  if (trivial_assignment(source) != nullptr) {
    const auto& call = llvm::cast<clang::CallExpr>(source);
    const auto* spelled_out = dyn_cast<clang::CXXMemberCallExpr>(&call);
    return assign_object(spelled_out != nullptr ? *spelled_out->getImplicitObjectArgument() : *call.getArg(0),
                         *call.getArg(call.getNumArgs() - 1), spelled_out != nullptr);
  }
  const auto* step = dyn_cast<clang::UnaryOperator>(&source);
  const auto* operation = dyn_cast<clang::BinaryOperator>(&source);
  const clang::Expr& target = unwrapped(step != nullptr ? *step->getSubExpr() : *operation->getLHS());
  if (const auto* member = dyn_cast<clang::MemberExpr>(&target);
      member != nullptr && member->refersToBitField())
    return store_bits(source, *member);
  if (step != nullptr) return make::unary(step_of(*step), place(target));

  ir::Expr given = value(*operation->getRHS());
  ir::Expr stored = place(target);
  const auto* update = dyn_cast<clang::CompoundAssignOperator>(operation);
  if (update == nullptr) {
    if (given.type != stored.type) given = make::convert(std::move(given), stored.type);
    return make::assign(std::move(stored), std::move(given));
  }
  const Op op = operation_of(update->getOpcode());
  if (stored.type.is_pointer()) {
    const ir::Type stepped = ir::Type::pointer_to(stepped_type(stored.type));
    if (stored.type.element().is_void())
      stored = make::dereference(make::convert(make::address(std::move(stored)), stepped));
    if (given.type.is_boolean()) given = make::convert(std::move(given), ir::i32());
    return make::compound_assign(op == Op::add ? Op::pointer_add : Op::pointer_subtract, std::move(stored),
                                 std::move(given));
  }
  if (is_shift(op) && is_clamped(*update)) {
    std::vector<ir::Expr> steps;
    if (ir::has_effects(given) || ir::has_effects(stored)) {
      given = saved(std::move(given), steps);
      stored = make::dereference(saved(make::address(std::move(stored)), steps));
    }
    const ir::Expr shifted = shift(*update, make::convert(stored, promoted(stored.type)), std::move(given));
    steps.push_back(make::assign(stored, make::convert(shifted, stored.type)));
    return make::sequence(std::move(steps));
  }
  const ir::Type computed =
      is_shift(op) ? promoted(given.type) : unit_.types.of(update->getComputationResultType());
  return make::compound_assign(op, std::move(stored), make::convert(std::move(given), computed));
}

ir::Expr Body::store_bits(const clang::Expr& source, const clang::MemberExpr& target) {
  const Unit::Accessors accessors = unit_.accessors(*llvm::cast<clang::FieldDecl>(target.getMemberDecl()));
  const ir::Type type = accessors.get->result;
  const auto* step = dyn_cast<clang::UnaryOperator>(&source);
  const auto* update = dyn_cast<clang::CompoundAssignOperator>(&source);
  std::vector<ir::Expr> steps;
  ir::Expr given = step != nullptr ? make::integer(promoted(type), 1)
                                   : value(*llvm::cast<clang::BinaryOperator>(source).getRHS());
  ir::Expr owner = make::address(owner_of(target));
  if (ir::has_effects(given) || ir::has_effects(owner)) {
    given = saved(std::move(given), steps);
    owner = saved(std::move(owner), steps);
  }
  ir::Expr old = make::call(*accessors.get, {owner});
  const bool gives_old = step != nullptr && step->isPostfix();
  if (gives_old) old = saved(std::move(old), steps);
  if (step != nullptr || update != nullptr) {
    const Op op = update != nullptr ? operation_of(update->getOpcode())
                                    : (step->isIncrementOp() ? Op::add : Op::subtract);
    const ir::Type computed =
        update != nullptr ? unit_.types.of(update->getComputationResultType()) : promoted(type);
    given = make::binary(op, make::convert(old, computed), make::convert(std::move(given), computed));
  }
  steps.push_back(
      make::call(*accessors.set, make::list(std::move(owner), make::convert(std::move(given), type))));
  if (gives_old) steps.push_back(std::move(old));
  return make::sequence(std::move(steps));
}

ir::Expr Body::assign_object(const clang::Expr& target, const clang::Expr& source, bool through_pointer) {
  const bool is_pointer = through_pointer && target.getType()->isPointerType();
  const clang::QualType type = is_pointer ? target.getType()->getPointeeType() : target.getType();
  const auto stored = [&] { return is_pointer ? make::dereference(value(target)) : place(target); };
  // What may be a base class must leave its padding alone: the derived class may have members there.
  const clang::Expr& written = *target.IgnoreParens();
  const auto* use = dyn_cast<clang::DeclRefExpr>(&written);
  const bool is_whole = llvm::isa<clang::ArraySubscriptExpr>(written) ||
                        (use != nullptr && !use->getDecl()->getType()->isReferenceType());
  const bool is_empty = type->getAsCXXRecordDecl()->isEmpty();
  const clang::CharUnits used = context_.getTypeInfoDataSizeInChars(type).Width;
  if (!is_empty && (is_whole || used == context_.getTypeSizeInChars(type))) {
    ir::Expr given = value(source);
    return make::assign(stored(), std::move(given));
  }
  std::vector<ir::Expr> steps;
  if (is_empty) return place_after(make::list(effect(source)), stored());
  ir::Expr from = saved(address(source), steps);
  steps.push_back(make::convert(
      make::intrinsic(ir::Intrinsic::copy_bytes, make::list(make::address(stored()), std::move(from),
                                                            make::integer(ir::u64(), used.getQuantity()))),
      ir::Type::pointer_to(unit_.types.of(type))));
  return make::dereference(make::sequence(std::move(steps)));
}

}  // namespace crosswarp::lower

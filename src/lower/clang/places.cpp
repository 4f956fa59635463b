// Expressions that name an object. A function has no place, so it stands for its pointer.
#include <clang/AST/DeclTemplate.h>
#include <fmt/format.h>
#include <llvm/ADT/StringSwitch.h>

#include "ir/walk.hpp"
#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

using llvm::dyn_cast;

std::optional<ir::Intrinsic> position_named(const clang::ValueDecl& declaration) {
  if (declaration.getIdentifier() == nullptr ||
      !declaration.getDeclContext()->getRedeclContext()->isTranslationUnit())
    return std::nullopt;
  return llvm::StringSwitch<std::optional<ir::Intrinsic>>(declaration.getName())
      .Case("threadIdx", ir::Intrinsic::thread_index)
      .Case("blockIdx", ir::Intrinsic::block_index)
      .Case("blockDim", ir::Intrinsic::block_size)
      .Case("gridDim", ir::Intrinsic::grid_size)
      .Default(std::nullopt);
}

ir::Expr position_along(ir::Intrinsic which, unsigned dimension) {
  return make::intrinsic(which, make::list(make::integer(ir::u32(), dimension)));
}

// Whether it names the same object whatever is stored in between.
bool is_fixed_place(const ir::Expr& place) {
  return place.op == ir::Op::variable || (place.op == ir::Op::field && is_fixed_place(place.operands[0]));
}

}  // namespace

ir::Expr place_after(std::vector<ir::Expr> steps, ir::Expr place) {
  steps.push_back(make::address(std::move(place)));
  return make::dereference(make::sequence(std::move(steps)));
}

ir::Variable& Body::temporary(ir::Type type, std::string name) {
  type.is_const = type.is_restrict = false;
  ir::Variable& variable = unit_.program.module.add_local(std::move(name), std::move(type));
  unit_.program.temporaries.insert(&variable);
  emit(make::declare(variable));
  return variable;
}

ir::Expr Body::saved(ir::Expr given, std::vector<ir::Expr>& steps) {
  if (given.op == ir::Op::address && is_fixed_place(given.operands[0])) return given;
  const ir::Expr kept = make::use(temporary(given.type.unqualified(), "saved"));
  steps.push_back(make::assign(kept, std::move(given)));
  return kept;
}

std::optional<ir::Expr> Body::position(const clang::Expr& source, unsigned dimension) {
  const auto* use = dyn_cast<clang::DeclRefExpr>(source.IgnoreParenImpCasts());
  const std::optional<ir::Intrinsic> which = use != nullptr ? position_named(*use->getDecl()) : std::nullopt;
  return which ? std::optional(position_along(*which, dimension)) : std::nullopt;
}

ir::Expr Body::variable_place(const clang::ValueDecl& declaration) {
  if (const auto known = places_.find(&declaration); known != places_.end()) return known->second;
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declaration))
    return unit_.function_pointer(*function, user_);
  if (const auto* binding = dyn_cast<clang::BindingDecl>(&declaration)) return place(*binding->getBinding());

  std::optional<ir::Expr> copy;
  const auto* variable = dyn_cast<clang::VarDecl>(&declaration);
  if (const std::optional<ir::Intrinsic> which = position_named(declaration)) {
    copy = make::aggregate(
        unit_.types.of(declaration.getType()),
        make::list(position_along(*which, 0), position_along(*which, 1), position_along(*which, 2)));
  } else if (const auto* argument = dyn_cast<clang::TemplateParamObjectDecl>(&declaration)) {
    copy = unit_.constant(argument->getValue(), argument->getType(), user_);
  } else if (variable != nullptr && variable->getType()->isArithmeticType() && !variable->hasAttrs() &&
             Unit::is_constant(*variable)) {
    copy =
        unit_.constant(*variable->getInitializingDeclaration()->evaluateValue(), variable->getType(), user_);
  } else if (variable == nullptr || (variable->hasLocalStorage() && !Unit::is_constant(*variable))) {
    throw cannot(fmt::format("reach '{}' from here", declaration.getNameAsString()),
                 "pass it as an argument");
  }
  if (copy) {
    const ir::Expr kept = make::use(temporary(copy->type));
    return place_after(make::list(make::assign(kept, std::move(*copy))), kept);
  }
  ir::Variable& global = unit_.global(*variable, user_);
  if (global.type.is_void()) unit_.types.of(variable->getType());  // throws what was wrong with it
  ir::Expr object = make::use(global);
  if (variable->getType()->isReferenceType()) return make::dereference(std::move(object));
  // Dynamic shared memory may be declared as one element, and another unit may not know an array's length.
  const ir::Type declared = unit_.types.of(variable->getType());
  if (declared.is_array() && declared.element() == object.type.element()) return object;
  return make::dereference(make::convert(make::address(std::move(object)), ir::Type::pointer_to(declared)));
}

ir::Expr Body::owner_of(const clang::MemberExpr& source) {
  return source.isArrow() ? make::dereference(value(*source.getBase())) : place(*source.getBase());
}

ir::Expr Body::member_place(ir::Expr object, const Member& member, clang::QualType type) {
  if (member.index) return make::field(std::move(object), *member.index);
  ir::Type lowered = unit_.types.of(type);
  lowered.is_volatile |= object.type.is_volatile && !lowered.is_array();
  ir::Expr pointer = make::address(std::move(object));
  if (member.offset != 0)
    pointer = make::add_bytes(std::move(pointer), make::integer(ir::i32(), member.offset));
  return make::dereference(make::convert(std::move(pointer), ir::Type::pointer_to(lowered)));
}

ir::Expr Body::stored_place(ir::Expr store) {
  if (store.is_place()) return store;
  if (!store.is_store())
    throw cannot("use the result of this assignment as a reference", "split the expression in two");
  ir::Expr target = store.operands[0];
  if (is_fixed_place(target)) return place_after(make::list(std::move(store)), std::move(target));
  const ir::Expr pointer = make::use(temporary(ir::Type::pointer_to(target.type), "target"));
  store.operands[0] = make::dereference(make::assign(pointer, make::address(std::move(target))));
  return place_after(make::list(std::move(store)), make::dereference(pointer));
}

ir::Expr Body::place(const clang::Expr& given) {
  using clang::Stmt;
  const clang::Expr& source = unwrapped(given);
  if (source.isPRValue()) return make::dereference(materialize(source));
  if (is_store(source)) return stored_place(store(source));
  const bool is_function = source.getType()->isFunctionType();
  const auto pointed_to = [&](ir::Expr pointer) {
    return is_function ? pointer : make::dereference(std::move(pointer));
  };
  const auto pointer_to = [&](const clang::Expr& part) { return is_function ? place(part) : address(part); };
  if (const auto* conversion = dyn_cast<clang::CastExpr>(&source)) return cast_place(*conversion);
  if (const auto* called = dyn_cast<clang::CallExpr>(&source)) return pointed_to(call(*called));
  if (const auto* choice = dyn_cast<clang::AbstractConditionalOperator>(&source))
    return pointed_to(conditional(*choice, pointer_to));
  switch (source.getStmtClass()) {
    case Stmt::DeclRefExprClass:
      look_at(source);
      return variable_place(*llvm::cast<clang::DeclRefExpr>(source).getDecl());
    case Stmt::MemberExprClass: {
      const auto& member = llvm::cast<clang::MemberExpr>(source);
      const auto* field = dyn_cast<clang::FieldDecl>(member.getMemberDecl());
      if (field == nullptr) {
        ir::Expr first = effect(*member.getBase());
        ir::Expr named = variable_place(*member.getMemberDecl());
        return is_function ? named : place_after(make::list(std::move(first)), std::move(named));
      }
      if (field->isBitField()) break;
      ir::Expr object = member_place(owner_of(member), unit_.types.member(*field), field->getType());
      return field->getType()->isReferenceType() ? pointed_to(std::move(object)) : object;
    }
    case Stmt::ArraySubscriptExprClass: {
      const auto& element = llvm::cast<clang::ArraySubscriptExpr>(source);
      ir::Expr base = value(*element.getBase());
      ir::Expr index = value(*element.getIdx());
      if (!base.type.is_pointer()) break;
      return make::subscript(std::move(base), index.type.is_boolean()
                                                  ? make::convert(std::move(index), ir::i32())
                                                  : std::move(index));
    }
    case Stmt::UnaryOperatorClass:
      if (llvm::cast<clang::UnaryOperator>(source).getOpcode() != clang::UO_Deref) break;
      return pointed_to(value(*llvm::cast<clang::UnaryOperator>(source).getSubExpr()));
    case Stmt::BinaryOperatorClass: {
      const auto& operation = llvm::cast<clang::BinaryOperator>(source);
      const clang::Expr& left = *operation.getLHS();
      ir::Expr first = operation.isCommaOp()
                           ? effect(left)
                           : (left.getType()->isPointerType() ? value(left) : address(left));
      if (operation.isCommaOp())
        return pointed_to(make::sequence(
            make::list(std::move(first), guarded([&] { return pointer_to(*operation.getRHS()); }))));
      // A pointer to a member is its offset.
      ir::Expr moved = make::add_bytes(std::move(first), value(*operation.getRHS()));
      return make::dereference(make::convert(std::move(moved), ir::Type::pointer_to(type_of(source))));
    }
    case Stmt::MaterializeTemporaryExprClass: {
      const auto& made = llvm::cast<clang::MaterializeTemporaryExpr>(source);
      return make::dereference(
          materialize(*made.getSubExpr(), llvm::dyn_cast_or_null<clang::VarDecl>(made.getExtendingDecl())));
    }
    case Stmt::CompoundLiteralExprClass:
      return make::dereference(materialize(*llvm::cast<clang::CompoundLiteralExpr>(source).getInitializer()));
    case Stmt::OpaqueValueExprClass:
      return opaque_values_.at(llvm::cast<clang::OpaqueValueExpr>(&source));
    case Stmt::PredefinedExprClass:
      return place(*llvm::cast<clang::PredefinedExpr>(source).getFunctionName());
    case Stmt::StringLiteralClass:
      if (llvm::cast<clang::StringLiteral>(source).getCharByteWidth() != 1) break;
      return make::dereference(
          make::convert(make::string(llvm::cast<clang::StringLiteral>(source).getBytes().str()),
                        ir::Type::pointer_to(type_of(source))));
    default:
      break;
  }
  look_at(source);
  throw cannot(fmt::format("refer to this kind of expression ({})", source.getStmtClassName()));
}

}  // namespace crosswarp::lower

// Expressions, for their values or for their effects.
#include <clang/AST/ExprConcepts.h>
#include <fmt/format.h>
#include <llvm/Support/SaveAndRestore.h>

#include "ir/walk.hpp"
#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {
namespace {

using llvm::dyn_cast;

const clang::Expr* marked_expression(const clang::Expr& source) {
  if (const auto* full = dyn_cast<clang::ExprWithCleanups>(&source)) return full->getSubExpr();
  if (const auto* constant = dyn_cast<clang::ConstantExpr>(&source))
    return constant->isImmediateInvocation() ? nullptr : constant->getSubExpr();
  if (const auto* bound = dyn_cast<clang::CXXBindTemporaryExpr>(&source)) return bound->getSubExpr();
  if (const auto* given = dyn_cast<clang::SubstNonTypeTemplateParmExpr>(&source))
    return given->getReplacement();
  if (const auto* implied = dyn_cast<clang::CXXDefaultArgExpr>(&source)) return implied->getExpr();
  if (const auto* implied = dyn_cast<clang::CXXDefaultInitExpr>(&source)) return implied->getExpr();
  if (const auto* rewritten = dyn_cast<clang::CXXRewrittenBinaryOperator>(&source))
    return rewritten->getSemanticForm();
  if (const auto* list = dyn_cast<clang::InitListExpr>(&source); list != nullptr && list->isTransparent())
    return list->getInit(0);
  return source.IgnoreParens() != &source ? source.IgnoreParens() : nullptr;
}

// Clang takes a const variable's initial value for its value, even if the host may change it.
bool reads_changing_variable(const clang::Expr& source) {
  return any_node(&source, [](const clang::Stmt& node) {
    const auto* use = dyn_cast<clang::DeclRefExpr>(&node);
    const auto* variable = use != nullptr ? dyn_cast<clang::VarDecl>(use->getDecl()) : nullptr;
    return variable != nullptr && variable->hasGlobalStorage() && use->isNonOdrUse() == clang::NOUR_None &&
           !Unit::is_constant(*variable);
  });
}

// Whether a reader is better served by the value than by the expression.
bool is_worth_folding(const clang::Expr& source) {
  if (const auto* call = dyn_cast<clang::CallExpr>(&source)) {
    const clang::FunctionDecl* callee = call->getDirectCallee();
    return callee != nullptr && (callee->isConstexpr() || callee->getBuiltinID() != 0);
  }
  return llvm::isa<clang::IntegerLiteral, clang::FloatingLiteral, clang::CharacterLiteral,
                   clang::CXXBoolLiteralExpr, clang::UnaryExprOrTypeTraitExpr, clang::OffsetOfExpr,
                   clang::TypeTraitExpr, clang::ArrayTypeTraitExpr, clang::SizeOfPackExpr,
                   clang::CXXNoexceptExpr, clang::SourceLocExpr, clang::ConstantExpr, clang::DeclRefExpr,
                   clang::ConceptSpecializationExpr, clang::RequiresExpr>(source);
}

}  // namespace

const clang::Expr& unwrapped(const clang::Expr& source) {
  if (source.containsErrors())
    throw Refusal{"this expression has errors", "correct them", Code::source_error};
  const clang::Expr* inner = marked_expression(source);
  return inner != nullptr ? unwrapped(*inner) : source;
}

ir::Expr without_value(ir::Expr expression) {
  if (!ir::has_effects(expression)) return nothing();
  const bool is_access = expression.is_place() && expression.type.is_volatile;
  if (expression.op == ir::Op::sequence) {
    for (ir::Expr& step : expression.operands) step = without_value(std::move(step));
    if (!ir::has_effects(expression.operands.back())) expression.operands.pop_back();
    return make::sequence(std::move(expression.operands));
  }
  const bool only_passes_on = expression.op >= ir::Op::dereference && expression.op <= ir::Op::logical_not &&
                              expression.operands.size() == 1;
  if (!only_passes_on || is_access) return expression;
  ir::Expr& operand = expression.operands[0];
  // Taking its address does not read a volatile place.
  if (expression.op == ir::Op::address || expression.op == ir::Op::decay) operand.type.is_volatile = false;
  return without_value(std::move(operand));
}

ir::Expr Body::guarded(llvm::function_ref<ir::Expr()> lower) {
  const llvm::SaveAndRestore outer(guards_, guards_ + 1);
  return lower();
}

std::optional<ir::Expr> Body::folded(const clang::Expr& source) {
  const clang::QualType type = source.getType();
  clang::Expr::EvalResult result;
  if (!(type->isIntegralOrEnumerationType() || type->isRealFloatingType()) || source.containsErrors() ||
      !source.EvaluateAsRValue(result, context_) || result.HasSideEffects || result.HasUndefinedBehavior ||
      !(result.Val.isInt() || result.Val.isFloat()) || reads_changing_variable(source)) {
    return std::nullopt;
  }
  ir::Expr literal = unit_.constant(result.Val, type, user_);
  const clang::Expr* written = source.IgnoreParenImpCasts();
  literal.is_hexadecimal =
      llvm::isa<clang::IntegerLiteral>(written) && unit_.text.is_hexadecimal(written->getBeginLoc());
  literal.is_character = llvm::isa<clang::CharacterLiteral>(written);
  return literal;
}

ir::Expr Body::value(const clang::Expr& given) {
  if (given.getBeginLoc().isMacroID() && !function_.is_library &&
      !llvm::isa<clang::ImplicitCastExpr>(given)) {
    std::string name = unit_.text.macro_name(given.getSourceRange());
    if (std::optional<ir::Expr> literal =
            name.empty() || given.getType()->isBooleanType() ? std::nullopt : folded(given)) {
      literal->text = std::move(name);
      return std::move(*literal);
    }
  }
  const clang::Expr& source = unwrapped(given);
  if (source.isGLValue()) return read(source);
  if (!source.getType()->isRecordType()) return compute(source);
  const bool is_value = has_initial_value(source) && !is_passed_by_address(source.getType());
  return is_value ? initial_value(source, type_of(source)) : make::dereference(materialize(source));
}

ir::Expr Body::read(const clang::Expr& source) {
  if (is_store(source)) return store(source);
  if (const auto* choice = dyn_cast<clang::AbstractConditionalOperator>(&source))
    return conditional(*choice, [&](const clang::Expr& arm) { return value(arm); });
  if (const auto* comma = dyn_cast<clang::BinaryOperator>(&source); comma != nullptr && comma->isCommaOp())
    return binary(*comma);
  if (const auto* same = dyn_cast<clang::CastExpr>(&source);
      same != nullptr && same->getCastKind() == clang::CK_NoOp &&
      source.getType().isVolatileQualified() == same->getSubExpr()->getType().isVolatileQualified()) {
    return value(*same->getSubExpr());
  }
  if (const auto* made = dyn_cast<clang::MaterializeTemporaryExpr>(&source))
    return value(*made->getSubExpr());

  const auto* member = dyn_cast<clang::MemberExpr>(&source);
  const auto* use = dyn_cast<clang::DeclRefExpr>(&source);
  const clang::ValueDecl* named =
      member != nullptr ? member->getMemberDecl() : (use != nullptr ? use->getDecl() : nullptr);
  if (const auto* field = llvm::dyn_cast_or_null<clang::FieldDecl>(named)) {
    if (field->isBitField())
      return make::call(*unit_.accessors(*field).get, make::list(make::address(owner_of(*member))));
    if (std::optional<ir::Expr> index = position(*member->getBase(), field->getFieldIndex()))
      return std::move(*index);
    // A temporary need not be kept for one of its fields.
    const auto* made = dyn_cast<clang::MaterializeTemporaryExpr>(&unwrapped(*member->getBase()));
    const std::optional<unsigned> index = unit_.types.member(*field).index;
    if (made != nullptr && index && !field->getType()->isReferenceType() &&
        has_initial_value(*made->getSubExpr()))
      return make::field(value(*made->getSubExpr()), *index);
  }
  const auto* variable = llvm::dyn_cast_or_null<clang::VarDecl>(named);
  if (variable != nullptr && !places_.contains(variable) && Unit::is_constant(*variable)) {
    if (std::optional<ir::Expr> literal = folded(source)) {
      if (!function_.is_library && !literal->type.is_boolean()) literal->text = constant_name(*variable);
      return std::move(*literal);
    }
  }
  if (const auto* binding = llvm::dyn_cast_or_null<clang::BindingDecl>(named);
      binding != nullptr && !places_.contains(binding))
    return value(*binding->getBinding());
  return place(source);
}

ir::Expr Body::compute(const clang::Expr& source) {
  using clang::Stmt;
  if (std::optional<ir::Expr> literal = is_worth_folding(source) ? folded(source) : std::nullopt) {
    const auto* use = dyn_cast<clang::DeclRefExpr>(&source);
    if (use != nullptr && !function_.is_library) literal->text = constant_name(*use->getDecl());
    return std::move(*literal);
  }
  if (is_store(source)) return store(source);
  if (const auto* conversion = dyn_cast<clang::CastExpr>(&source)) return cast(*conversion);
  if (const auto* called = dyn_cast<clang::CallExpr>(&source)) return call(*called);
  if (const auto* choice = dyn_cast<clang::AbstractConditionalOperator>(&source))
    return conditional(*choice, [&](const clang::Expr& arm) {
      return source.getType()->isVoidType() ? effect(arm) : value(arm);
    });
  switch (source.getStmtClass()) {
    case Stmt::UnaryOperatorClass:
      return unary(llvm::cast<clang::UnaryOperator>(source));
    case Stmt::BinaryOperatorClass:
      return binary(llvm::cast<clang::BinaryOperator>(source));
    case Stmt::CXXThisExprClass:
      return make::convert(this_.value(), type_of(source));
    case Stmt::CXXNullPtrLiteralExprClass:
    case Stmt::GNUNullExprClass:
    case Stmt::CXXScalarValueInitExprClass:
    case Stmt::ImplicitValueInitExprClass:
    case Stmt::InitListExprClass:
      return source.getType()->isVoidType() ? nothing() : make::zero(type_of(source));
    case Stmt::CompoundLiteralExprClass:
      return value(*llvm::cast<clang::CompoundLiteralExpr>(source).getInitializer());
    case Stmt::OpaqueValueExprClass:
      return opaque_values_.at(llvm::cast<clang::OpaqueValueExpr>(&source));
    case Stmt::ArrayInitIndexExprClass:
      return make::integer(type_of(source), array_index_);
    case Stmt::StmtExprClass:
      return statement_expression(llvm::cast<clang::StmtExpr>(source));
    case Stmt::CXXNewExprClass:
      return new_expression(llvm::cast<clang::CXXNewExpr>(source));
    case Stmt::CXXDeleteExprClass:
      return delete_expression(llvm::cast<clang::CXXDeleteExpr>(source));
    case Stmt::CXXThrowExprClass:
      if (function_.is_host) throw Refusal{"it throws an exception"};
      return make::intrinsic(ir::Intrinsic::trap, {});
    case Stmt::ConstantExprClass:
      return unit_.constant(llvm::cast<clang::ConstantExpr>(source).getAPValueResult(), source.getType(),
                            user_);
    case Stmt::MemberExprClass: {
      const auto& member = llvm::cast<clang::MemberExpr>(source);
      const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(member.getMemberDecl());
      if (enumerator == nullptr) return read(source);
      return make::sequence(
          make::list(effect(*member.getBase()),
                     unit_.constant(clang::APValue(enumerator->getInitVal()), source.getType(), user_)));
    }
    default:
      look_at(source);
      throw cannot(fmt::format("have this kind of expression ({})", source.getStmtClassName()));
  }
}

ir::Expr Body::effect(const clang::Expr& given) {
  const clang::Expr& source = unwrapped(given);
  if (const auto* cast = dyn_cast<clang::CastExpr>(&source);
      cast != nullptr && cast->getCastKind() == clang::CK_ToVoid)
    return effect(*cast->getSubExpr());
  if (const auto* comma = dyn_cast<clang::BinaryOperator>(&source); comma != nullptr && comma->isCommaOp()) {
    ir::Expr first = effect(*comma->getLHS());
    return make::sequence(make::list(std::move(first), guarded([&] { return effect(*comma->getRHS()); })));
  }
  if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&source))
    return conditional(*choice, [&](const clang::Expr& arm) { return make::convert(effect(arm), {}); });
  if (is_store(source)) return store(source);
  if (llvm::isa<clang::DeclRefExpr>(source)) return nothing();
  return without_value(source.isGLValue() && !source.refersToBitField() ? address(source) : value(source));
}

ir::Expr Body::conditional(const clang::AbstractConditionalOperator& source,
                           llvm::function_ref<ir::Expr(const clang::Expr&)> arm) {
  std::vector<ir::Expr> steps;
  if (const auto* shortened = dyn_cast<clang::BinaryConditionalOperator>(&source)) {
    const clang::Expr& common = *shortened->getCommon();
    opaque_values_[shortened->getOpaqueValue()] =
        common.isGLValue() ? make::dereference(saved(address(common), steps)) : saved(value(common), steps);
  } else if (const std::optional<bool> known = known_condition(*source.getCond())) {
    return arm(*known ? *source.getTrueExpr() : *source.getFalseExpr());
  }
  ir::Expr test = make::convert(value(*source.getCond()), ir::Type::boolean());
  ir::Expr if_true = guarded([&] { return arm(*source.getTrueExpr()); });
  ir::Expr if_false = guarded([&] { return arm(*source.getFalseExpr()); });
  if (source.getType()->isVoidType()) {
    if_true = make::convert(std::move(if_true), {});
    if_false = make::convert(std::move(if_false), {});
  }
  // An arm that throws has no value.
  for (auto [thrown, other] : {std::pair(&if_true, &if_false), std::pair(&if_false, &if_true)}) {
    if (thrown->type.is_void() && !other->type.is_void())
      *thrown = make::sequence(make::list(std::move(*thrown), make::zero(other->type)));
  }
  steps.push_back(make::select(std::move(test), std::move(if_true), std::move(if_false)));
  return make::sequence(std::move(steps));
}

// Where it is evaluated exactly once, its statements go ahead of the statement that it is in.
ir::Expr Body::statement_expression(const clang::StmtExpr& source) {
  const clang::CompoundStmt& body = *source.getSubStmt();
  const bool has_value = !source.getType()->isVoidType();
  ir::Expr result = has_value ? make::use(temporary(type_of(source), "result")) : nothing();
  ir::Block block = nested(body.getEndLoc(), [&] {
    statements({body.body_begin(), body.body_end() - (has_value ? 1 : 0)});
    if (has_value)
      emit(full([&] {
        return initialize(result, *llvm::cast<clang::ValueStmt>(body.body_back())->getExprStmt());
      }));
  });
  if (guards_ > 0) return make::sequence(make::list(as_expression(std::move(block)), result));
  emit({ir::Scope{std::move(block)}});
  return result;
}

ir::Expr Body::as_expression(ir::Block block) {
  std::vector<ir::Expr> steps;
  for (ir::Stmt& one : block) {
    auto* declaration = one.as<ir::Declare>();
    if (declaration != nullptr && !(declaration->value && declaration->value->type.is_array())) {
      if (declaration->value)
        steps.push_back(make::assign(make::use(*declaration->variable), std::move(*declaration->value)));
      emit(make::declare(*declaration->variable));
    } else if (auto* evaluation = one.as<ir::Evaluate>()) {
      steps.push_back(std::move(evaluation->expression));
    } else if (auto* scope = one.as<ir::Scope>()) {
      steps.push_back(as_expression(std::move(scope->body)));
    } else if (auto* branch = one.as<ir::If>()) {
      ir::Expr if_true = as_expression(std::move(branch->then_body));
      steps.push_back(make::select(std::move(branch->condition), std::move(if_true),
                                   as_expression(std::move(branch->else_body))));
    } else {
      throw Refusal{
          "a statement expression with a loop or a jump cannot stand where it is evaluated only sometimes, "
          "or repeatedly",
          "make it a statement of its own, or a function"};
    }
  }
  steps.push_back(nothing());
  return make::sequence(std::move(steps));
}

}  // namespace crosswarp::lower

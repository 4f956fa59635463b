// Expressions whose types decide how a target can spell them.
//
// CUDA's indices have 32 bits, and SYCL's 64. One that is only stored, compared or used as a subscript may
// keep those. Arithmetic may not: it could wrap round, and Intel's vectoriser makes it many times slower.
#include "catalog/catalog.hpp"
#include "frontend/clang/sycl/walk.hpp"

namespace crosswarp::frontend::sycl {
namespace {

bool is_index(const clang::Expr& expression, Walk& walk) {
  const auto* member = llvm::dyn_cast<clang::MemberExpr>(&expression);
  const auto* base = member == nullptr ? nullptr : llvm::dyn_cast<clang::DeclRefExpr>(member->getBase());
  return base != nullptr && llvm::isa<clang::VarDecl>(base->getDecl()) &&
         is_cuda_declaration(*base->getDecl(), walk.recorder);
}

void allow_any_width(const clang::Expr& expression, Walk& walk) {
  const clang::Expr* value = expression.IgnoreParenLValueCasts();
  if (is_index(*value, walk)) walk.indices_of_any_width.insert(value);
}

bool is_library_math(const clang::FunctionDecl& callee, Walk& walk) {
  if (callee.getIdentifier() == nullptr || !callee.getReturnType()->isRealFloatingType() ||
      callee.getNumParams() == 0)
    return false;
  return !walk.recorder.expansion(callee.getFirstDecl()->getLocation()) &&
         !walk.recorder.expansion(callee.getLocation());
}

/// What says which type a value is converted to.
struct Destination {
  clang::SourceLocation anchor;  ///< A token that is written together with the value.
  clang::TypeLoc type;
  const clang::Expr* place = nullptr;  ///< Instead of a type.
};

Destination destination_of(const clang::ImplicitCastExpr& cast, Walk& walk) {
  const clang::Stmt* outer = walk.path.size() > 1 ? walk.path.end()[-2] : &cast;
  if (const auto* written = llvm::dyn_cast<clang::ExplicitCastExpr>(outer)) {
    return {llvm::isa<clang::CXXFunctionalCastExpr>(written) ? written->getEndLoc() : written->getBeginLoc(),
            written->getTypeInfoAsWritten()->getTypeLoc()};
  }
  if (const auto* store = llvm::dyn_cast<clang::BinaryOperator>(outer);
      store != nullptr && store->isAssignmentOp())
    return {store->getOperatorLoc(), {}, store->getLHS()};
  if (const clang::FunctionTypeLoc signature = walk.frame.function->getFunctionTypeLoc();
      signature && llvm::isa<clang::ReturnStmt>(outer))
    return {outer->getBeginLoc(), signature.getReturnLoc()};
  if (const auto* statement = llvm::dyn_cast<clang::DeclStmt>(outer)) {
    for (const clang::Decl* declaration : statement->decls()) {
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(declaration);
      if (variable != nullptr && variable->getInit() == &cast)
        return {statement->getEndLoc(), variable->getTypeSourceInfo()->getTypeLoc()};
    }
  }
  return {};
}

// CUDA saturates to 32 bits at least, and then truncates.
Cast::From kind_of_truncation(clang::QualType integer, const clang::ASTContext& context) {
  return context.isPromotableIntegerType(integer) ? Cast::From::real_to_narrow : Cast::From::real;
}

std::string saturated_type(clang::QualType integer, const clang::ASTContext& context) {
  if (context.isPromotableIntegerType(integer) || context.hasSameType(integer, context.UnsignedIntTy))
    return integer->isSignedIntegerType() ? "int" : "unsigned";
  return integer.getCanonicalType().getAsString();
}

std::optional<ExactText> text_beside(clang::SourceLocation anchor, clang::SourceRange range, Walk& walk) {
  return exact_text(range, walk.context, walk.recorder, walk.recorder.sources().getFileID(anchor));
}

void record_store(const clang::Expr& place, clang::SourceLocation operation, Walk& walk) {
  const std::optional<ExactText> text = text_beside(operation, place.getSourceRange(), walk);
  if (text && !place.refersToBitField() && !place.getType().isVolatileQualified())
    text->file->sycl.casts.insert(
        {text->span, "", kind_of_truncation(place.getType(), walk.context), Cast::Target::place});
}

// In a template or a macro, the same text may convert to other types too, unless it names a built-in one.
void record_truncation(const clang::ImplicitCastExpr& cast, Walk& walk) {
  const Cast::From from = kind_of_truncation(cast.getType(), walk.context);
  const std::string integer = saturated_type(cast.getType(), walk.context);
  const bool is_in_template = walk.frame.function->isTemplateInstantiation();
  if (!is_in_template && cast.getBeginLoc().isFileID() && cast.getEndLoc().isFileID())
    return walk.add_cast(*cast.getSubExpr(), integer, from);

  const Destination to = destination_of(cast, walk);
  const std::optional<ExactText> value =
      to.anchor.isValid() ? text_beside(to.anchor, cast.getSourceRange(), walk) : std::nullopt;
  if (!value) return;
  const clang::SourceManager& sources = walk.recorder.sources();
  const bool is_built_in = to.type && to.type.getUnqualifiedLoc().getAs<clang::BuiltinTypeLoc>() &&
                           sources.getFileID(to.type.getBeginLoc()) == value->within;
  if (is_built_in || (!is_in_template && to.anchor.isFileID())) {
    value->file->sycl.casts.insert({value->span, integer, from});
  } else if (to.place != nullptr) {
    record_store(*to.place, to.anchor, walk);
  } else if (const std::optional<ExactText> type = text_beside(to.anchor, to.type.getSourceRange(), walk)) {
    value->file->sycl.casts.insert({value->span, std::string(type->text), from, Cast::Target::varying});
  }
}

}  // namespace

void note_index_value(const clang::Expr& value, clang::QualType target, Walk& walk) {
  if (!walk.frame.on_device() || walk.frame.is_pattern() || !target->isArithmeticType()) return;
  const auto* conversion = llvm::dyn_cast<clang::ImplicitCastExpr>(&value);
  allow_any_width(conversion != nullptr ? *conversion->getSubExpr() : value, walk);
}

void note_index_operands(const clang::Expr& expression, Walk& walk) {
  if (walk.frame.is_pattern() || expression.containsErrors()) return;
  if (const auto* cast = llvm::dyn_cast<clang::ExplicitCastExpr>(&expression))
    note_index_value(*cast->getSubExpr(), cast->getType(), walk);
  if (const auto* element = llvm::dyn_cast<clang::ArraySubscriptExpr>(&expression))
    allow_any_width(*element->getIdx(), walk);
  const auto* operation = llvm::dyn_cast<clang::BinaryOperator>(&expression);
  if (operation == nullptr) return;
  const clang::Expr& left = *operation->getLHS();
  const clang::Expr& right = *operation->getRHS();
  if (operation->isComparisonOp()) {
    allow_any_width(left, walk);
    allow_any_width(right, walk);
  } else if (operation->getOpcode() == clang::BO_Assign) {
    note_index_value(right, left.getType(), walk);
  }
}

void record_index(const clang::MemberExpr& member, Walk& walk) {
  if (walk.frame.is_pattern() || !is_index(member, walk)) return;
  const Place place = walk.recorder.spelling(member.getBase()->getExprLoc());
  if (place) place.file->sycl.index_width_matters[place.offset] |= !walk.indices_of_any_width.erase(&member);
}

void record_math(const clang::CallExpr& call, Walk& walk) {
  const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(call.getCallee()->IgnoreImpCasts());
  const clang::FunctionDecl* callee = call.getDirectCallee();
  if (name == nullptr || callee == nullptr || callee->getIdentifier() == nullptr || walk.frame.is_pattern())
    return;
  const Place place = walk.recorder.spelling(name->getLocation());
  if (!place || catalog::Catalog::builtin().find(callee->getName()) == nullptr) return;
  const auto has_result_type = [&](const clang::Expr* argument) {
    const clang::QualType type = argument->IgnoreImpCasts()->getType();
    return walk.context.hasSameUnqualifiedType(type, callee->getReturnType()) && !type.isVolatileQualified();
  };
  const bool is_exact = walk.frame.side == Side::device && is_library_math(*callee, walk) &&
                        llvm::all_of(call.arguments(), has_result_type);
  place.file->sycl.math_needs_c_library[place.offset] |= !is_exact;
}

void record_implicit_cast(const clang::ImplicitCastExpr& cast, Walk& walk) {
  const clang::QualType type = cast.getType();
  if (walk.frame.is_pattern() || cast.containsErrors()) return;
  if (cast.getCastKind() == clang::CK_LValueToRValue && cast.getSubExpr()->getType().isVolatileQualified())
    walk.function().uses_volatile = true;
  const auto* builtin = type->getAs<clang::BuiltinType>();
  if (builtin == nullptr) return;
  if (llvm::is_contained(
          {clang::BuiltinType::Int128, clang::BuiltinType::UInt128, clang::BuiltinType::LongDouble},
          builtin->getKind())) {
    walk.add_obstacle(cast.getExprLoc(), Obstacle::Kind::wide_type);
  }
  if (cast.getCastKind() == clang::CK_FloatingToIntegral && !cast.isEvaluatable(walk.context))
    record_truncation(cast, walk);
}

void record_update(const clang::CompoundAssignOperator& update, Walk& walk) {
  if (walk.frame.is_pattern() || update.containsErrors()) return;
  const clang::QualType type = update.getType();
  if (type->isIntegerType() && !type->isBooleanType() &&
      update.getComputationResultType()->isRealFloatingType())
    record_store(*update.getLHS(), update.getOperatorLoc(), walk);
}

}  // namespace crosswarp::frontend::sycl

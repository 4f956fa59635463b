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

// In a template or a macro, the same text may convert to other types too, unless it names the type.
bool has_one_target(const clang::ImplicitCastExpr& cast, Walk& walk) {
  const bool is_in_macro = cast.getBeginLoc().isMacroID() || cast.getEndLoc().isMacroID();
  if (!is_in_macro && !walk.frame.function->isTemplateInstantiation()) return true;
  const auto* written =
      cast.isPartOfExplicitCast() ? llvm::dyn_cast<clang::ExplicitCastExpr>(walk.path.end()[-2]) : nullptr;
  if (written == nullptr || !llvm::isa<clang::BuiltinType>(written->getTypeAsWritten())) return false;
  const clang::SourceManager& sources = walk.recorder.sources();
  const clang::FileID text = sources.getFileID(written->getTypeInfoAsWritten()->getTypeLoc().getBeginLoc());
  return sources.getFileID(cast.getBeginLoc()) == text && sources.getFileID(cast.getEndLoc()) == text;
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
  if (cast.getCastKind() != clang::CK_FloatingToIntegral || !has_one_target(cast, walk) ||
      cast.isEvaluatable(walk.context))
    return;
  // CUDA saturates to 32 bits at least, and then truncates.
  const bool is_narrow = walk.context.isPromotableIntegerType(type);
  std::string wide = type->isSignedIntegerType() ? "int" : "unsigned";
  if (!is_narrow && !walk.context.hasSameType(type, walk.context.UnsignedIntTy))
    wide = type.getCanonicalType().getAsString();
  walk.add_cast(*cast.getSubExpr(), std::move(wide),
                is_narrow ? Cast::From::real_to_narrow : Cast::From::real);
}

}  // namespace crosswarp::frontend::sycl

// Shifts whose count may reach the width of their type.
#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {
namespace {

/// The values that an integer may have.
struct Interval {
  /// Values from here on are not told apart, so that arithmetic on the bounds cannot overflow.
  static constexpr std::int64_t limit = 1 << 30;

  std::int64_t low = -limit;
  std::int64_t high = limit;

  [[nodiscard]] bool is_known() const { return low > -limit && high < limit; }
};

std::optional<Interval> combine(clang::BinaryOperatorKind operation, Interval left, Interval right) {
  if (operation == clang::BO_And && (left.low >= 0 || right.low >= 0))
    return Interval{0,
                    std::min(left.low < 0 ? right.high : left.high, right.low < 0 ? left.high : right.high)};
  // A negative count is no idiom, so a remainder is taken to have no sign.
  if (operation == clang::BO_Rem && right.low > 0 && right.is_known()) return Interval{0, right.high - 1};
  if (!left.is_known() || !right.is_known()) return std::nullopt;
  if (operation == clang::BO_Add) return Interval{left.low + right.low, left.high + right.high};
  if (operation == clang::BO_Sub) return Interval{left.low - right.high, left.high - right.low};
  if (left.low < 0 || right.low < 0) return std::nullopt;
  switch (operation) {
    case clang::BO_Mul:
      return Interval{left.low * right.low, left.high * right.high};
    case clang::BO_Div:
      return Interval{0, left.high / std::max<std::int64_t>(right.low, 1)};
    case clang::BO_Shl:
      return Interval{0, left.high << std::min<std::int64_t>(right.high, 31)};
    case clang::BO_Shr:
      return Interval{0, left.high >> std::min<std::int64_t>(right.low, 31)};
    case clang::BO_Or:
    case clang::BO_Xor:
      return Interval{0, static_cast<std::int64_t>(llvm::NextPowerOf2(left.high | right.high)) - 1};
    default:
      return std::nullopt;
  }
}

bool is_global_named(const clang::ValueDecl& declaration, std::string_view name) {
  return declaration.getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         declaration.getNameAsString() == name;
}

bool names_variable(const clang::Expr* expression, const clang::VarDecl& variable) {
  const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(expression->IgnoreParenImpCasts());
  return name != nullptr && name->getDecl() == &variable;
}

/// What a function does with one of its variables, apart from reading it.
struct Changes {
  const clang::VarDecl& variable;
  unsigned count = 0;
  const clang::ForStmt* loop = nullptr;  ///< The one that declares it.

  void find_in(const clang::Stmt* node) {
    const auto* read = llvm::dyn_cast_or_null<clang::ImplicitCastExpr>(node);
    if (node == nullptr || (read != nullptr && read->getCastKind() == clang::CK_LValueToRValue &&
                            names_variable(read, variable)))
      return;
    if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(node))
      count += name->getDecl() == &variable ? 1 : 0;
    if (const auto* candidate = llvm::dyn_cast<clang::ForStmt>(node)) {
      const auto* setup = llvm::dyn_cast_or_null<clang::DeclStmt>(candidate->getInit());
      if (setup != nullptr && llvm::is_contained(setup->decls(), &variable)) loop = candidate;
    }
    for (const clang::Stmt* child : node->children()) find_in(child);
  }
};

class IntervalFinder {
 public:
  explicit IntervalFinder(const clang::ASTContext& context) : context_(context) {}

  Interval of(const clang::Expr& expression) {
    const Interval whole = of_type(expression.getType());
    if (++steps_ > most_steps || expression.isValueDependent() ||
        !expression.getType()->isIntegralOrEnumerationType())
      return whole;
    const Interval found = compute(*expression.IgnoreParens()).value_or(whole);
    return found.low >= whole.low && found.high <= whole.high ? found : whole;
  }

 private:
  static constexpr int most_steps = 100;

  [[nodiscard]] Interval of_type(clang::QualType type) const {
    if (!type->isIntegralOrEnumerationType()) return {};
    const std::int64_t values = std::int64_t{1} << std::min(context_.getIntWidth(type), 31U);
    return type->isSignedIntegerOrEnumerationType() ? Interval{-values / 2, values / 2}
                                                    : Interval{0, std::min(values - 1, Interval::limit)};
  }

  std::optional<Interval> compute(const clang::Expr& expression) {
    if (clang::Expr::EvalResult constant; expression.EvaluateAsInt(constant, context_)) {
      const std::optional<std::int64_t> value = constant.Val.getInt().tryExtValue();
      return value ? std::optional(Interval{*value, *value}) : std::nullopt;
    }
    if (const auto* cast = llvm::dyn_cast<clang::CastExpr>(&expression)) return of(*cast->getSubExpr());
    if (const auto* operation = llvm::dyn_cast<clang::BinaryOperator>(&expression))
      return combine(operation->getOpcode(), of(*operation->getLHS()), of(*operation->getRHS()));
    if (const auto* choice = llvm::dyn_cast<clang::ConditionalOperator>(&expression)) {
      const Interval one = of(*choice->getTrueExpr());
      const Interval other = of(*choice->getFalseExpr());
      return Interval{std::min(one.low, other.low), std::max(one.high, other.high)};
    }
    if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(&expression)) {
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(name->getDecl());
      return variable != nullptr ? of_variable(*variable) : std::nullopt;
    }
    if (const auto* axis = llvm::dyn_cast<clang::MemberExpr>(&expression)) {
      const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(axis->getBase());
      const bool is_thread = name != nullptr && is_global_named(*name->getDecl(), "threadIdx");
      return is_thread ? std::optional(Interval{0, 1023}) : std::nullopt;
    }
    const auto* call = llvm::dyn_cast<clang::CallExpr>(&expression);
    const clang::FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
    const bool is_lane =
        callee != nullptr && call->getNumArgs() == 0 &&
        llvm::is_contained({"__laneid", "cw::lane_index"}, callee->getQualifiedNameAsString());
    return is_lane ? std::optional(Interval{0, 31}) : std::nullopt;
  }

  std::optional<Interval> of_variable(const clang::VarDecl& variable) {
    if (is_global_named(variable, "warpSize")) return Interval{32, 32};
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(variable.getDeclContext());
    if (function == nullptr || !variable.isLocalVarDecl() || !variable.hasLocalStorage() ||
        !variable.hasInit() || variable.getType()->isReferenceType())
      return std::nullopt;
    Changes changes{variable};
    if (!variable.getType().isConstQualified()) changes.find_in(function->getBody());
    if (changes.count == 0) return of(*variable.getInit());
    return changes.count == 1 && changes.loop != nullptr ? of_counter(variable, *changes.loop) : std::nullopt;
  }

  /// In the body of a loop whose step alone changes it.
  std::optional<Interval> of_counter(const clang::VarDecl& counter, const clang::ForStmt& loop) {
    const auto* test = llvm::dyn_cast_or_null<clang::BinaryOperator>(loop.getCond());
    const std::optional<bool> rises = direction(counter, loop.getInc());
    if (test == nullptr || !test->isRelationalOp() || !names_variable(test->getLHS(), counter) || !rises)
      return std::nullopt;
    const Interval start = of(*counter.getInit());
    const Interval end = of(*test->getRHS());
    const int excluded = test->getOpcode() == clang::BO_LT || test->getOpcode() == clang::BO_GT ? 1 : 0;
    const bool has_upper_end = test->getOpcode() == clang::BO_LT || test->getOpcode() == clang::BO_LE;
    if (*rises != has_upper_end || !end.is_known()) return std::nullopt;
    return *rises ? Interval{start.low, end.high - excluded} : Interval{end.low + excluded, start.high};
  }

  /// Whether the step makes the counter rise or fall.
  std::optional<bool> direction(const clang::VarDecl& counter, const clang::Expr* step) {
    if (const auto* unary = llvm::dyn_cast_or_null<clang::UnaryOperator>(step))
      return names_variable(unary->getSubExpr(), counter) ? std::optional(unary->isIncrementOp())
                                                          : std::nullopt;
    const auto* update = llvm::dyn_cast_or_null<clang::CompoundAssignOperator>(step);
    if (update == nullptr || !names_variable(update->getLHS(), counter) || of(*update->getRHS()).low < 0)
      return std::nullopt;
    const clang::BinaryOperatorKind kind = update->getOpcode();
    if (llvm::is_contained({clang::BO_AddAssign, clang::BO_MulAssign, clang::BO_ShlAssign}, kind))
      return true;
    if (llvm::is_contained({clang::BO_SubAssign, clang::BO_DivAssign, clang::BO_ShrAssign}, kind))
      return false;
    return std::nullopt;
  }

  const clang::ASTContext& context_;
  int steps_ = 0;
};

// The text that is the shift and no more: in a macro's argument, or else where its operator is written.
std::optional<ExactText> text_of_shift(const clang::BinaryOperator& shift, Place operation,
                                       const clang::ASTContext& context, Recorder& recorder) {
  for (const clang::FileID within : {clang::FileID(), recorder.sources().getFileID(shift.getOperatorLoc())}) {
    const std::optional<ExactText> text = exact_text(shift.getSourceRange(), context, recorder, within);
    if (text && text->file == operation.file && text->span.contains(operation.offset)) return text;
  }
  return std::nullopt;
}

}  // namespace

bool may_reach_width(const clang::BinaryOperator& shift, const clang::ASTContext& context) {
  const auto* update = llvm::dyn_cast<clang::CompoundAssignOperator>(&shift);
  const clang::QualType type = update != nullptr ? update->getComputationLHSType() : shift.getType();
  if (!type->isIntegerType()) return false;
  const Interval count = IntervalFinder(context).of(*shift.getRHS());
  return count.low < 0 || count.high >= context.getIntWidth(type);
}

void record_shift(const clang::BinaryOperator& shift, const clang::ASTContext& context, Recorder& recorder) {
  if ((!shift.isShiftOp() && !shift.isShiftAssignOp()) || shift.isInstantiationDependent() ||
      shift.getLHS()->refersToBitField() || !may_reach_width(shift, context))
    return;
  const Place operation = recorder.spelling(shift.getOperatorLoc());
  if (const std::optional<ExactText> text = text_of_shift(shift, operation, context, recorder))
    operation.file->shifts.insert({text->span, operation.offset});
}

}  // namespace crosswarp::frontend

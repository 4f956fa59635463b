#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {

constexpr int warp_size = 32;

/// The name of the function of CUDA's that is called; empty for any other.
inline llvm::StringRef cuda_callee(const clang::CallExpr& call, Recorder& recorder) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  const bool is_cuda =
      callee != nullptr && callee->getIdentifier() != nullptr && is_cuda_declaration(*callee, recorder);
  return is_cuda ? callee->getName() : "";
}

/// Works out an integer expression for one of the first threads of a flat block, where that is possible.
class LaneEvaluator {
 public:
  LaneEvaluator(const clang::ASTContext& context, Recorder& recorder, int lane)
      : context_(context), recorder_(recorder), lane_(lane) {}

  std::optional<int64_t> evaluate(const clang::Expr* expression) {
    if (expression == nullptr || expression->isValueDependent() || ++steps_ > 200) return std::nullopt;
    if (clang::Expr::EvalResult constant; expression->EvaluateAsInt(constant, context_)) {
      return constant.Val.getInt().getExtValue();
    }
    expression = expression->IgnoreParenCasts();
    if (const auto* property = llvm::dyn_cast<clang::PseudoObjectExpr>(expression)) {
      return evaluate(property->getSyntacticForm());
    }
    if (const auto* property = llvm::dyn_cast<clang::MSPropertyRefExpr>(expression)) {
      return coordinate(property->getBaseExpr(), property->getPropertyDecl()->getName());
    }
    if (const auto* member = llvm::dyn_cast<clang::MemberExpr>(expression)) {
      return coordinate(member->getBase(), member->getMemberDecl()->getNameAsString());
    }
    if (const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(expression)) {
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(name->getDecl());
      if (variable != nullptr && variable->getName() == "warpSize") return warp_size;
      return variable != nullptr && variable->isLocalVarDecl() ? evaluate(variable->getInit()) : std::nullopt;
    }
    if (const auto* unary = llvm::dyn_cast<clang::UnaryOperator>(expression)) {
      const auto value = evaluate(unary->getSubExpr());
      return value && unary->getOpcode() == clang::UO_LNot ? std::optional<int64_t>(*value == 0)
                                                           : std::nullopt;
    }
    if (const auto* binary = llvm::dyn_cast<clang::BinaryOperator>(expression)) {
      const auto left = evaluate(binary->getLHS());
      const auto right = evaluate(binary->getRHS());
      return left && right ? combine(binary->getOpcode(), *left, *right) : std::nullopt;
    }
    if (const auto* element = llvm::dyn_cast<clang::ArraySubscriptExpr>(expression)) {
      last_index = evaluate(element->getIdx());
    }
    const auto* call = llvm::dyn_cast<clang::CallExpr>(expression);
    if (call != nullptr && cuda_callee(*call, recorder_) == "__laneid") return lane_ % warp_size;
    return std::nullopt;
  }

  /// The subscript of the last array element that the expression reads.
  std::optional<int64_t> last_index;

 private:
  [[nodiscard]] std::optional<int64_t> coordinate(const clang::Expr* base, llvm::StringRef axis) const {
    if (const auto* opaque = llvm::dyn_cast<clang::OpaqueValueExpr>(base)) base = opaque->getSourceExpr();
    const auto* name = llvm::dyn_cast<clang::DeclRefExpr>(base->IgnoreParenImpCasts());
    if (name == nullptr || !is_cuda_declaration(*name->getDecl(), recorder_)) return std::nullopt;
    const llvm::StringRef variable = name->getDecl()->getName();
    if (variable == "threadIdx") return axis == "x" ? lane_ : 0;
    if (variable == "blockIdx") return 0;
    return axis == "x" ? 4 * warp_size : 1;
  }

  static std::optional<int64_t> combine(clang::BinaryOperatorKind operation, int64_t left, int64_t right) {
    if (!llvm::isInt<32>(left / 2) || !llvm::isInt<31>(right / 4)) return std::nullopt;  // no overflow below
    switch (operation) {
      case clang::BO_Add:
        return left + right;
      case clang::BO_Sub:
        return left - right;
      case clang::BO_Mul:
        return left * (right % (int64_t{1} << 30));
      case clang::BO_Div:
        return right != 0 ? std::optional(left / right) : std::nullopt;
      case clang::BO_Rem:
        return right != 0 ? std::optional(left % right) : std::nullopt;
      case clang::BO_Shr:
        return left >> (right & 63);
      case clang::BO_And:
        return left & right;
      case clang::BO_Or:
        return left | right;
      case clang::BO_Xor:
        return left ^ right;
      case clang::BO_LT:
        return left < right;
      case clang::BO_LE:
        return left <= right;
      case clang::BO_GT:
        return left > right;
      case clang::BO_GE:
        return left >= right;
      case clang::BO_EQ:
        return left == right;
      case clang::BO_NE:
        return left != right;
      case clang::BO_LAnd:
        return left != 0 && right != 0;
      case clang::BO_LOr:
        return left != 0 || right != 0;
      default:
        return std::nullopt;
    }
  }

  const clang::ASTContext& context_;
  Recorder& recorder_;
  int lane_;
  int steps_ = 0;
};

}  // namespace crosswarp::frontend

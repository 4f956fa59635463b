// Code that relies on the lanes of a warp being scheduled apart, as NVIDIA's GPUs have done since Volta.
#include <clang/AST/ASTContext.h>
#include <clang/AST/ExprCXX.h>

#include "frontend/clang/ast.hpp"

namespace crosswarp::frontend {
namespace {

constexpr int warp_size = 32;

llvm::StringRef cuda_callee(const clang::CallExpr& call, Recorder& recorder) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  const bool is_cuda =
      callee != nullptr && callee->getIdentifier() != nullptr && is_cuda_declaration(*callee, recorder);
  return is_cuda ? callee->getName() : "";
}

void find_calls(const clang::Stmt* root, std::vector<const clang::CallExpr*>& calls) {
  if (root == nullptr) return;
  if (const auto* call = llvm::dyn_cast<clang::CallExpr>(root)) calls.push_back(call);
  for (const clang::Stmt* child : root->children()) find_calls(child, calls);
}

/// The calls under a statement that exchange data among the lanes of a constant mask, by function and mask.
using Meetings = std::map<std::pair<llvm::StringRef, uint64_t>, const clang::CallExpr*>;

Meetings find_meetings(const clang::Stmt* root, const clang::ASTContext& context, Recorder& recorder) {
  std::vector<const clang::CallExpr*> calls;
  find_calls(root, calls);
  Meetings meetings;
  for (const clang::CallExpr* call : calls) {
    const llvm::StringRef name = cuda_callee(*call, recorder);
    // A barrier is split in the same way by the two warps of one wavefront.
    if (name == "__syncthreads") meetings.try_emplace({name, ~uint64_t{0}}, call);
    if (!name.starts_with("__") || !name.ends_with("_sync") || call->getNumArgs() < 2) continue;
    clang::Expr::EvalResult mask;
    if (!call->getArg(0)->isValueDependent() && call->getArg(0)->EvaluateAsInt(mask, context)) {
      meetings.try_emplace({name, mask.Val.getInt().getZExtValue()}, call);
    }
  }
  return meetings;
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

std::optional<Hazard::Kind> splits_mask(const clang::Expr* condition, uint64_t mask,
                                        const clang::ASTContext& context, Recorder& recorder) {
  std::set<bool> outcomes;
  std::set<int64_t> elements;
  for (int lane = 0; lane < 2 * warp_size; ++lane) {
    if ((mask >> lane & 1) == 0) continue;
    LaneEvaluator evaluator(context, recorder, lane);
    if (const auto value = evaluator.evaluate(condition)) outcomes.insert(*value != 0);
    if (evaluator.last_index) elements.insert(*evaluator.last_index);
  }
  if (outcomes.size() > 1) return Hazard::Kind::warp_meets_across_branches;
  if (elements.size() > 1) return Hazard::Kind::warp_may_meet_across_branches;
  return std::nullopt;
}

}  // namespace

void record_divergent_meeting(const clang::IfStmt& branch, const clang::ASTContext& context,
                              Recorder& recorder) {
  if (branch.getElse() == nullptr) return;
  const Meetings in_then = find_meetings(branch.getThen(), context, recorder);
  if (in_then.empty()) return;
  for (const auto& [key, call] : find_meetings(branch.getElse(), context, recorder)) {
    if (!in_then.contains(key)) continue;
    auto kind = splits_mask(branch.getCond(), key.second, context, recorder);
    if (kind && key.first == "__syncthreads") kind = Hazard::Kind::barrier_in_both_branches;
    const Place place = recorder.expansion(call->getBeginLoc());
    if (kind && place) place.file->hazards.insert({place.offset, *kind, key.first.str()});
  }
}

void record_spin_lock(const clang::Expr* condition, const clang::Stmt* body, Recorder& recorder) {
  // A loop that does more than wait may release the lock itself, which is safe in lockstep.
  const auto only_waits = [&](const clang::Stmt* statement) {
    const auto* call = llvm::dyn_cast<clang::CallExpr>(statement);
    return llvm::isa<clang::NullStmt, clang::ContinueStmt>(statement) ||
           (call != nullptr && !cuda_callee(*call, recorder).empty() && call->getType()->isVoidType());
  };
  const auto* block = llvm::dyn_cast_or_null<clang::CompoundStmt>(body);
  if (body == nullptr || !(block != nullptr ? llvm::all_of(block->body(), only_waits) : only_waits(body)))
    return;

  std::vector<const clang::CallExpr*> calls;
  find_calls(condition, calls);
  for (const clang::CallExpr* call : calls) {
    const llvm::StringRef name = cuda_callee(*call, recorder);
    if (!name.starts_with("atomicCAS") && !name.starts_with("atomicExch")) continue;
    const Place place = recorder.expansion(call->getBeginLoc());
    if (place) place.file->hazards.insert({place.offset, Hazard::Kind::spin_lock, name.str()});
  }
}

}  // namespace crosswarp::frontend

// Code that relies on the lanes of a warp being scheduled apart, as NVIDIA's GPUs have done since Volta.
#include "frontend/clang/lane_evaluator.hpp"

namespace crosswarp::frontend {
namespace {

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

// A site is an instruction at which, or below which, a lane may wait. A function with several sites takes a
// slot on the lane's path and writes each site's position there before it; device/position.hpp compares the
// paths.
#include <cstdint>

#include "control_flow.hpp"
#include "passes.hpp"

namespace crosswarp::simulator {
namespace {

enum class Waiting : std::uint8_t {
  never,
  in_order,  ///< Needs a position, but gives the same result whichever iteration each lane is in.
  in_step,   ///< Lanes must also be kept in the same iteration of every loop around it.
};

Waiting waiting_of_builtin(const std::string& name) {
  for (const char* prefix :
       {"llvm.amdgcn.ballot", "llvm.amdgcn.icmp", "llvm.amdgcn.ds.bpermute", "llvm.amdgcn.ds.permute",
        "llvm.amdgcn.ds.swizzle", "llvm.amdgcn.readlane", "llvm.amdgcn.readfirstlane", "llvm.amdgcn.mov.dpp",
        "llvm.amdgcn.update.dpp", "llvm.amdgcn.permlane", "llvm.amdgcn.wave.barrier", "__ockl_wf",
        "__ockl_activelane", "__cw_sim_sync", "__cw_sim_step"}) {
    if (name.starts_with(prefix)) return Waiting::in_step;
  }
  for (const char* prefix :
       {"llvm.amdgcn.s.barrier", "__ockl_wgred", "__ockl_grid_sync", "__ockl_printf_begin"}) {
    if (name.starts_with(prefix)) return Waiting::in_order;
  }
  return Waiting::never;
}

/// The function or pointer that an instruction calls; null if it is no call.
const std::string* callee_of(const ir::Tokens& instruction) {
  if (ir::opcode(instruction) != "call" || ir::find(instruction, "asm")) return nullptr;
  return &instruction[ir::signature_of(instruction).callee];
}

/// The pointer operand of an access through which other lanes may be heard from.
std::optional<std::string> watched_address(const ir::Tokens& instruction) {
  const std::string& opcode = ir::opcode(instruction);
  const bool is_plain = opcode == "load" || opcode == "store";
  if (!is_plain && opcode != "atomicrmw" && opcode != "cmpxchg") return std::nullopt;
  if (is_plain && !ir::find(instruction, "volatile") && !ir::find(instruction, "atomic")) return std::nullopt;
  const ir::Tokens operand = ir::split(instruction, 0, instruction.size())[is_plain ? 1 : 0];
  const bool ends_with_ordering = is_plain && ir::find(instruction, "atomic");
  return ir::join(operand, *ir::find(operand, "ptr"), operand.size() - (ends_with_ordering ? 1 : 0));
}

bool has_barrier(const ir::Block& block) {
  bool found = false;
  for (const ir::Tokens& instruction : block.instructions) {
    const std::string* callee = callee_of(instruction);
    found = found ||
            (callee != nullptr && ir::is_one_of(*callee, {"@llvm.amdgcn.s.barrier",
                                                          "@llvm.amdgcn.wave.barrier", "@__cw_sim_sync"}));
  }
  return found;
}

/// Lanes take volatile accesses and fences in step, and whatever may be a poll lets others run.
void mark_memory_accesses(ir::Module& module, ir::Block& block) {
  const bool fences_are_covered = has_barrier(block);
  Emitter out(module);
  for (ir::Tokens& instruction : block.instructions) {
    const std::string& opcode = ir::opcode(instruction);
    if (const auto address = watched_address(instruction))
      out.emit("call void @__cw_sim_watch({})", {*address});
    const bool is_volatile = (opcode == "load" || opcode == "store") && ir::find(instruction, "volatile");
    if (is_volatile || (opcode == "fence" && !fences_are_covered)) out.emit("call void @__cw_sim_step()");
    out.keep(std::move(instruction));
  }
  block.instructions = out.take();
}

/// How each function may wait, through whatever it calls.
class WaitAnalysis {
 public:
  explicit WaitAnalysis(const ir::Module& module) {
    for (const ir::Function& function : module.functions) {
      for (const ir::Block& block : function.blocks) {
        for (const ir::Tokens& instruction : block.instructions) {
          if (const std::string* callee = callee_of(instruction))
            callers_[key(*callee)].insert(function.name);
        }
      }
    }
    raise(key("%pointer"), Waiting::in_step);
    for (const ir::Function& function : module.functions) {
      if (!function.blocks.empty()) continue;
      raise(function.name,
            is_foreign(function) ? Waiting::in_step : waiting_of_builtin(ir::bare_name(function.name)));
    }
    for (const ir::Global& global : module.globals) {
      if (ir::find(global.tokens, "alias")) raise(global.name, Waiting::in_step);
    }
  }

  [[nodiscard]] Waiting at(const ir::Tokens& instruction) const {
    const std::string* callee = callee_of(instruction);
    const auto found = callee != nullptr ? waiting_.find(key(*callee)) : waiting_.end();
    return found == waiting_.end() ? Waiting::never : found->second;
  }

 private:
  /// All indirect calls share one key.
  static std::string key(const std::string& callee) { return callee[0] == '@' ? callee : ""; }

  void raise(const std::string& function, Waiting waiting) {
    if (waiting_[function] >= waiting) return;
    waiting_[function] = waiting;
    for (const std::string& caller : callers_[function]) raise(caller, waiting);
  }

  std::map<std::string, std::set<std::string>> callers_;
  std::map<std::string, Waiting> waiting_;
};

/// The high half orders sites as the source does; the low half is the block's mirror rank.
std::string position(std::size_t source_rank, std::size_t mirror_rank) {
  return std::to_string(source_rank << 32U | mirror_rank);
}

class FunctionSites {
 public:
  FunctionSites(ir::Function& function, const WaitAnalysis& analysis)
      : function_(function), analysis_(analysis) {
    for (const ir::Block& block : function.blocks) {
      std::size_t steps = 0;
      for (const ir::Tokens& instruction : block.instructions) {
        const Waiting waiting = analysis.at(instruction);
        sites_ += waiting != Waiting::never ? 1 : 0;
        steps += waiting == Waiting::in_step ? 1 : 0;
      }
      steps_before_.push_back(steps_before_.back() + steps);
      // The gap leaves room for the loops that end with this block.
      first_rank_.push_back(first_rank_.back() + block.instructions.size() + loop_gap);
    }
  }

  void instrument(ir::Module& module) {
    if (sites_ == 0) return;
    const ControlFlow flow(function_);
    const std::map<std::size_t, std::string> loops = loop_positions(flow);
    // With a single site, the caller's position says all.
    const bool has_slot = sites_ + loops.size() > 1;
    for (std::size_t b = 0; b < function_.blocks.size(); ++b) {
      Emitter out(module);
      if (b == 0 && has_slot) out.emit("%cw.slot = call ptr @__cw_sim_enter()");
      bool starts_loop = loops.contains(b);
      std::size_t rank = first_rank_[b];
      for (ir::Tokens& instruction : function_.blocks[b].instructions) {
        if (starts_loop && ir::opcode(instruction) != "phi") {
          const std::string last = out.value("load i64, ptr %cw.slot");
          out.emit("store i64 {}, ptr %cw.slot", {loops.at(b)});
          out.emit("call void @__cw_sim_iterate(i64 {}, i64 {})", {last, position(first_rank_[b], 0)});
          starts_loop = false;
        }
        if (has_slot && analysis_.at(instruction) != Waiting::never) {
          out.emit("store i64 {}, ptr %cw.slot", {position(rank++, flow.mirror_rank[b])});
        }
        if (has_slot && instruction[0] == "ret") out.emit("call void @__cw_sim_leave()");
        keep_with_callee(std::move(instruction), out);
      }
      function_.blocks[b].instructions = out.take();
    }
  }

 private:
  static constexpr std::size_t loop_gap = 64;

  /// Lanes at the head of a loop count as being at its end, so none starts an iteration before all have left
  /// the last. Of loops that end together, the inner comes first.
  [[nodiscard]] std::map<std::size_t, std::string> loop_positions(const ControlFlow& flow) const {
    std::map<std::size_t, std::string> positions;
    std::map<std::size_t, std::size_t> ending_at;
    for (const auto& [header, end] : flow.loop_ends) {
      if (steps_before_[end + 1] == steps_before_[header]) continue;
      positions[header] = position(first_rank_[end + 1] - ++ending_at[end], flow.mirror_rank[end]);
    }
    return positions;
  }

  /// Lanes that call different functions through one pointer are in different branches.
  static void keep_with_callee(ir::Tokens instruction, Emitter& out) {
    const std::string* callee = callee_of(instruction);
    const bool is_indirect = callee != nullptr && callee->starts_with('%');
    if (is_indirect) out.emit("call void @__cw_sim_enter_callee(ptr {})", {*callee});
    out.keep(std::move(instruction));
    if (is_indirect) out.emit("call void @__cw_sim_leave()");
  }

  ir::Function& function_;
  const WaitAnalysis& analysis_;
  std::size_t sites_ = 0;
  std::vector<std::size_t> steps_before_{0};
  std::vector<std::size_t> first_rank_{1};  ///< Zero is the position of a lane that has passed no site yet.
};

}  // namespace

void add_meeting_points(ir::Module& module) {
  module.wanted = {"declare void @__cw_sim_watch(ptr)",        "declare void @__cw_sim_step()",
                   "declare void @__cw_sim_iterate(i64, i64)", "declare ptr @__cw_sim_enter()",
                   "declare void @__cw_sim_enter_callee(ptr)", "declare void @__cw_sim_leave()"};
  module.declare_wanted();
  for (ir::Function& function : module.functions) {
    for (ir::Block& block : function.blocks) mark_memory_accesses(module, block);
  }
  const WaitAnalysis analysis(module);
  for (ir::Function& function : module.functions) FunctionSites(function, analysis).instrument(module);
}

}  // namespace crosswarp::simulator

#include "control_flow.hpp"

namespace crosswarp::simulator {
namespace {

using Edges = std::vector<std::vector<std::size_t>>;

Edges successors_in(const ir::Function& function) {
  std::map<std::string, std::size_t> index;
  for (std::size_t b = 0; b < function.blocks.size(); ++b) index[function.blocks[b].label] = b;
  Edges successors(function.blocks.size());
  for (std::size_t b = 0; b < function.blocks.size(); ++b) {
    const ir::Tokens& terminator = function.blocks[b].instructions.back();
    for (std::size_t i = 0; i + 1 < terminator.size(); ++i) {
      if (terminator[i] == "label") successors[b].push_back(index.at(terminator[i + 1]));
    }
  }
  return successors;
}

std::vector<std::size_t> rank_latest_first(const Edges& edges) {
  std::vector<std::size_t> awaited(edges.size());
  for (const auto& targets : edges) {
    for (const std::size_t target : targets) ++awaited[target];
  }
  std::set<std::size_t> ready;
  for (std::size_t b = 0; b < edges.size(); ++b) {
    if (awaited[b] == 0) ready.insert(b);
  }
  std::vector<std::size_t> rank(edges.size());
  for (std::size_t next = 0; !ready.empty(); ++next) {
    const std::size_t block = *ready.rbegin();
    ready.erase(block);
    rank[block] = next;
    for (const std::size_t target : edges[block]) {
      if (--awaited[target] == 0) ready.insert(target);
    }
  }
  return rank;
}

}  // namespace

ControlFlow::ControlFlow(const ir::Function& function) {
  const Edges successors = successors_in(function);
  for (std::size_t b = 0; b < successors.size(); ++b) {
    for (const std::size_t target : successors[b]) {
      if (target <= b) loop_ends[target] = b;
    }
  }
  // A branch back leads instead to the end of its loop, and from there to all that the loop can leave for.
  Edges forward(successors.size());
  for (std::size_t b = 0; b < successors.size(); ++b) {
    for (const std::size_t target : successors[b]) {
      const std::size_t next = target > b ? target : loop_ends[target];
      if (next > b) forward[b].push_back(next);
    }
  }
  for (const auto& [header, end] : loop_ends) {
    for (std::size_t b = header; b < end; ++b) {
      for (const std::size_t target : successors[b]) {
        if (target > end) forward[end].push_back(target);
      }
    }
  }
  mirror_rank = rank_latest_first(forward);
}

}  // namespace crosswarp::simulator

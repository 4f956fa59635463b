#include "rewrite/convergence/neighbours.hpp"

#include <unordered_map>

#include "project/import/paths.hpp"

namespace crosswarp::rewrite::convergence {
namespace {

using Paths = std::vector<std::string_view>;
using Links = std::unordered_map<std::string_view, Paths>;

Paths reached_from(Paths pending, Links& links) {
  std::set<std::string_view> reached;
  while (!pending.empty()) {
    const std::string_view path = pending.back();
    pending.pop_back();
    if (reached.insert(path).second) pending.insert(pending.end(), links[path].begin(), links[path].end());
  }
  return {reached.begin(), reached.end()};
}

}  // namespace

std::set<fs::path> neighbours_of(const Source& source, const Files& files) {
  Links included;
  Links includers;
  for (const auto& [path, file] : files) {
    for (const auto& [offset, include] : file.source.facts.includes) {
      if (include.file.empty()) continue;
      included[path.native()].push_back(include.file.native());
      includers[include.file.native()].push_back(path.native());
    }
  }
  Paths roots = reached_from({source.path.native()}, includers);
  for (const auto& [path, file] : files) {
    // A header that no file includes comes from an `-include`.
    const bool is_forced = includers[path.native()].empty() && !project::importer::language_of(path);
    if (is_forced || (source.facts.is_relocatable && file.source.facts.is_relocatable))
      roots.push_back(path.native());
  }
  std::set<fs::path> neighbours;
  for (const fs::path path : reached_from(std::move(roots), included)) {
    if (files.contains(path)) neighbours.insert(path);
  }
  return neighbours;
}

}  // namespace crosswarp::rewrite::convergence

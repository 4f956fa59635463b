#include "project/output/programs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "project/output/plain_names.hpp"
#include "support/files.hpp"

namespace crosswarp::project {
namespace {

// How many folders two paths share from the root on.
ptrdiff_t closeness(const fs::path& a, const fs::path& b) {
  return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

class Assembler {
 public:
  Assembler(Build& build, const SymbolsByUnit& symbols) : build_(build), symbols_(symbols) {
    for (const Unit& unit : build.loose_units) {
      const Symbols& own = symbols_.at(unit);
      if (own.defined.contains("main")) {
        programs_.push_back({.name = name_of(unit), .folder = unit.source.parent_path(), .units = {unit}});
        continue;
      }
      unplaced_.insert(unit);
      for (const std::string& symbol : own.defined) providers_.emplace(symbol, &unit);
      for (const std::string& symbol : own.shareable) providers_.emplace(symbol, &unit);
    }
  }

  void assemble(const fs::path& root) {
    for (Artifact& program : programs_) add_needed_units(program);
    add_neighbours();
    build_.artifacts.insert(build_.artifacts.end(), programs_.begin(), programs_.end());
    if (!unplaced_.empty()) {
      build_.artifacts.push_back({.name = root.filename().string(),
                                  .kind = ArtifactKind::static_library,
                                  .folder = root,
                                  .units = {unplaced_.begin(), unplaced_.end()}});
    }
    build_.loose_units.clear();
  }

 private:
  static std::string name_of(const Unit& main) {
    std::string stem = main.source.stem().string();
    const fs::path folder = main.source.parent_path();
    if (stem != "main") return stem;
    return (folder.filename() == "src" ? folder.parent_path() : folder).filename().string();
  }

  [[nodiscard]] bool provides(const Artifact& program, const std::string& symbol) const {
    return std::ranges::any_of(program.units,
                               [&](const Unit& unit) { return symbols_.at(unit).provides(symbol); });
  }

  void add(Artifact& program, const Unit& unit) {
    program.units.push_back(unit);
    unplaced_.erase(program.units.back());
  }

  void add_needed_units(Artifact& program) {
    for (size_t i = 0; i < program.units.size(); ++i) {
      for (const auto& [symbol, use] : symbols_.at(program.units[i]).undefined) {
        const auto [first, last] = providers_.equal_range(symbol);
        if (first == last || provides(program, symbol)) continue;
        const auto rank = [&](const auto& provider) {
          const fs::path folder = provider.second->source.parent_path();
          return std::pair(closeness(folder, program.folder), folder == program.folder);
        };
        add(program, *std::ranges::max_element(first, last, {}, rank)->second);
      }
    }
  }

  // A unit that nothing refers to may still act through its static objects, or be called in a way that the
  // symbols do not show. It joins the only program above it, unless that would define something twice.
  void add_neighbours() {
    for (const Unit& unit : build_.loose_units) {
      if (!unplaced_.contains(unit)) continue;
      const auto is_above = [&](const Artifact& program) { return is_within(unit.source, program.folder); };
      if (programs_.size() != 1 && std::ranges::count_if(programs_, is_above) != 1) continue;
      Artifact& program =
          programs_.size() == 1 ? programs_.front() : *std::ranges::find_if(programs_, is_above);
      const Symbols& own = symbols_.at(unit);
      const auto is_provided = [&](const std::string& symbol) { return provides(program, symbol); };
      const auto is_resolved = [&](const auto& use) {
        return providers_.contains(use.first) || is_provided(use.first);
      };
      if (std::ranges::any_of(own.defined, is_provided) || !std::ranges::all_of(own.undefined, is_resolved))
        continue;
      add(program, unit);
      add_needed_units(program);
    }
  }

  Build& build_;
  const SymbolsByUnit& symbols_;
  std::vector<Artifact> programs_;
  std::set<Unit> unplaced_;
  std::multimap<std::string, const Unit*> providers_;
};

// All programs land in one folder, so those of one name are told apart by where they come from.
void make_names_unique(std::vector<Artifact>& artifacts) {
  using Key = std::pair<ArtifactKind, std::string>;
  std::map<Key, int> counts;
  for (const Artifact& artifact : artifacts) ++counts[{artifact.kind, artifact.name}];
  std::set<Key> taken;
  for (Artifact& artifact : artifacts) {
    const std::string folder = artifact.folder.filename().string();
    if (counts[{artifact.kind, artifact.name}] > 1 && artifact.name != folder &&
        artifact.kind != ArtifactKind::device_module) {
      artifact.name = artifact.name == "main" ? folder : folder + "_" + artifact.name;
    }
    const std::string stem = artifact.name = plain_artifact_name(artifact.name);
    for (int number = 2; !taken.emplace(artifact.kind, artifact.name).second; ++number) {
      artifact.name = fmt::format("{}_{}", stem, number);
    }
  }
}

}  // namespace

void assemble_artifacts(Build& build, const SymbolsByUnit& symbols, const fs::path& root) {
  Assembler(build, symbols).assemble(root);
  make_names_unique(build.artifacts);
}

std::vector<UndefinedUse> undefined_uses(const Build& build, const Artifact& artifact,
                                         const SymbolsByUnit& symbols) {
  std::vector<const Artifact*> linked = {&artifact};
  std::vector<const Symbols*> available;
  for (size_t i = 0; i < linked.size(); ++i) {
    for (const Unit& unit : linked[i]->units) available.push_back(&symbols.at(unit));
    for (const size_t index : linked[i]->dependencies) {
      if (std::ranges::count(linked, &build.artifacts[index]) == 0) linked.push_back(&build.artifacts[index]);
    }
  }
  std::vector<UndefinedUse> uses;
  for (const Unit& unit : artifact.units) {
    for (const auto& use : symbols.at(unit).undefined) {
      if (std::ranges::none_of(available, [&](const Symbols* other) { return other->provides(use.first); })) {
        uses.push_back({use.second, unit.source});
      }
    }
  }
  return uses;
}

}  // namespace crosswarp::project

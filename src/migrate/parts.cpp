#include "migrate/parts.hpp"

#include <algorithm>

#include "migrate/build_file.hpp"
#include "migrate/input_files.hpp"
#include "support/disjoint_sets.hpp"

namespace crosswarp::migrate {
namespace {

bool is_empty(const project::Artifact& artifact) { return artifact.units.empty(); }

/// What belongs with what. The artifacts have the first numbers, and the sources follow.
class Ties {
 public:
  explicit Ties(const Analysis& project)
      : project_(project), sets_(project.build.artifacts.size() + project.sources.size()) {
    for (const auto& [path, file] : project.sources)
      numbers_.emplace(&file, project.build.artifacts.size() + numbers_.size());
    tie_artifacts();
    tie_includes();
    tie_namesakes();
    tie_named_sources();
    tie_strays();
  }

  /// The same number for all that belongs together.
  size_t group_of(size_t artifact) { return sets_.find(artifact); }
  size_t group_of(const fs::path& source) { return sets_.find(number_of(source).value_or(0)); }

 private:
  [[nodiscard]] std::optional<size_t> number_of(const fs::path& source) const {
    const auto file = project_.sources.find(source);
    return file != project_.sources.end() ? std::optional(numbers_.at(&file->second)) : std::nullopt;
  }

  void tie(size_t number, const fs::path& source) { sets_.join(number, number_of(source).value_or(number)); }

  void tie_artifacts() {
    const std::vector<project::Artifact>& artifacts = project_.build.artifacts;
    const size_t first_with_units = std::ranges::find_if_not(artifacts, is_empty) - artifacts.begin();
    for (size_t i = 0; i < artifacts.size(); ++i) {
      const project::Artifact& artifact = artifacts[i];
      for (const project::Unit& unit : artifact.units) tie(i, unit.source);
      for (const size_t library : artifact.dependencies) sets_.join(i, library);
      if (is_empty(artifact)) sets_.join(i, first_with_units);
    }
  }

  void tie_includes() {
    for (const auto& [unit, facts] : project_.units) {
      for (const auto& file : facts.files) tie(group_of(unit.source), file.first);
    }
    for (const auto& [path, file] : project_.sources) {
      for (const auto& include : file.facts.includes) tie(numbers_.at(&file), include.second.file);
    }
  }

  // The files that are made from a source take its stem, and may add an underscore to it.
  void tie_namesakes() {
    std::map<std::string, size_t> first;
    for (const auto& [path, file] : project_.sources) {
      std::string stem = path.native().substr(0, path.native().find('.', path.native().rfind('/')));
      while (stem.ends_with('_')) stem.pop_back();
      sets_.join(numbers_.at(&file), first.try_emplace(stem, numbers_.at(&file)).first->second);
    }
  }

  // A program may compile a source itself, at run time.
  void tie_named_sources() {
    std::multimap<fs::path, size_t> uncompiled;
    for (const auto& [path, file] : project_.sources) {
      if (!file.is_parsed && path.extension() == ".cu")
        uncompiled.emplace(path.filename(), numbers_.at(&file));
    }
    if (uncompiled.empty()) return;
    for (const auto& [path, file] : project_.sources) {
      for (const fs::path& name : cuda_files_named(*file.read(path))) {
        for (auto [named, end] = uncompiled.equal_range(name); named != end; ++named)
          sets_.join(numbers_.at(&file), named->second);
      }
    }
  }

  // What no artifact uses goes with the source of one that lies nearest.
  void tie_strays() {
    std::set<fs::path> built;
    for (const project::Artifact& artifact : project_.build.artifacts) {
      for (const project::Unit& unit : artifact.units) built.insert(unit.source);
    }
    for (const auto& [path, file] : project_.sources) {
      if (group_of(path) < project_.build.artifacts.size()) continue;
      auto nearest = built.end();
      for (fs::path folder = path; nearest == built.end() && folder.has_relative_path();) {
        folder = folder.parent_path();
        nearest = built.lower_bound(folder);
        if (nearest != built.end() && !is_within(*nearest, folder)) nearest = built.end();
      }
      sets_.join(numbers_.at(&file), nearest != built.end() ? group_of(*nearest) : 0);
    }
  }

  const Analysis& project_;
  DisjointSets sets_;
  std::map<const SourceFile*, size_t> numbers_;
};

}  // namespace

Parts::Parts(const Analysis& project) : Parts(project, find_members(project)) {}

Parts::Parts(const Analysis& project, std::vector<Members> members)
    : project_(project),
      members_(std::move(members)),
      target_names_(std::make_shared<TargetNames>(name_targets(project.build))) {}

std::vector<Parts::Members> Parts::find_members(const Analysis& project) {
  if (std::ranges::count(project.build.artifacts, false, is_empty) < 2) return {};
  Ties ties(project);
  std::map<size_t, Members> groups;
  for (size_t i = 0; i < project.build.artifacts.size(); ++i) groups[ties.group_of(i)].artifacts.push_back(i);
  for (const auto& unit : project.units) groups[ties.group_of(unit.first.source)].units.push_back(&unit);
  for (const auto& file : project.sources) groups[ties.group_of(file.first)].sources.push_back(&file);
  if (groups.size() < 2) return {};
  std::vector<Members> members;
  members.reserve(groups.size());
  for (auto& group : groups) members.push_back(std::move(group.second));
  return members;
}

size_t Parts::unit_count(size_t number) const {
  return members_.empty() ? project_.units.size() : members_[number].units.size();
}

Analysis Parts::analysis_of(size_t number) const {
  if (members_.empty()) {
    Analysis whole = project_;
    fill_in(whole);
    return whole;
  }
  const Members& members = members_[number];
  Analysis part{.root = project_.root,
                .generated = project_.generated,
                .redeclared = project_.redeclared,
                .share = {number, members_.size(), members.artifacts, target_names_}};
  if (number == 0) part.other_files = project_.other_files;
  for (const size_t artifact : members.artifacts) {
    for (size_t& library : part.build.artifacts.emplace_back(project_.build.artifacts[artifact]).dependencies)
      library = std::ranges::lower_bound(members.artifacts, library) - members.artifacts.begin();
  }
  for (const auto* unit : members.units) part.units.insert(*unit);
  for (const auto* file : members.sources) {
    part.sources.insert(*file);
    if (const auto ends = project_.line_ends.find(file->first); ends != project_.line_ends.end())
      part.line_ends.insert(*ends);
  }
  fill_in(part);
  return part;
}

}  // namespace crosswarp::migrate

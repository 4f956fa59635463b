#include "project/import/import.hpp"

#include <set>

#include "project/import/cmake/cmake.hpp"
#include "project/import/paths.hpp"
#include "project/import/place.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

bool is_cuda(const Unit& unit) { return unit.language == Language::cuda; }

bool is_same(const Artifact& a, const Artifact& b) {
  return a.name == b.name && a.kind == b.kind && a.folder == b.folder && a.units == b.units;
}

/// The path from `root`, less any steps up and the imagined build folder.
fs::path path_below(const fs::path& path, const fs::path& root) {
  fs::path result;
  for (const fs::path& part : path.lexically_relative(root)) {
    if (part != ".." && part != cmake_build_folder({})) result /= part;
  }
  return result;
}

}  // namespace

bool uses_cuda(const Artifact& artifact) {
  return std::ranges::any_of(artifact.units, is_cuda) ||
         std::ranges::any_of(artifact.libraries, is_cuda_library);
}

bool Import::uses_cuda() const {
  return std::ranges::any_of(build.artifacts, importer::uses_cuda) ||
         std::ranges::any_of(build.loose_units, is_cuda);
}

void merge(Import& whole, const Import& part) {
  std::vector<Artifact>& artifacts = whole.build.artifacts;
  std::vector<size_t> new_index;
  for (Artifact artifact : part.build.artifacts) {
    for (size_t& dependency : artifact.dependencies) dependency = new_index[dependency];
    const auto same =
        std::ranges::find_if(artifacts, [&](const Artifact& other) { return is_same(artifact, other); });
    new_index.push_back(same - artifacts.begin());
    if (same == artifacts.end()) artifacts.push_back(std::move(artifact));
  }
  append(whole.build.loose_units, part.build.loose_units);
  append(whole.build.diagnostics, part.build.diagnostics);
  whole.generated.insert(part.generated.begin(), part.generated.end());
}

Import part_within(const Import& whole, const fs::path& folder) {
  const std::vector<Artifact>& artifacts = whole.build.artifacts;
  const auto is_inside = [&](const Unit& unit) { return is_within(unit.source, folder); };
  std::set<size_t> kept;
  // Libraries come before what links them, so one pass from the end finds them all.
  for (size_t i = artifacts.size(); i-- > 0;) {
    if (is_within(artifacts[i].folder, folder) || std::ranges::any_of(artifacts[i].units, is_inside))
      kept.insert(i);
    if (kept.contains(i)) kept.insert(artifacts[i].dependencies.begin(), artifacts[i].dependencies.end());
  }

  Import part{.generated = whole.generated};
  std::map<size_t, size_t> new_index;
  for (const size_t index : kept) {
    new_index[index] = part.build.artifacts.size();
    for (size_t& dependency : part.build.artifacts.emplace_back(artifacts[index]).dependencies)
      dependency = new_index[dependency];
  }
  std::ranges::copy_if(whole.build.loose_units, std::back_inserter(part.build.loose_units), is_inside);
  for (const Diagnostic& diagnostic : whole.build.diagnostics) {
    const fs::path home = diagnostic.file.parent_path();
    // The error of an enclosing project may be about any of its parts.
    const bool encloses = is_within(folder, home) && diagnostic.severity != Severity::error;
    if (encloses || is_within(home, folder)) part.build.diagnostics.push_back(diagnostic);
  }
  return part;
}

void place_generated_files(Import& imported, const fs::path& input, const fs::path& folder) {
  if (imported.generated.empty()) return;
  std::set<fs::path> reached;
  const auto placed = [&](const fs::path& path) { return normal_path(folder / path_below(path, input)); };
  const auto reaches = [&](const fs::path& path) {
    bool any = false;
    for (auto next = imported.generated.lower_bound(path);
         next != imported.generated.end() && is_within(next->first, path); ++next) {
      // A source folder does not reach the build folder that is imagined inside it.
      if (contains(next->first.lexically_relative(path).native(), cmake_build_folder({}).native())) continue;
      reached.insert(next->first);
      any = true;
    }
    return any && !folder.empty();
  };
  for_each_unit(imported.build, [&](Unit& unit) {
    std::vector<fs::path> folders;
    if (reaches(unit.source.parent_path())) folders.push_back(placed(unit.source.parent_path()));
    for (const fs::path& include : unit.flags.include_folders) {
      if (reaches(include)) add_once(folders, placed(include));
      if (is_folder(include)) folders.push_back(include);
    }
    unit.flags.include_folders = std::move(folders);
    for (fs::path& file : unit.flags.forced_includes) {
      if (reaches(file)) file = placed(file);
    }
    if (reaches(unit.source)) unit.source = placed(unit.source);
  });
  for (const fs::path& file : reached) {
    if (folder.empty()) {
      imported.build.diagnostics.push_back(
          Place{file}.doubt("the build generates this file, which the port lacks"));
    } else {
      write_file(placed(file), imported.generated.at(file));
    }
  }
}

}  // namespace crosswarp::project::importer

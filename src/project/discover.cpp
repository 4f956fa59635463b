#include "project/discover.hpp"

#include <set>

#include "project/import/compile_database.hpp"
#include "project/import/compiler_flags.hpp"
#include "project/import/folder_import.hpp"
#include "project/import/paths.hpp"
#include "project/import/place.hpp"
#include "project/import/source_tree.hpp"
#include "support/error.hpp"
#include "support/saved_text.hpp"

namespace crosswarp::project {
namespace {

using namespace importer;

/// Imports each folder that has a build file, and takes the sources of the others as loose units.
class TreeWalk {
 public:
  explicit TreeWalk(const DiscoveryOptions& options)
      : root_(options.input), tree_(options.input, options.excluded), importer_(options.run_build_scripts) {}

  Import run() && {
    visit(root_);
    drop_shared_sources();
    for (const fs::path& source : uncovered_) whole_.build.loose_units.push_back(tree_.loose_unit(source));
    const std::set<fs::path> sorted(uncovered_.begin(), uncovered_.end());
    for (const auto& [folder, diagnostics] : failures_) {
      // Where the builds of its sub-folders account for everything, nothing was lost.
      const auto first = sorted.lower_bound(folder);
      if (first != sorted.end() && is_within(*first, folder)) append(whole_.build.diagnostics, diagnostics);
    }
    return std::move(whole_);
  }

 private:
  void visit(const fs::path& folder) {
    if (const auto file = build_file_of(folder); file && import_build(*file, folder)) return;
    append(uncovered_, tree_.sources_in(folder));
    for (const fs::path& inner : tree_.folders_in(folder)) visit(inner);
  }

  /// Returns whether the folder's build accounts for what is in it.
  bool import_build(const fs::path& file, const fs::path& folder) {
    Import imported = importer_.import_folder(folder);
    // A tree may hold HIP or SYCL versions of its programs, which are not for porting.
    if (imported.other_gpu_model && !imported.uses_cuda() && folder != root_) return true;
    if (imported.uses_cuda() || (!imported.empty() && !tree_.has_cuda_source(folder))) {
      merge(whole_, imported);
      return true;
    }
    std::vector<Diagnostic>& diagnostics = failures_[folder] = std::move(imported.build.diagnostics);
    for (Diagnostic& diagnostic : diagnostics)
      diagnostic.severity = std::min(diagnostic.severity, Severity::warning);
    diagnostics.push_back(Place{file}.doubt(
        "this build was not found to compile any CUDA, so the folder's sources are taken without its flags"));
    return false;
  }

  /// A folder such as common/ has no build file, but the builds beside it take from it what they need.
  void drop_shared_sources() {
    std::set<fs::path> built;
    std::set<fs::path> used_folders;
    for_each_unit(whole_.build, [&](const Unit& unit) {
      built.insert(unit.source);
      used_folders.insert(unit.source.parent_path());
      used_folders.insert(unit.flags.include_folders.begin(), unit.flags.include_folders.end());
    });
    // A CUDA source that no build has may need any of them.
    const auto is_unbuilt_cuda = [&](const fs::path& source) {
      return language_of(source) == Language::cuda && !built.contains(source);
    };
    const bool keeps_unused = std::ranges::any_of(uncovered_, is_unbuilt_cuda);
    std::erase_if(uncovered_, [&](const fs::path& source) {
      return built.contains(source) || (!keeps_unused && used_folders.contains(source.parent_path()));
    });
  }

  fs::path root_;
  SourceTree tree_;
  FolderImporter importer_;
  Import whole_;
  std::vector<fs::path> uncovered_;
  std::map<fs::path, std::vector<Diagnostic>> failures_;  ///< By the folder whose build gave nothing.
};

Import import_given_database(const DiscoveryOptions& options, const fs::path& folder) {
  const fs::path given = normal_path(options.compile_commands);
  const fs::path file = is_folder(given) ? given / "compile_commands.json" : given;
  if (!is_file(file)) throw Error("cannot read '" + file.string() + "': there is no such file");
  try {
    const Import whole = import_compile_database(file, folder);
    Import part = part_within(whole, folder);
    // The database may lie anywhere, and all that is said of it is for this user.
    part.build.diagnostics = whole.build.diagnostics;
    return part;
  } catch (const NotUnderstood& cause) {
    throw Error("cannot read '" + file.string() + "': " + cause.what());
  }
}

Import import_tree(const DiscoveryOptions& options) {
  if (options.compile_commands.empty()) return TreeWalk(options).run();
  Import imported = import_given_database(options, options.input);
  if (!imported.empty()) return imported;
  imported = TreeWalk(options).run();
  imported.build.diagnostics.push_back(Place{normal_path(options.compile_commands)}.doubt(
      "this database has no source of the input, and was not used"));
  return imported;
}

/// The file alone, with the flags that a build gives it. Its build file may be one up, as for src/main.cu.
Import import_file(const DiscoveryOptions& options) {
  const fs::path folder = options.input.parent_path();
  Import beside = !options.compile_commands.empty() ? import_given_database(options, folder)
                  : build_file_of(folder) ? FolderImporter(options.run_build_scripts).import_folder(folder)
                                          : FolderImporter(false).import_folder(folder.parent_path());
  std::optional<Unit> found;
  for_each_unit(beside.build, [&](const Unit& unit) {
    if (!found && unit.source == options.input) found = unit;
  });
  Import alone{.generated = std::move(beside.generated)};
  alone.build.loose_units.push_back(found ? *found
                                          : SourceTree(folder, options.excluded).nearby_unit(options.input));
  if (found || build_file_of(folder)) {
    // Errors are about other sources, which were not asked for.
    std::ranges::copy_if(beside.build.diagnostics, std::back_inserter(alone.build.diagnostics),
                         [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::error; });
  }
  return alone;
}

void check_readable(const fs::path& input) {
  if (!is_folder(input)) {
    read_source(input);
    return;
  }
  std::error_code error;
  const fs::directory_iterator first(input, error);
  if (error) throw Error("cannot read '" + input.string() + "': " + error.message());
}

}  // namespace

Build discover(const DiscoveryOptions& options) {
  check_readable(options.input);
  const bool is_tree = is_folder(options.input);
  Import imported = is_tree ? import_tree(options) : import_file(options);
  place_generated_files(imported, is_tree ? options.input : options.input.parent_path(),
                        options.generated_folder);

  Build& build = imported.build;
  for_each_unit(build, [&](Unit& unit) { apply_user_flags(unit, options.flags); });
  const std::set<Diagnostic> diagnostics(build.diagnostics.begin(), build.diagnostics.end());
  build.diagnostics.assign(diagnostics.begin(), diagnostics.end());
  return std::move(build);
}

}  // namespace crosswarp::project

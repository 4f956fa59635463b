#include "project/import/source_tree.hpp"

#include "project/import/paths.hpp"

namespace crosswarp::project::importer {
namespace {

/// A tree with more include folders than this holds many projects, which do not share them.
constexpr size_t max_shared_include_folders = 8;

bool is_hidden(const fs::path& path) { return path.filename().native().starts_with('.'); }

bool is_generated(const fs::path& folder) {
  const bool is_build_tree = is_file(folder / "CMakeCache.txt") && !is_file(folder / "CMakeLists.txt");
  return is_build_tree || folder.filename() == "CMakeFiles" || is_file(folder / "migration-report.json") ||
         is_file(folder / ".crosswarp-manifest.json");
}

}  // namespace

SourceTree::SourceTree(fs::path root, fs::path excluded)
    : root_(std::move(root)), excluded_(std::move(excluded)) {}

std::vector<fs::path> SourceTree::sources_in(const fs::path& folder) const {
  std::vector<fs::path> files = list_folder(folder);
  std::erase_if(files, [&](const fs::path& file) {
    return !language_of(file) || is_hidden(file) || file == excluded_ || !is_file(file);
  });
  return files;
}

std::vector<fs::path> SourceTree::folders_in(const fs::path& folder) const {
  std::vector<fs::path> folders = list_folder(folder);
  std::erase_if(folders, [&](const fs::path& path) {
    return !is_folder(path) || is_link(path) || is_hidden(path) || path == excluded_ || is_generated(path);
  });
  return folders;
}

bool SourceTree::has_cuda_source(const fs::path& folder) const {
  return std::ranges::any_of(sources_in(folder),
                             [](const fs::path& file) { return language_of(file) == Language::cuda; }) ||
         std::ranges::any_of(folders_in(folder),
                             [&](const fs::path& inner) { return has_cuda_source(inner); });
}

void SourceTree::find_include_folders(const fs::path& folder) {
  for (const fs::path& inner : folders_in(folder)) {
    if (inner.filename() == "include") {
      include_folders_->push_back(inner);
    } else {
      find_include_folders(inner);
    }
  }
}

Unit SourceTree::nearby_unit(const fs::path& source) const {
  Unit unit{.source = source, .language = language_of(source).value_or(Language::cuda)};
  std::vector<fs::path>& folders = unit.flags.include_folders;
  for (fs::path above = source.parent_path();; above = above.parent_path()) {
    if (above == root_) add_once(folders, above);
    for (const char* name : {"include", "inc", "common", "Common"}) {
      if (is_folder(above / name)) add_once(folders, above / name);
    }
    if (above == root_ || !above.has_relative_path()) break;
  }
  return unit;
}

Unit SourceTree::loose_unit(const fs::path& source) {
  Unit unit = nearby_unit(source);
  if (!include_folders_) {
    include_folders_.emplace();
    find_include_folders(root_);
  }
  if (include_folders_->size() <= max_shared_include_folders) {
    for (const fs::path& folder : *include_folders_) add_once(unit.flags.include_folders, folder);
  }
  return unit;
}

}  // namespace crosswarp::project::importer

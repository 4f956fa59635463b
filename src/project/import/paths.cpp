#include "project/import/paths.hpp"

#include <fnmatch.h>

#include "support/dependencies.hpp"
#include "support/error.hpp"
#include "support/saved_text.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

constexpr std::uintmax_t max_text_size = 256U << 20U;

fs::file_status status_of(const fs::path& path) {
  depend_on(path);
  std::error_code ignored;
  return fs::status(path, ignored);
}

}  // namespace

std::optional<Language> language_of(const fs::path& path) {
  if (path.extension() == ".c") return Language::c;
  const std::string extension = extension_of(path);
  if (extension == ".cu") return Language::cuda;
  if (is_one_of(extension, {".cpp", ".cc", ".cxx", ".c++", ".c"})) return Language::cxx;
  return std::nullopt;
}

bool is_other_source(const fs::path& file) {
  return is_one_of(extension_of(file), {".f", ".for", ".f77", ".f90", ".f95", ".f03", ".cuf", ".s", ".asm"});
}

fs::path resolve(const fs::path& folder, std::string_view path) { return normal_path(folder / path); }

bool is_file(const fs::path& path) { return fs::is_regular_file(status_of(path)); }
bool is_folder(const fs::path& path) { return fs::is_directory(status_of(path)); }

bool is_link(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

bool is_in_toolkit(const fs::path& path) {
  const std::string& text = path.native();
  // Older toolkits ship the samples' helper headers, which programs use as their own.
  if (contains(text, "/samples")) return false;
  for (const std::string& root : {toolkit_root, std::string("/opt/cuda")}) {
    if (text == root || text.starts_with(root + "/")) return true;
    if (text.starts_with(root + "-") && leading_number(text.substr(root.size() + 1))) return true;
  }
  const auto has_headers = [](const fs::path& folder) { return is_file(folder / "crt/host_defines.h"); };
  return has_headers(path) || (path.filename() == "cccl" && has_headers(path.parent_path()));
}

bool is_present(const fs::path& path) { return fs::exists(status_of(path)) || is_within(path, toolkit_root); }

std::optional<std::string> read_text(const fs::path& path) {
  depend_on(path);
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error || size > max_text_size) return std::nullopt;
  // The kernel's own files claim to be empty, and reading one may never end.
  if (size == 0) return "";
  try {
    return as_plain_text(read_file(path));
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  depend_on_listing(folder);
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

std::vector<fs::path> list_tree(const fs::path& folder, Budget& budget) {
  const Budget::Level level(budget);
  std::vector<fs::path> entries;
  for (const fs::path& entry : list_folder(folder)) {
    budget.spend(Budget::file_cost);
    entries.push_back(entry);
    if (is_folder(entry) && !is_link(entry)) append(entries, list_tree(entry, budget));
  }
  return entries;
}

bool has_wildcard(std::string_view text) { return text.find_first_of("*?[") != npos; }

bool matches_wildcard(const std::string& pattern, const std::string& name) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

Words expand_wildcard(const fs::path& folder, std::string_view pattern, Budget& budget) {
  Words found = {""};
  const std::vector<std::string_view> parts = split(pattern, '/');
  for (const std::string_view& part : parts) {
    const std::string separator = &part == &parts.back() ? "" : "/";
    Words longer;
    for (const std::string& start : found) {
      budget.spend(Budget::file_cost + start.size());
      if (!has_wildcard(part)) {
        longer.push_back(std::string(start).append(part).append(separator));
        continue;
      }
      for (const fs::path& entry : list_folder(folder / start)) {
        budget.spend(Budget::file_cost + start.size() + part.size());
        const std::string name = entry.filename();
        if (name.starts_with('.') && !part.starts_with('.')) continue;
        if (matches_wildcard(std::string(part), name))
          longer.push_back(std::string(start).append(name).append(separator));
      }
    }
    found = std::move(longer);
  }
  std::erase_if(found, [&](const std::string& path) { return !is_present(folder / path); });
  return found;
}

}  // namespace crosswarp::project::importer

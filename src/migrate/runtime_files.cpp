#include "migrate/runtime_files.hpp"

#include <fmt/format.h>

#include "rewrite/header_names.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::migrate {
namespace {

std::optional<fs::path> find_in_runtime(std::string_view target, const fs::path& name) {
  static const fs::path runtime = resource_folder("runtime");
  return first_existing({(runtime / target / name).lexically_normal(), (runtime / name).lexically_normal()});
}

}  // namespace

void add_runtime_headers(project::Tree& tree, std::string_view target, const std::set<std::string>& headers) {
  std::vector<fs::path> pending(headers.begin(), headers.end());
  while (!pending.empty()) {
    const fs::path header = pending.back().lexically_normal();
    pending.pop_back();
    if (tree.contains("crosswarp" / header)) continue;
    const std::optional<fs::path> found = find_in_runtime(target, header);
    if (!found) continue;  // only another target takes the arm that includes it
    const frontend::TokenFile tokens(read_file(*found));
    tree["crosswarp" / header] = tokens.text();
    for (const rewrite::HeaderName& included : rewrite::find_header_names(tokens)) {
      if (included.is_angled) continue;
      const fs::path name = included.name;
      const fs::path beside = header.parent_path() / name;
      const fs::path from_top = *name.begin() == "crosswarp" ? name.lexically_relative("crosswarp") : name;
      pending.push_back(find_in_runtime(target, beside.lexically_normal()) ? beside : from_top);
    }
  }
}

void add_runtime_sources(project::Tree& tree, std::string_view target,
                         const std::vector<std::string>& folders) {
  std::set<std::string> files;
  for (const std::string& name : folders) {
    const std::optional<fs::path> folder = find_in_runtime(target, name);
    if (!folder) throw Error(fmt::format("crosswarp's installation lacks the runtime folder '{}'", name));
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(*folder)) {
      if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
        files.insert(name / entry.path().lexically_relative(*folder));
    }
  }
  add_runtime_headers(tree, target, files);
}

void add_runtime_folder(project::Tree& tree, const fs::path& folder, const std::string& name) {
  const fs::path source = resource_folder("runtime") / folder;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
    if (entry.is_regular_file())
      tree[fs::path("crosswarp") / name / entry.path().lexically_relative(source)] = entry.path();
  }
}

void add_shared_cmake_files(project::Tree& tree) {
  for (const char* folder : {"cmake", "recorder"}) add_runtime_folder(tree, folder, folder);
}

}  // namespace crosswarp::migrate

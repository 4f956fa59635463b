#include "migrate/runtime_files.hpp"

#include "rewrite/header_names.hpp"
#include "support/files.hpp"

namespace crosswarp::migrate {

void add_runtime_headers(project::Tree& tree, std::string_view target, const std::set<std::string>& headers) {
  const fs::path folder = resource_folder("runtime");
  std::vector<fs::path> pending(headers.begin(), headers.end());
  while (!pending.empty()) {
    const fs::path header = pending.back().lexically_normal();
    pending.pop_back();
    if (tree.contains("crosswarp" / header)) continue;
    const std::optional<fs::path> found = first_existing({folder / target / header, folder / header});
    if (!found) continue;  // only another target takes the arm that includes it
    const frontend::TokenFile tokens(read_file(*found));
    tree["crosswarp" / header] = tokens.text();
    for (const rewrite::HeaderName& included : rewrite::find_header_names(tokens)) {
      if (included.is_angled) continue;
      const fs::path name = included.name;
      pending.push_back(*name.begin() == "crosswarp" ? name.lexically_relative("crosswarp")
                                                     : header.parent_path() / name);
    }
  }
}

void add_runtime_folder(project::Tree& tree, const fs::path& folder, const std::string& name) {
  const fs::path source = resource_folder("runtime") / folder;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
    if (entry.is_regular_file())
      tree[fs::path("crosswarp") / name / entry.path().lexically_relative(source)] = entry.path();
  }
}

}  // namespace crosswarp::migrate

#include "project/output/layout.hpp"

#include "support/files.hpp"

namespace crosswarp::project {

Layout::Layout(fs::path root, fs::path generated, const std::set<fs::path>& files, std::string cuda_suffix)
    : root_(std::move(root)),
      generated_(std::move(generated)),
      outer_root_(root_),
      cuda_suffix_(std::move(cuda_suffix)) {
  for (const fs::path& source : files) {
    while (!is_within(source, outer_root_) && !is_within(source, generated_))
      outer_root_ = outer_root_.parent_path();
  }
  std::set<std::string> folders;
  for (fs::path source : files) {
    while (source != outer_root_ && source != generated_ && folders.insert(source.parent_path()).second)
      source = source.parent_path();
  }
  folders_ = std::make_shared<const std::set<std::string>>(std::move(folders));
}

fs::path Layout::file(const fs::path& source) const { return renamed(folder(source)); }

fs::path Layout::folder(const fs::path& source) const {
  if (is_within(source, generated_))
    return ("generated" / source.lexically_relative(generated_)).lexically_normal();
  if (is_within(source, root_)) return source.lexically_relative(root_);
  return source == outer_root_ ? "external" : "external" / source.lexically_relative(outer_root_);
}

fs::path Layout::renamed(fs::path name) const {
  return extension_of(name) == ".cu" ? name.replace_extension(cuda_suffix_) : name;
}

}  // namespace crosswarp::project

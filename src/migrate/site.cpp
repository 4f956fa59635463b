#include "migrate/site.hpp"

#include <fmt/format.h>

#include "migrate/runtime_files.hpp"

namespace crosswarp::migrate {
namespace {

project::Layout layout_of(const Analysis& project, const catalog::Target& target) {
  std::set<fs::path> files = project.other_files;
  for (const auto& file : project.sources) files.insert(file.first);
  return {project.root, project.generated->path(), files, fmt::format(".{}.cpp", target.name)};
}

}  // namespace

Site::Site(const Analysis& project, const catalog::Target& target)
    : target_(target), layout_(layout_of(project, target)) {
  for (const fs::path& path : project.other_files) users_names_.insert(layout_.file(path));
  for (const auto& file : project.sources) users_names_.insert(layout_.file(file.first));
}

bool Site::claim(const fs::path& name) {
  const std::scoped_lock lock(mutex_);
  return *name.begin() != "crosswarp" && claimed_.insert(name).second;
}

void Site::add_runtime_headers(project::Tree& tree, std::set<std::string> headers) {
  {
    const std::scoped_lock lock(mutex_);
    std::erase_if(headers,
                  [&](const std::string& header) { return !runtime_headers_.insert(header).second; });
  }
  migrate::add_runtime_headers(tree, target_.name, headers);
}

std::optional<std::string> Site::add_section(const Share& share, std::string text) {
  const std::scoped_lock lock(mutex_);
  sections_.emplace(share.number, std::move(text));
  if (sections_.size() < share.count) return std::nullopt;
  std::string whole;
  for (const auto& section : sections_) whole += section.second;
  return whole;
}

}  // namespace crosswarp::migrate

#include "project/discover.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::project {
namespace {

std::optional<Language> language_of(const fs::path& path) {
  const std::string extension = extension_of(path);
  if (extension == ".cu") return Language::cuda;
  if (extension == ".c") return Language::c;
  if (extension == ".cpp" || extension == ".cc" || extension == ".cxx") return Language::cxx;
  return std::nullopt;
}

}  // namespace

Build discover(const DiscoveryOptions& options) {
  if (!fs::exists(options.input)) throw Error("cannot read '" + options.input.string() + "': no such file");
  Build build;
  CompileFlags flags = options.flags;
  if (!fs::is_directory(options.input)) {
    build.loose_units.push_back({options.input, language_of(options.input).value_or(Language::cuda), flags});
    return build;
  }
  flags.include_folders.push_back(options.input);
  if (fs::is_directory(options.input / "include")) flags.include_folders.push_back(options.input / "include");
  for (const auto& entry : fs::recursive_directory_iterator(options.input)) {
    if (!options.excluded.empty() && is_within(entry.path(), options.excluded)) continue;
    if (const auto language = language_of(entry.path()))
      build.loose_units.push_back({entry, *language, flags});
  }
  std::ranges::sort(build.loose_units);
  return build;
}

}  // namespace crosswarp::project

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "project/build_model.hpp"
#include "project/import/budget.hpp"
#include "project/import/words.hpp"
#include "support/files.hpp"

/// Looks at the disk on behalf of a build file. A path that cannot be read counts as absent.
namespace crosswarp::project::importer {

/// Where builds are told that the CUDA toolkit is, whether or not there is one.
inline const std::string toolkit_root = "/usr/local/cuda";

std::optional<Language> language_of(const fs::path& path);

/// Whether it is Fortran or assembly, which builds compile and ports do not.
bool is_other_source(const fs::path& file);

/// The normal path that `path` names, seen from `folder`.
fs::path resolve(const fs::path& folder, std::string_view path);

bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
bool is_link(const fs::path& path);

/// Whether the path lies in an installation of the CUDA toolkit.
bool is_in_toolkit(const fs::path& path);

/// Whether a build that tests for the path is told yes: it exists, or a toolkit would have it.
bool is_present(const fs::path& path);

/// Nothing for what is not a regular file of a sensible size.
std::optional<std::string> read_text(const fs::path& path);

/// Sorted.
std::vector<fs::path> list_folder(const fs::path& folder);

/// All files and folders under the folder, sorted, without following links.
std::vector<fs::path> list_tree(const fs::path& folder, Budget& budget);

bool has_wildcard(std::string_view text);
bool matches_wildcard(const std::string& pattern, const std::string& name);

/// The paths that match a shell pattern, sorted and spelled as the pattern is.
Words expand_wildcard(const fs::path& folder, std::string_view pattern, Budget& budget);

}  // namespace crosswarp::project::importer

#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <system_error>

namespace crosswarp {

/// Puts a whole file in the place of whatever `path` names, a symbolic link too. The text goes into a draft
/// first, which has no name where the file system allows that, so that nothing is left if the process dies.
std::error_code replace_file(const std::filesystem::path& path, std::string_view content);

/// As `parallel_for`, for work that replaces files: Ctrl-C cannot end one thread's draft by way of another.
void write_in_parallel(size_t count, unsigned jobs, const std::function<void(size_t)>& write);

/// Removes the named drafts that killed processes have left in the folder.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace crosswarp

#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace crosswarp::frontend {

/// Whether this -fsyntax-only command for one side, run in a HIP port's folder, is sure to succeed. That is
/// known quickly if its program is the Clang that crosswarp uses and precompiled headers serve. False says
/// nothing.
bool passes_quick_check(const std::vector<std::string>& command, const std::filesystem::path& folder);

/// How many of this process's parses precompiled headers have served.
size_t quick_parses();

}  // namespace crosswarp::frontend

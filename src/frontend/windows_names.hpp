#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "frontend/facts.hpp"

/// Names of headers as only Windows finds them: with backslashes, or in the wrong letter case.
namespace crosswarp::frontend {

/// The name as the disk spells it, if Windows would find a file by it in the folder.
std::optional<std::string> spelling_on_disk(const std::filesystem::path& folder, std::string_view name);

/// The name as the catalog spells it, if it is one of CUDA's headers.
std::optional<std::string> spelling_in_catalog(std::string_view name);

/// The name by which any system finds what the include found.
std::string portable_spelling(const std::string& name, const Include& found);

}  // namespace crosswarp::frontend

#pragma once

#include <filesystem>

namespace crosswarp {

/// From now on this process has its temporary folders in crosswarp's cache, if that can be written. Those
/// that a killed process leaves there are removed a day later.
void keep_temporaries_in_cache();

/// Where to make a temporary folder.
std::filesystem::path home_of_temporaries();

}  // namespace crosswarp

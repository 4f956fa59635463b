#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "project/build_model.hpp"

namespace crosswarp::project {

/// Whether -lNAME is one of NVIDIA's libraries.
bool is_cuda_library(std::string_view name);

/// The libraries that the artifact links, less NVIDIA's and those that every program has.
std::vector<std::string> foreign_libraries(const Artifact& artifact);

}  // namespace crosswarp::project

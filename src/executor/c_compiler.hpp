#pragma once

#include <string_view>
#include <vector>

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// Its images are shared libraries that export what rtc_headers/crosswarp/c_entry.h defines.
Compiler& c_compiler();

/// From an image's details, and its library's crosswarp_shapes.
std::vector<Parameter> c_parameters(std::string_view details, const int* shapes);

}  // namespace crosswarp::executor

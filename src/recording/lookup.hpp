#pragma once

#include "recording/reader.hpp"
#include "recording/source.hpp"

namespace crosswarp::recording {

/// The overload or instantiation that was launched, with a parameter for each argument. What the source does
/// not say comes from the mangled name, or is left unknown.
Source::Kernel find_kernel(const Source& source, const Launch& launch);

/// Where the launch is written in the CUDA source, if that can be told.
Place find_site(const Source& source, const Source::Kernel& kernel, const Launch& launch,
                std::string_view platform);

}  // namespace crosswarp::recording

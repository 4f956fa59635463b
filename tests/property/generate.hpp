#pragma once

#include <cstdint>
#include <string>

namespace crosswarp::property {

/// The text of `kernels.h` for the folder `program`: random kernels with no undefined behaviour.
std::string generate_kernels(std::uint64_t seed, int count, bool may_recurse);

}  // namespace crosswarp::property

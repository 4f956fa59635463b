#pragma once

#include <string>

#include "ir/module.hpp"

namespace crosswarp::emit::hip {

/// Prints a valid module as HIP, for wavefronts of 32 or 64 lanes. The text includes the headers of
/// `runtime/built/hip` that it needs, as "crosswarp/NAME".
std::string emit(ir::Module& module);

}  // namespace crosswarp::emit::hip

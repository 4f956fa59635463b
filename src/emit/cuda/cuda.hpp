#pragma once

#include <string>

#include "ir/module.hpp"

namespace crosswarp::emit::cuda {

/// Prints a valid module as CUDA, after `prepare`. The text includes the headers of `runtime/built/cuda` that
/// it needs, as "crosswarp/NAME".
std::string emit(ir::Module& module);

/// Changes the module into what C++ allows.
void prepare(ir::Module& module);

}  // namespace crosswarp::emit::cuda

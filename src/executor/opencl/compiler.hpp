#pragma once

#include "executor/opencl/context.hpp"

namespace crosswarp::executor::opencl {

/// As Compiler's members.
std::string compiler_identity(const port::Hardware& hardware);
Image compile_image(Context& context, const Request& request);

}  // namespace crosswarp::executor::opencl

#pragma once

namespace crosswarp::executor::opencl {

/// Loads the drivers that would otherwise fail beside the C++ library that this program already has. It must
/// come before OpenCL's loader first looks for them.
void prepare_drivers();

}  // namespace crosswarp::executor::opencl

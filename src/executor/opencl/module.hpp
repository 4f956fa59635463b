#pragma once

#include "executor/opencl/context.hpp"
#include "migrate/run_time/protocol.hpp"

namespace crosswarp::executor::opencl {

/// The KernelTraits of ports.
unsigned traits_of(const run_time::Kernel& kernel);

/// The image's details are an encoded run_time::Listing.
std::unique_ptr<Module> load_module(Context& context, const Image& image);

}  // namespace crosswarp::executor::opencl

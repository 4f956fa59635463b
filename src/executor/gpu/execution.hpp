#pragma once

#include <memory>

#include "executor/gpu/driver.hpp"

namespace crosswarp::executor {

/// The default queue is the driver's default stream, so it is in order with the program's own CUDA calls.
std::unique_ptr<Queue> make_gpu_queue(const Context& context, bool is_default);

std::unique_ptr<Module> load_gpu_module(const Context& context, const DeviceProperties& device,
                                        const Image& image);

}  // namespace crosswarp::executor

// What SYCL launches and device variables need of the back end.
#pragma once

#include <sycl/sycl.hpp>

#include "host/kernels.h"

namespace cw {

/// The in-order queue behind a stream.
sycl::queue& native(backend::Queue& queue);

/// A queue of the device that no stream uses. Wait for what you put on it.
sycl::queue& native(backend::Device& device);

/// Refuses the launch, with the device's name and the reason, unless the device has 32-lane sub-groups that
/// work where a warp diverges.
void require_warps(backend::Queue& queue);

}  // namespace cw

// What SYCL launches and device variables need of the back end.
#pragma once

#include <sycl/sycl.hpp>

#include "backend_probe.h"
#include "host/kernels.h"

namespace cw {

/// The in-order queue behind a stream.
sycl::queue& native(backend::Queue& queue);

/// A queue of the device that no stream uses. Wait for what you put on it.
sycl::queue& native(backend::Device& device);

backend::Device& device_of(backend::Queue& queue);

void require_warps(backend::Queue& queue, bool (*probe)(sycl::queue&));

#ifdef SYCL_LANGUAGE_VERSION
/// Ends the program, with the device's name and the reason, unless the device has 32-lane sub-groups that
/// work where a warp diverges. It is a template so that only the units that call it compile the probe.
template <class Unused = void>
void require_warps(backend::Queue& queue) {
  require_warps(queue, warps_work<Unused>);
}
#endif

}  // namespace cw

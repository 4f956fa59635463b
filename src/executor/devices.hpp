#pragma once

#include "executor/backend.hpp"

namespace crosswarp::executor {

/// The device for code that was compiled for an architecture: the default device if it is of the back end, or
/// else the first that is. Throws DeviceError.
Hardware& hardware_for(std::string_view architecture);

}  // namespace crosswarp::executor

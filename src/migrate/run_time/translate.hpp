#pragma once

#include "migrate/run_time/protocol.hpp"

namespace crosswarp::run_time {

/// Turns one kernel of CUDA text into OpenCL C, for the executor. Faults in the text go into the reply.
Reply translate(const Order& order);

}  // namespace crosswarp::run_time

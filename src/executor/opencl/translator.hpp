#pragma once

#include "executor/backend.hpp"
#include "migrate/run_time/protocol.hpp"

namespace crosswarp::executor::opencl {

/// A text that changes with the translator. It does not start that.
std::string translator_stamp();

/// Runs the `crosswarp` that is installed with this library. Throws unless it translates the kernel.
run_time::Reply run_translator(const run_time::Order& order);

}  // namespace crosswarp::executor::opencl

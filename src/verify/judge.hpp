#pragma once

#include <functional>

#include "verify/result.hpp"

namespace crosswarp::verify {

/// Gives the port its verdict, its first mismatch, and notes that explain them. `run_again` gives a second
/// outcome of the reference, or null, and is called only on a difference: one that the reference also shows
/// between its own runs neither passes nor fails the port.
void judge(PortResult& port, const Outcome& actual, const Outcome& expected, const Rules& rules,
           const std::function<const Outcome*()>& run_again);

}  // namespace crosswarp::verify

#pragma once

#include <string>
#include <vector>

#include "migrate/analysis.hpp"
#include "verify/numbers.hpp"

namespace crosswarp::verify {

/// With several programs, `expect`, `against` and `record` are folders, with a file for each.
struct Options {
  migrate::InputOptions input;
  std::vector<std::string> targets;  ///< Empty for all; with `port`, for all that it holds.
  std::vector<std::string> arguments;
  fs::path port;     ///< Ports to check as they are: migrate's output, or one target's folder in it.
  fs::path expect;   ///< What the program must print.
  fs::path against;  ///< A recording to take as the reference.
  fs::path record;   ///< Where to save a recording of the original.
  int expected_exit_code = 0;
  Tolerance tolerance;
  std::vector<std::string> ignored;    ///< Patterns of lines.
  std::vector<std::string> unordered;  ///< Likewise.
  double time_limit = 60;              ///< For each run, in seconds.
};

}  // namespace crosswarp::verify

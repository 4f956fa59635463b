// Turns the unoptimised IR of Clang's AMD GPU pass into IR for this machine's CPU.
#pragma once

#include <string>
#include <string_view>

namespace crosswarp::simulator {

struct RetargetOptions {
  std::string key;           ///< What the host half of the file presents to find the device half.
  bool relocatable = false;  ///< Whether device symbols link across files.
};

/// Throws std::runtime_error on text that it cannot read.
std::string retarget(std::string_view device_ir, const RetargetOptions& options);

}  // namespace crosswarp::simulator

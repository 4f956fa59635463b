#pragma once

#include <stdexcept>

namespace crosswarp {

/// A fault in the command line, the input or the machine that stops the whole command (exit code 2).
/// The message is for the user, and names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace crosswarp

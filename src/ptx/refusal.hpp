#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "ptx/statement.hpp"

namespace crosswarp::ptx {

/// Abandons an instruction or a statement. It never leaves this module: `parse` reports it as an error.
class Refusal : public std::runtime_error {
 public:
  explicit Refusal(const std::string& message,
                   const char* help = "write this statement in C++, or with CUDA's intrinsics")
      : std::runtime_error(message), help_(help) {}

  [[nodiscard]] Problem problem() const { return {what(), help_}; }

 private:
  const char* help_;
};

}  // namespace crosswarp::ptx

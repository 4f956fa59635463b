#pragma once

#include <set>

#include "migrate/analysis.hpp"
#include "migrate/run_time/protocol.hpp"

namespace crosswarp::run_time {

/// The variable of the staged unit that points to the ordered kernel.
constexpr const char* kernel_pointer = "cw_ordered_kernel";

/// An order as files in a temporary folder, since that is what the pipeline takes. The unit is a file of our
/// own, which defines the macros, includes the source, and names the kernel.
class Staging {
 public:
  /// NVRTC has no C library. Each of `own_names` is kept apart from what the system's headers declare by it.
  Staging(const Order& order, const std::set<std::string>& own_names);

  [[nodiscard]] const migrate::InputOptions& input() const { return input_; }
  [[nodiscard]] bool is_at_expression(const Diagnostic& diagnostic) const;

  /// The text with files and names as the order had them.
  [[nodiscard]] std::string unstaged(std::string_view text) const;

 private:
  TemporaryFolder temporary_;
  fs::path folder_;
  migrate::InputOptions input_;
  unsigned expression_line_ = 0;
};

}  // namespace crosswarp::run_time

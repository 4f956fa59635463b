#pragma once

#include <set>

#include "migrate/analysis.hpp"
#include "migrate/run_time/protocol.hpp"

namespace crosswarp::run_time {

/// The variable of the staged unit that points to the ordered kernel.
constexpr const char* kernel_pointer = "cw_ordered_kernel";

/// What text for NVRTC may need, and other text may not survive. Errors show whether it does.
struct Allowances {
  /// NVRTC has no C library, so a source may define its own `int64_t` or `std::is_same`, or call a kernel
  /// `div`. These names are kept apart from what the system's headers declare by them.
  std::set<std::string> own_names;
  bool is_device_default = false;  ///< Functions with no execution space are the device's.

  bool operator==(const Allowances&) const = default;
};

/// An order as files in a temporary folder, since that is what the pipeline takes. The unit is a file of our
/// own, which defines the macros, includes the source, and names the kernel.
class Staging {
 public:
  Staging(const Order& order, const Allowances& allowances);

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

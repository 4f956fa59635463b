#pragma once

#include <optional>
#include <string_view>

namespace crosswarp::verify {

/// Two numbers are the same if |a - b| <= absolute + relative * max(|a|, |b|).
struct Tolerance {
  double relative = 1e-5;
  double absolute = 0;
};

/// Whether the lines differ in no more than their numbers, within the tolerance, and those numbers' padding.
/// Two integers must be equal, since they are counts, indices and checksums.
bool is_same_line(std::string_view expected, std::string_view actual, const Tolerance& tolerance);

/// If the lines differ only by one in the last digit of some numbers, as rounding may make close numbers do:
/// the most that such a digit is worth.
std::optional<double> rounding_step(std::string_view expected, std::string_view actual,
                                    const Tolerance& tolerance);

}  // namespace crosswarp::verify

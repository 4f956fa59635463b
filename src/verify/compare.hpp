#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verify/numbers.hpp"
#include "verify/patterns.hpp"

namespace crosswarp::verify {

/// What may differ between two outputs that count as the same.
struct Rules {
  Tolerance tolerance;
  Patterns ignored;    ///< Lines that are left out of both.
  Patterns unordered;  ///< Lines that may come in any order.
};

struct Line {
  size_t number = 0;  ///< From 1, in the whole output.
  std::string text;
};

/// Two lines that differ, or one that the other output lacks.
struct Mismatch {
  std::optional<Line> expected;
  std::optional<Line> actual;
};

struct Comparison {
  std::vector<Mismatch> mismatches;
  bool is_reordered = false;  ///< Whether some lines were matched out of their order.
};

Comparison compare_outputs(std::string_view expected, std::string_view actual, const Rules& rules);

/// The lines of the output that are compared.
std::vector<Line> lines_of(std::string_view output, const Rules& rules);

}  // namespace crosswarp::verify

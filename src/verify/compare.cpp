#include "verify/compare.hpp"

#include <algorithm>
#include <iterator>
#include <list>

#include "support/text.hpp"

namespace crosswarp::verify {
namespace {

using Lines = std::vector<Line>;

// Among lines that have no equal, each tries this many. It keeps outputs that differ all over from taking
// quadratic time.
constexpr size_t most_candidates = 64;

std::optional<Line> line_at(const Lines& lines, size_t index) {
  return index < lines.size() ? std::optional(lines[index]) : std::nullopt;
}

std::vector<Mismatch> compare_in_order(const Lines& expected, const Lines& actual,
                                       const Tolerance& tolerance) {
  std::vector<Mismatch> mismatches;
  for (size_t i = 0; i < std::max(expected.size(), actual.size()); ++i) {
    if (i >= expected.size() || i >= actual.size() ||
        !is_same_line(expected[i].text, actual[i].text, tolerance))
      mismatches.push_back({line_at(expected, i), line_at(actual, i)});
  }
  return mismatches;
}

// Those of `lines` that have no equal in `others`. Both are sorted by their text.
Lines without_equals(const Lines& lines, const Lines& others) {
  Lines rest;
  std::ranges::set_difference(lines, others, std::back_inserter(rest), {}, &Line::text, &Line::text);
  return rest;
}

std::vector<Mismatch> compare_in_any_order(Lines expected, Lines actual, const Tolerance& tolerance) {
  std::ranges::sort(expected, {}, &Line::text);
  std::ranges::sort(actual, {}, &Line::text);
  const Lines spare = without_equals(actual, expected);
  std::list<Line> candidates(spare.begin(), spare.end());
  Lines unmatched;
  for (const Line& line : without_equals(expected, actual)) {
    const auto last =
        std::next(candidates.begin(), static_cast<ptrdiff_t>(std::min(candidates.size(), most_candidates)));
    const auto found = std::find_if(candidates.begin(), last, [&](const Line& other) {
      return is_same_line(line.text, other.text, tolerance);
    });
    if (found == last) {
      unmatched.push_back(line);
    } else {
      candidates.erase(found);
    }
  }
  return compare_in_order(unmatched, {candidates.begin(), candidates.end()}, tolerance);
}

// Moves the lines that match out of the others.
Lines take_matching(Lines& lines, const Patterns& patterns) {
  Lines taken;
  Lines kept;
  for (Line& line : lines) (patterns.match(line.text) ? taken : kept).push_back(std::move(line));
  lines = std::move(kept);
  return taken;
}

}  // namespace

std::vector<Line> lines_of(std::string_view output, const Rules& rules) {
  std::vector<std::string_view> texts = split(output, '\n');
  if (texts.back().empty()) texts.pop_back();
  Lines lines;
  for (size_t i = 0; i < texts.size(); ++i) {
    if (texts[i].ends_with('\r')) texts[i].remove_suffix(1);
    if (!rules.ignored.match(texts[i])) lines.push_back({i + 1, std::string(texts[i])});
  }
  return lines;
}

Comparison compare_outputs(std::string_view expected, std::string_view actual, const Rules& rules) {
  if (expected == actual) return {};
  Lines expected_lines = lines_of(expected, rules);
  Lines actual_lines = lines_of(actual, rules);
  if (compare_in_order(expected_lines, actual_lines, rules.tolerance).empty()) return {};

  std::vector<Mismatch> unordered =
      compare_in_any_order(take_matching(expected_lines, rules.unordered),
                           take_matching(actual_lines, rules.unordered), rules.tolerance);
  Comparison comparison{compare_in_order(expected_lines, actual_lines, rules.tolerance)};
  std::ranges::move(unordered, std::back_inserter(comparison.mismatches));
  comparison.is_reordered = comparison.mismatches.empty();
  return comparison;
}

}  // namespace crosswarp::verify

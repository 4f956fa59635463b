#include "verify/judge.hpp"

#include <fmt/format.h>

#include <set>

namespace crosswarp::verify {
namespace {

// Lines that only the other output has share the number 0.
size_t place_of(const Mismatch& mismatch) { return mismatch.expected ? mismatch.expected->number : 0; }

bool ends_alike(const Outcome& a, const Outcome& b) { return a.end == b.end && a.code == b.code; }

std::vector<Mismatch> steady_mismatches(std::vector<Mismatch> mismatches, const Outcome& first,
                                        const Outcome& second, const Rules& rules) {
  if (second.end != Outcome::End::exited) return mismatches;
  std::set<size_t> unsteady;
  for (const Mismatch& mismatch : compare_outputs(first.out, second.out, rules).mismatches)
    unsteady.insert(place_of(mismatch));
  std::erase_if(mismatches, [&](const Mismatch& mismatch) { return unsteady.contains(place_of(mismatch)); });
  return mismatches;
}

// The flag that would let the outputs pass, where a right port may well need it.
std::optional<std::string> hint(const Mismatch& first, const Outcome& actual, const Outcome& expected,
                                Rules rules) {
  if (!first.expected || !first.actual) return std::nullopt;
  if (const std::optional<double> step =
          rounding_step(first.expected->text, first.actual->text, rules.tolerance))
    return fmt::format(
        "That is one in the last digit, as rounding may give; --abs-tolerance {:g} accepts it.", *step);
  rules.unordered = Patterns({"^"});
  if (compare_outputs(expected.out, actual.out, rules).mismatches.empty())
    return "The lines are the same in another order; --any-order PATTERN accepts that.";
  return std::nullopt;
}

}  // namespace

void judge(PortResult& port, const Outcome& actual, const Outcome& expected, const Rules& rules,
           const std::function<const Outcome*()>& run_again) {
  port.verdict = Verdict::differs;
  if (actual.end != Outcome::End::exited)
    return;  // What it had not flushed is lost, so its output says nothing.

  Comparison comparison = compare_outputs(expected.out, actual.out, rules);
  if (comparison.mismatches.empty() && ends_alike(actual, expected)) {
    port.verdict = Verdict::same;
    if (comparison.is_reordered) port.notes.emplace_back("Lines that may come in any order came in another.");
    return;
  }
  if (const Outcome* second = run_again()) {
    std::vector<Mismatch> steady = steady_mismatches(comparison.mismatches, expected, *second, rules);
    if (!steady.empty()) {
      comparison.mismatches = std::move(steady);
    } else if (ends_alike(actual, expected) || ends_alike(actual, *second)) {
      port.verdict = Verdict::not_checked;
      port.notes.emplace_back(
          "The reference differs from itself in that way when it runs again. Leave timings and addresses "
          "out\n"
          "with --ignore PATTERN, or allow for sums in any order with --tolerance.");
    }
  }
  port.mismatch_count = comparison.mismatches.size();
  if (comparison.mismatches.empty()) return;
  port.first_mismatch = comparison.mismatches.front();
  if (port.verdict != Verdict::differs) return;
  if (std::optional<std::string> text = hint(*port.first_mismatch, actual, expected, rules))
    port.notes.push_back(std::move(*text));
}

}  // namespace crosswarp::verify

#include <fmt/format.h>

#include "recording/compare.hpp"
#include "support/escapes.hpp"

namespace crosswarp::recording {
namespace {

std::string place_text(const Place& place) { return fmt::format("{}:{}", place.file.string(), place.line); }

std::string launch_text(const Finding& finding) {
  std::string text = fmt::format("launch {}", finding.launch);
  if (!finding.kernel.empty()) text += ", " + finding.kernel;
  if (!finding.site.file.empty()) text += ", at " + place_text(finding.site);
  if (!finding.definition.file.empty())
    text += fmt::format(" (kernel at {})", place_text(finding.definition));
  return text;
}

std::string element_text(const Element& element, std::string_view moment) {
  std::string text(moment);
  if (!element.argument.empty())
    text += fmt::format(", {} '{}'", element.is_variable ? "variable" : "argument", element.argument);
  text += fmt::format(": {} is {} in the reference and {} in the port", element.element, element.reference,
                      element.port);
  if (element.count > 1) text += fmt::format(" (the first of {} values that differ)", element.count);
  return text;
}

std::string_view advice_on(Finding::Cause cause) {
  switch (cause) {
    using enum Finding::Cause;
    case kernel:
      return "it started from the same arguments and memory, so look in the kernel";
    case memory:
      return "look at the copy, fill, library call or host code that wrote that before the launch";
    case argument:
    case configuration:
      return "look at the host code that makes the launch";
    case failure:
      return "the port's kernel failed or did not end";
    case other_kernel:
      return "the port does not make this launch: its host code takes another course, or the launch is "
             "refused";
    case extra_launch:
      return "the reference does not make this launch: the port's host code takes another course";
  }
  return "";
}

std::string_view reason_for(Finding::Doubt doubt) {
  switch (doubt) {
    using enum Finding::Doubt;
    case none:
      return "";
    case atomics:
      return "the kernel's results may depend on the order of its atomics, or on a clock";
    case inherited:
      return "it follows from a launch whose results may rightly differ";
    case threads:
      return "several host threads launch, in no fixed order";
    case device:
      return "the program fits its launches to the device";
    case untyped:
      return "the type of this memory is not known, so no tolerance applies";
    case unused:
      return "no launch writes anything else because of it";
    case reordered:
      return "both have the same values, in an order that atomics decide";
    case rounding:
      return "it is within the tolerance of the buffer's typical value";
  }
  return "";
}

std::string finding_text(const Finding& finding, std::string_view heading) {
  std::string text = fmt::format("{}: {}\n", heading, launch_text(finding));
  if (finding.output) text += fmt::format("  {}\n", element_text(*finding.output, "after it"));
  if (finding.input) text += fmt::format("  {}\n", element_text(*finding.input, "before it"));
  const bool inherits =
      finding.doubt == Finding::Doubt::inherited || finding.doubt == Finding::Doubt::reordered;
  if (!inherits || finding.cause != Finding::Cause::kernel)
    text += fmt::format("  {}\n", advice_on(finding.cause));
  if (finding.doubt != Finding::Doubt::none)
    text += fmt::format("  a right port could differ here too: {}\n", reason_for(finding.doubt));
  return text;
}

std::string agreement_text(const Comparison& comparison) {
  if (!comparison.is_complete)
    return "the recorded launches agree, but a recording ends early; CROSSWARP_RECORD_MIB sets its limit\n";
  return fmt::format(
      "{}, so look at the copies back to the host, at host code, and at graphs and library calls\n",
      comparison.launches == 0
          ? "no launch was recorded"
          : fmt::format("no launch gives wrong results ({} compared)", comparison.launches));
}

}  // namespace

std::string describe(const Comparison& comparison) {
  std::string text;
  if (comparison.first) {
    const bool is_certain = comparison.first->doubt == Finding::Doubt::none;
    text = finding_text(*comparison.first, is_certain ? "first wrong launch" : "first launch that differs");
  } else {
    text = agreement_text(comparison);
    if (comparison.harmless) text += finding_text(*comparison.harmless, "first launch that differs at all");
  }
  for (const Finding& other : comparison.doubtful)
    text +=
        fmt::format("also differs, perhaps rightly: {}: {}\n", launch_text(other), reason_for(other.doubt));
  return printable_lines(text);
}

}  // namespace crosswarp::recording

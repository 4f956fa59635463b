#include "verify/given.hpp"

#include <fmt/format.h>

#include "recording/summary.hpp"
#include "support/error.hpp"

namespace crosswarp::verify {
namespace {

constexpr int first_signal_code = 128;
constexpr int last_signal = 31;

fs::path file_for(const Context& context, const Subject& subject, const fs::path& given,
                  const char* extension) {
  if (fs::is_directory(given)) return given / (subject.name + extension);
  if (context.subjects.size() == 1) return given;
  if (!fs::exists(given)) return given / (subject.name + extension);
  throw Error(
      fmt::format("'{}' holds several programs, so '{}' must be a folder with a NAME{} for each; or choose "
                  "one program, by its path or with --filter",
                  context.options.input.discovery.input.string(), given.string(), extension));
}

void take_recording(Given& given, const std::vector<std::string>& arguments) {
  const recording::Summary summary = recording::summarize(given.recording);
  if (summary.exit_code > first_signal_code && summary.exit_code <= first_signal_code + last_signal) {
    throw Error(fmt::format("the program in '{}' was ended by signal {}, so it is no reference",
                            given.recording.string(), summary.exit_code - first_signal_code));
  }
  if (!summary.command.empty()) {
    const std::vector<std::string> recorded(summary.command.begin() + 1, summary.command.end());
    if (!arguments.empty() && arguments != recorded) {
      throw Error(fmt::format("'{}' was recorded with other arguments ({}); give none to use those",
                              given.recording.string(),
                              recorded.empty() ? "none" : fmt::format("{}", fmt::join(recorded, " "))));
    }
    given.command = summary.command;
  }
  given.outcome = {.code = summary.exit_code, .out = summary.output};
  given.kind = ReferenceKind::recording;
  given.description = fmt::format("the recording {}, of {}{}{}", given.recording.string(), summary.platform,
                                  summary.device.empty() ? "" : " on ", summary.device);
}

// A slip of the hand must not cost the user a source file.
void check_replaceable(const fs::path& file) {
  if (!fs::exists(file) || (fs::is_regular_file(file) && fs::is_empty(file))) return;
  try {
    recording::summarize(file);
  } catch (const Error& error) {
    throw Error(fmt::format("--record overwrites only a recording, and {}", error.what()));
  }
}

}  // namespace

Given read_given(const Context& context, const Subject& subject) {
  const Options& options = context.options;
  Given given{.command = {"./" + subject.name}};
  given.command.insert(given.command.end(), options.arguments.begin(), options.arguments.end());
  if (!options.against.empty()) {
    given.recording = file_for(context, subject, options.against, ".cwrec");
    take_recording(given, options.arguments);
  }
  if (!options.expect.empty()) {
    const fs::path file = file_for(context, subject, options.expect, ".txt");
    given.outcome = {.code = options.expected_exit_code, .out = read_file(file)};
    given.kind = ReferenceKind::expected_output;
    given.description = "the expected output in " + file.string();
  }
  if (!options.record.empty()) {
    given.record = file_for(context, subject, options.record, ".cwrec");
    check_replaceable(given.record);
  }
  return given;
}

}  // namespace crosswarp::verify

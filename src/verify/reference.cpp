#include "verify/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "recording/summary.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace crosswarp::verify {
namespace {

constexpr size_t most_error_lines = 5;
constexpr size_t longest_error_line = 300;

bool has_run_to_its_end(const Outcome& outcome) {
  return outcome.end == Outcome::End::exited && !contains(outcome.err, "crosswarp simulator: error:");
}

}  // namespace

Reference::Reference(const Subject& subject, const Given& given, const Rules& rules, Originals& originals,
                     Runner& runner)
    : subject_(subject),
      given_(given),
      rules_(rules),
      originals_(originals),
      runner_(runner),
      result_{.kind = given.kind, .description = given.description, .is_usable = given.outcome.has_value()},
      outcome_(given.outcome) {
  if (!given.recording.empty()) recording_ = given.recording;
  if (!given.record.empty()) save_recording();
  if (!outcome_) run_original();
  if (!result_.is_usable) return;

  if (given.kind != ReferenceKind::expected_output && outcome_->code != 0) {
    result_.is_usable = !has_done_nothing();
    result_.notes.push_back(fmt::format(
        "It {}{}.{}", outcome_->ending(),
        result_.is_usable ? ", so the ports must too" : " before any launch; it may need arguments, after --",
        last_errors(*outcome_)));
  }
  if (result_.is_usable && lines_of(outcome_->out, rules_).empty())
    result_.notes.emplace_back("It prints no line to compare, which leaves exit codes and device buffers.");
}

void Reference::run_original() {
  const Originals::Original original = originals_.get(subject_);
  result_.kind = original.kind;
  result_.description = original.description;
  result_.built = original.executable.built;
  if (original.why_not_nvcc)
    result_.notes.push_back(fmt::format("nvcc is not used: {}.", *original.why_not_nvcc));
  if (original.executable.built != Step::yes) {
    result_.notes.push_back(
        fmt::format("The simulator runs the original as HIP, and {}.\n"
                    "Give the reference with --expect or --against.",
                    original.executable.problem));
    return;
  }
  program_ = original.executable.path;
  outcome_ = runner_.run(program_);
  result_.run.emplace(*outcome_);
  result_.is_usable = has_run_to_its_end(*outcome_);
  if (!result_.is_usable) {
    result_.notes.push_back(fmt::format("It {}, so there is nothing to compare with.{}", outcome_->ending(),
                                        last_errors(*outcome_)));
  }
}

// Every port would print the same usage message, or miss the same file.
bool Reference::has_done_nothing() {
  if (recording().empty()) return lines_of(outcome_->out, rules_).empty();
  return recording::summarize(recording()).launches == 0;
}

const Outcome* Reference::second_outcome() {
  if (program_.empty()) return nullptr;
  if (!second_outcome_) second_outcome_ = runner_.run(program_);
  return &*second_outcome_;
}

// Returns why it could not.
std::optional<std::string> Reference::record_into(const fs::path& file) {
  const Executable executable = originals_.with_recorder(subject_);
  if (executable.built != Step::yes) return executable.problem;
  const Outcome outcome = runner_.record(executable.path, file);
  if (!has_run_to_its_end(outcome)) return "it " + outcome.ending();
  try {
    recording::summarize(file);
  } catch (const Error& error) {
    return error.what();
  }
  if (given_.outcome && !compare_outputs(given_.outcome->out, outcome.out, rules_).mismatches.empty()) {
    result_.notes.push_back(fmt::format("The launches are those of {}, which does not print this either.",
                                        originals_.get(subject_).description));
  }
  return std::nullopt;
}

const fs::path& Reference::recording() {
  if (!recording_) {
    recording_ = scratch_.path() / "reference.cwrec";
    if (const std::optional<std::string> failure = record_into(*recording_)) {
      result_.notes.push_back(fmt::format("The original could not be recorded: {}.", *failure));
      recording_->clear();
    }
  }
  return *recording_;
}

// An earlier recording is replaced only by a whole one.
void Reference::save_recording() {
  const fs::path draft = normal_path(given_.record) += fmt::format(".{}.part", getpid());
  std::error_code ignored;
  fs::create_directories(draft.parent_path(), ignored);
  std::optional<std::string> failure;
  try {
    failure = record_into(draft);
    if (!failure) fs::rename(draft, given_.record);
  } catch (...) {
    fs::remove(draft, ignored);
    throw;
  }
  fs::remove(draft, ignored);
  result_.lacks_recording = failure.has_value();
  recording_ = failure ? fs::path() : given_.record;
  result_.notes.push_back(failure ? fmt::format("The original could not be recorded: {}.", *failure)
                                  : fmt::format("{} now holds a recording of {}.", given_.record.string(),
                                                originals_.get(subject_).description));
}

std::string last_errors(const Outcome& outcome) {
  if (trim(outcome.err).empty()) return "";
  const std::vector<std::string_view> lines = split(trim(outcome.err), '\n');
  std::string text = " Its standard error ends with:";
  for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_error_lines)))
    text += fmt::format("\n  {}", line.substr(0, longest_error_line));
  return text;
}

}  // namespace crosswarp::verify

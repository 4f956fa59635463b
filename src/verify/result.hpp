#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "recording/compare.hpp"
#include "verify/compare.hpp"
#include "verify/options.hpp"
#include "verify/trial.hpp"

namespace crosswarp::verify {

enum class Step : std::uint8_t { not_tried, yes, no };

enum class Verdict : std::uint8_t {
  not_run,      ///< It was not built, or nothing here can run it.
  not_checked,  ///< It ran, and the reference cannot say whether it is right.
  same,
  differs,
};

/// What a run leaves for the table.
struct Run {
  explicit Run(const Outcome& outcome) : end(outcome.end), code(outcome.code), seconds(outcome.seconds) {}

  Outcome::End end;
  int code;
  double seconds;
};

enum class ReferenceKind : std::uint8_t { none, expected_output, recording, nvcc, simulator };

struct ReferenceResult {
  ReferenceKind kind = ReferenceKind::none;
  std::string description;  ///< "the original under nvcc, on NVIDIA H100"
  Step built = Step::not_tried;
  std::optional<Run> run;
  bool is_usable = false;
  bool lacks_recording = false;  ///< One was to be saved, and was not.
  std::vector<std::string> notes;
};

struct PortResult {
  std::string target;
  std::string device;
  Step translated = Step::not_tried;
  Step built = Step::not_tried;
  std::optional<Run> run;
  Verdict verdict = Verdict::not_run;
  std::string problem;  ///< Why it was not run.
  std::optional<Mismatch> first_mismatch;
  size_t mismatch_count = 0;
  std::optional<recording::Comparison> launches;  ///< Only a difference is traced.
  std::vector<std::string> notes;
};

struct ProgramResult {
  std::string name;
  ReferenceResult reference;
  std::vector<PortResult> ports;

  /// Whether some port gave the reference's result, and so did every other that this machine can run.
  [[nodiscard]] bool has_passed() const;
};

struct Result {
  Options options;
  std::vector<ProgramResult> programs;

  [[nodiscard]] bool has_passed() const;
};

/// What differs and where, the rules of the comparison, and last the table.
std::string format_result(const Result& result);

std::string to_json(const Result& result);

}  // namespace crosswarp::verify

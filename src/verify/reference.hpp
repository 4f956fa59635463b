#pragma once

#include <optional>
#include <string>

#include "verify/given.hpp"
#include "verify/original.hpp"
#include "verify/runner.hpp"

namespace crosswarp::verify {

/// What one program's ports are compared with.
class Reference {
 public:
  /// Runs the original, unless a file stands for it, and saves a recording if one is asked for.
  Reference(const Subject& subject, const Given& given, const Rules& rules, Originals& originals,
            Runner& runner);

  [[nodiscard]] const ReferenceResult& result() const { return result_; }

  /// Null if there is no reference, or it did not run to its end.
  [[nodiscard]] const Outcome* outcome() const { return result_.is_usable ? &*outcome_ : nullptr; }

  /// That of a second run; null where a file is the reference.
  const Outcome* second_outcome();

  /// Made on first use. Empty, with a note that says why, if it cannot be had.
  const fs::path& recording();

 private:
  void run_original();
  [[nodiscard]] bool has_done_nothing();
  [[nodiscard]] std::optional<std::string> record_into(const fs::path& file);
  void save_recording();

  const Subject& subject_;
  const Given& given_;
  const Rules& rules_;
  Originals& originals_;
  Runner& runner_;
  ReferenceResult result_;
  fs::path program_;
  std::optional<Outcome> outcome_;
  std::optional<Outcome> second_outcome_;
  std::optional<fs::path> recording_;
  TemporaryFolder scratch_;
};

/// A note with the last lines of the run's standard error; empty if there are none.
std::string last_errors(const Outcome& outcome);

}  // namespace crosswarp::verify

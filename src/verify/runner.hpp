#pragma once

#include <string>
#include <vector>

#include "verify/context.hpp"
#include "verify/stage.hpp"
#include "verify/trial.hpp"

namespace crosswarp::verify {

/// Runs the builds of one program alike: with the same command line, standard input and folder.
class Runner {
 public:
  /// `command` starts with argv[0], which many programs print.
  Runner(Stage& stage, SharedInput& input, const Subject& subject, std::vector<std::string> command,
         double time_limit)
      : stage_(stage),
        input_(input),
        subject_(subject),
        command_(std::move(command)),
        time_limit_(time_limit) {}

  Outcome run(const fs::path& program) { return start(program, {}, time_limit_); }

  /// Recording slows a program down, so one that is known to end gets more time.
  Outcome record(const fs::path& program, const fs::path& file, bool is_known_to_end = true) {
    return start(program, file, time_limit_ * (is_known_to_end ? 5 : 1));
  }

 private:
  Outcome start(const fs::path& program, const fs::path& recording, double time_limit) {
    return run_trial(
        {program, command_, stage_.reset(subject_.folder), {{"CROSSWARP_RECORD", recording}}, time_limit},
        input_);
  }

  Stage& stage_;
  SharedInput& input_;
  const Subject& subject_;
  std::vector<std::string> command_;
  double time_limit_;
};

}  // namespace crosswarp::verify

#pragma once

#include <map>
#include <string>
#include <vector>

#include "run/machine.hpp"
#include "run/run.hpp"
#include "verify/options.hpp"
#include "verify/result.hpp"
#include "verify/subject.hpp"

namespace crosswarp::verify {

/// What every step of a verification reads.
struct Context {
  const Options& options;
  fs::path input;  ///< As a normal path.
  const migrate::Analysis& analysis;
  std::vector<Subject> subjects;
  run::Machine machine;
  run::Log log;

  /// What names the folder in the cache for one target, which `crosswarp run` uses too.
  [[nodiscard]] run::Options workspace_options(const std::string& target, const fs::path& port = {}) const {
    run::Options chosen{options.input, target, port};
    chosen.input.discovery.input = input;
    return chosen;
  }
};

/// How far a program got on its way to being run.
struct Executable {
  Step translated = Step::not_tried;
  Step built = Step::not_tried;
  fs::path path;
  std::string problem;  ///< Why it is not built.
};

using Executables = std::map<std::string, Executable>;  ///< By the subject's name.

}  // namespace crosswarp::verify

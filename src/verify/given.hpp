#pragma once

#include <optional>
#include <string>
#include <vector>

#include "verify/context.hpp"

namespace crosswarp::verify {

/// What the command line gives for one program.
struct Given {
  std::vector<std::string> command;  ///< From argv[0].
  std::optional<Outcome> outcome;    ///< What the program must do, if a file says so.
  ReferenceKind kind = ReferenceKind::none;
  std::string description;  ///< Of that file.
  fs::path recording;       ///< That of --against.
  fs::path record;          ///< Where to save one.
};

/// Reads and checks the files before anything is built. Throws Error.
Given read_given(const Context& context, const Subject& subject);

}  // namespace crosswarp::verify

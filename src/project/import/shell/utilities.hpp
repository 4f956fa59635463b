#pragma once

#include <optional>
#include <string>

#include "project/import/budget.hpp"
#include "project/import/words.hpp"
#include "support/files.hpp"

namespace crosswarp::project::importer::shell {

struct Outcome {
  std::string output;
  bool succeeded = true;
};

/// What `nvcc --version` prints, as far as builds look at it.
inline const std::string nvcc_version_text = "Cuda compilation tools, release 13.0, V13.0.88\n";

/// What a harmless, usual command (echo, uname, which, find, test, sed...) would print on x86-64 Linux with
/// the CUDA toolkit installed. Gives nothing for any other command, and never runs one.
std::optional<Outcome> answer(WordSpan words, const std::string& input, const fs::path& folder,
                              Budget& budget);

/// The same for the commands that transform their input: tr, sed, grep, cut, head, tail, sort and xargs.
std::optional<Outcome> answer_filter(WordSpan words, const std::string& input, Budget& budget);

/// Each line, ended by a new line.
std::string as_lines(WordSpan lines);

}  // namespace crosswarp::project::importer::shell

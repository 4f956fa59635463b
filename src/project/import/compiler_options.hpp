#pragma once

#include <string>
#include <vector>

#include "project/import/budget.hpp"
#include "project/import/words.hpp"
#include "support/files.hpp"

namespace crosswarp::project::importer {

/// An option under one name for all its spellings: `--include-path a,b` is two options named "-I".
struct Option {
  std::string name;  ///< Empty for an input file. "@" for a response file that cannot be read.
  std::string value;
};

enum class OptionSyntax : bool { gcc, nvcc };

/// Splits a compiler's arguments, with those in response files and -Xcompiler in their places.
std::vector<Option> split_options(WordSpan arguments, OptionSyntax syntax, const fs::path& folder,
                                  Budget& budget);

}  // namespace crosswarp::project::importer

#pragma once

#include <string>

#include "support/diagnostic.hpp"

namespace crosswarp::report {

/// What all diagnostics of one code have in common: a row of data/codes.tsv.
struct Cause {
  std::string name;  ///< As in "UnsupportedApi".
  std::string title;
  std::string help;
};

const Cause& cause_of(Code code);

}  // namespace crosswarp::report

#pragma once

#include <string>
#include <vector>

#include "migrate/targets.hpp"
#include "report/report.hpp"

namespace crosswarp::migrate {

struct Options {
  InputOptions input;
  fs::path output;
  std::string target = "all";
  bool dry_run = false;
  bool force = false;
  bool check = false;  ///< Whether the target's compiler looks at every unit, or only at those it has to.
  bool keeps_drafts = false;  ///< Whether the report of a dry run holds the texts that would be written.
};

/// Ports the input, and writes the ports and the report unless this is a dry run.
report::Report migrate(Options options);

/// The analysis's own diagnostics and those of its units.
std::vector<Diagnostic> input_diagnostics(const Analysis& analysis);

}  // namespace crosswarp::migrate

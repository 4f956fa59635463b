#pragma once

#include <optional>
#include <string>
#include <vector>

#include "migrate/migrate.hpp"
#include "run/run.hpp"
#include "verify/options.hpp"

/// Each command prints its result and returns the exit code.
namespace crosswarp::cli {

constexpr int exit_complete = 0;
constexpr int exit_needs_a_hand = 1;
constexpr int exit_bad_usage = 2;

/// Where the reports that are written on request go. An empty path is the usual place, and `-` standard
/// output.
struct ReportFiles {
  std::optional<fs::path> sarif;
  std::optional<fs::path> html;
};

int run_migrate(const migrate::Options& options, bool verbose, const ReportFiles& reports = {});
int run_inspect(migrate::InputOptions options, bool as_ir);
int run_list_apis(const std::string& target, bool as_counts);
/// Returns only if the program could not be built.
int run_program(const run::Options& options, std::vector<std::string> arguments, bool verbose);
/// `json` is a file for the result, `-` for standard output, or empty.
int run_verify(const verify::Options& options, const std::string& json);
int run_doctor();
/// For the executor: see migrate/run_time/protocol.hpp.
int run_translate_kernel(const fs::path& order_file, const fs::path& reply_file);

}  // namespace crosswarp::cli

#include "verify/verify.hpp"

#include <fmt/format.h>

#include <csignal>

#include "cli/commands.hpp"
#include "support/escapes.hpp"

namespace crosswarp::cli {

int run_verify(const verify::Options& options, const std::string& json) {
  try {
    const verify::Result result = verify::verify(
        options, [](const std::string& text) { fmt::print(stderr, "{}", printable_lines(text)); });
    fmt::print("{}", json == "-" ? verify::to_json(result) : verify::format_result(result));
    if (!json.empty() && json != "-") write_file(json, verify::to_json(result));
    return result.has_passed() ? exit_complete : exit_needs_a_hand;
  } catch (const verify::Interrupted& interrupted) {
    std::raise(interrupted.signal);
    return exit_needs_a_hand;
  }
}

}  // namespace crosswarp::cli

#include "verify/verify.hpp"

#include <fmt/format.h>

#include <csignal>
#include <fstream>

#include "cli/commands.hpp"
#include "support/error.hpp"
#include "support/escapes.hpp"

namespace crosswarp::cli {
namespace {

// A pipe or a device is written to, where a file would be replaced.
void write_json(const fs::path& path, const std::string& text) {
  if (!fs::is_other(path) && !fs::is_symlink(path)) {
    write_file(path, text);
  } else if (!(std::ofstream(path) << text << std::flush)) {
    throw Error(fmt::format("cannot write '{}'", path.string()));
  }
}

}  // namespace

int run_verify(const verify::Options& options, const std::string& json) {
  try {
    const verify::Result result = verify::verify(
        options, [](const std::string& text) { fmt::print(stderr, "{}", printable_lines(text)); });
    fmt::print("{}", json == "-" ? verify::to_json(result) : verify::format_result(result));
    if (!json.empty() && json != "-") write_json(json, verify::to_json(result));
    return result.has_passed() ? exit_complete : exit_needs_a_hand;
  } catch (const verify::Interrupted& interrupted) {
    std::raise(interrupted.signal);
    return exit_needs_a_hand;
  }
}

}  // namespace crosswarp::cli

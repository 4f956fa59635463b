#include "run/run.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/commands.hpp"
#include "support/error.hpp"
#include "support/escapes.hpp"

namespace crosswarp::cli {

int run_program(const run::Options& options, std::vector<std::string> arguments, bool verbose) {
  const std::optional<run::Program> program =
      run::prepare(options, [](const std::string& text) { fmt::print(stderr, "{}", printable_lines(text)); });
  if (!program) return exit_needs_a_hand;
  if (verbose) {
    fmt::print(stderr, "crosswarp: running {} ({}) on {}\n", program->path.string(), program->target,
               program->device);
  }

  // The program takes this process over, and with it the streams, the signals and the exit code.
  arguments.insert(arguments.begin(), program->path.string());
  std::vector<char*> words(arguments.size() + 1);
  for (size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
  execv(words.front(), words.data());
  throw Error(fmt::format("cannot run '{}': {}", arguments.front(), std::generic_category().message(errno)));
}

}  // namespace crosswarp::cli

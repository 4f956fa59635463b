#pragma once

#include <unistd.h>

#include <cstdint>
#include <exception>
#include <map>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace crosswarp::verify {

/// How a run ended, and what it printed.
struct Outcome {
  enum class End : std::uint8_t { exited, crashed, timed_out, flooded };

  End end = End::exited;
  int code = 0;  ///< The exit code, or the signal of a crash.
  std::string out;
  std::string err;
  double seconds = 0;

  /// As in "it exited with code 3".
  [[nodiscard]] std::string ending() const;
};

/// One run of a program.
struct Trial {
  fs::path program;
  std::vector<std::string> arguments;  ///< From argv[0].
  fs::path folder;
  std::map<std::string, std::string> environment;  ///< Changes to this process's; an empty value removes.
  double time_limit = 0;                           ///< In seconds.
};

/// Gives every run the same standard input. It reads its source only as far as a run has room for, so one
/// that never ends holds nothing up. A terminal counts as empty.
class SharedInput {
 public:
  explicit SharedInput(int source = STDIN_FILENO);

  /// Writes what follows `position` to the pipe, waiting at most that long for the source or the pipe.
  /// Returns false at the end of the input.
  bool feed(int pipe, size_t& position, int milliseconds);

 private:
  int source_;  ///< Negative once it has ended.
  std::string text_;
};

/// Thrown when a signal asks crosswarp to end during a run, once the program is gone.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

/// Runs the program in a process group of its own, all of which is ended when it exits or is out of time.
Outcome run_trial(const Trial& trial, SharedInput& input);

}  // namespace crosswarp::verify

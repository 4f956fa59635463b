#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "support/diagnostic.hpp"

/// Keeps the work on one file from taking the process with it.
namespace crosswarp {

/// Why guarded work did not finish.
struct Stop {
  Code code = Code::limit_exceeded;
  std::string cause;
  std::string help;

  [[nodiscard]] Diagnostic about(const std::filesystem::path& file) const {
    return {.file = file, .code = code, .message = cause, .help = help};
  }
};

/// Runs `work` on this thread, and stops it if it crashes, overflows the stack, throws anything but Error, or
/// passes the limits on processor time and memory. Calls may nest.
///
/// Stopped work is not unwound: what it owned is leaked, what it was changing must be given to `abandon`, and
/// a lock that it held stays locked.
std::optional<Stop> run_guarded(const std::function<void()>& work);

/// Stops the innermost guarded work of this thread. Returns only if there is none.
void stop_guarded(Stop stop);

/// Raises the limits of the work that is running, in step with the text that it has to handle.
void allow_for_text(size_t bytes);

/// The limit times CROSSWARP_LIMIT_SCALE.
size_t scaled_limit(size_t limit);

/// A stop at a limit that `scaled_limit` gave.
Stop limit_stop(std::string cause);

/// Makes the object anew without destroying it, since stopped work may have left it in any state.
template <typename T, typename... Arguments>
void abandon(T& object, Arguments&&... arguments) {
  std::construct_at(&object, std::forward<Arguments>(arguments)...);
}

}  // namespace crosswarp

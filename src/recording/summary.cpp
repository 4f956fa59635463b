#include "recording/summary.hpp"

#include "recording/reader.hpp"

namespace crosswarp::recording {

Summary summarize(const std::filesystem::path& path) {
  const Recording recording(path);
  recording.check();
  if (!recording.exit_code) {
    recording.fail(
        "is cut short, and lacks the program's output: the run was killed, the disk was full, or not all of "
        "the file was copied");
  }
  return {recording.platform, recording.device,     recording.command,
          recording.output(), *recording.exit_code, recording.launch_count()};
}

}  // namespace crosswarp::recording

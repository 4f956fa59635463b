#include "project/output/folder_claim.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>
#include <utility>

#include "support/error.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"

namespace crosswarp::project {
namespace {

// Long enough for a short run to end, or for the processes of a killed one to go.
constexpr std::chrono::seconds longest_wait{2};
constexpr std::chrono::milliseconds retry_interval{20};

}  // namespace

FolderClaim::FolderClaim(fs::path folder) : folder_(std::move(folder)), existing_(folder_) {
  for (std::error_code absent; existing_.has_relative_path() && !fs::exists(existing_, absent);)
    existing_ = existing_.parent_path();
  for (const auto end = std::chrono::steady_clock::now() + longest_wait; !try_lock();) {
    if (std::chrono::steady_clock::now() > end) {
      throw Error(
          fmt::format("another run of crosswarp is writing '{}'; wait for it, or choose another output",
                      printable(folder_.string())));
    }
    std::this_thread::sleep_for(retry_interval);
  }
}

FolderClaim::~FolderClaim() {
  for (fs::path made = folder_; made != existing_ && rmdir(made.c_str()) == 0;) made = made.parent_path();
  // A forked process may still share the descriptor.
  flock(descriptor_, LOCK_UN);
  close(descriptor_);
}

bool FolderClaim::try_lock() {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (!error && access(folder_.c_str(), W_OK) == 0)
    descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) {
    if (!error) error.assign(errno, std::generic_category());
    throw Error(fmt::format("cannot write to '{}': {}", printable(folder_.string()), error.message()));
  }
  // Some network file systems have no locks, which is no reason to stop.
  const bool is_taken = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  struct stat status{};
  const bool was_removed = fstat(descriptor_, &status) == 0 && status.st_nlink == 0;
  if (!is_taken && !was_removed) return true;
  close(std::exchange(descriptor_, -1));
  return false;
}

}  // namespace crosswarp::project

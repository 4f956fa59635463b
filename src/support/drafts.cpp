#include "support/drafts.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "support/parallel.hpp"

namespace crosswarp {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".crosswarp-";
constexpr std::string_view draft_suffix = ".tmp";
constexpr mode_t usual_mode = 0666;
constexpr size_t files_between_signals = 128;

/// Holds back Ctrl-C and its kin while a draft has a name.
class DeferredSignals {
 public:
  DeferredSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &earlier_);
  }
  ~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

 private:
  sigset_t earlier_{};
};

// These functions return 0, or the number of the error.
int outcome_of(int status) { return status < 0 ? errno : 0; }

int write_all(int file, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = write(file, content.data(), content.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) content.remove_prefix(count);
  }
  return 0;
}

int give_name(int file, const fs::path& name) {
  const std::string handle = fmt::format("/proc/self/fd/{}", file);
  return outcome_of(linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW));
}

int write_named(const fs::path& name, std::string_view content) {
  const int file = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, usual_mode);
  if (file < 0) return errno;
  const int written = write_all(file, content);
  const int closed = outcome_of(close(file));
  return written != 0 ? written : closed;
}

// Only a file that has a name can replace another. `unnamed` already holds the content, if it is open.
int replace_by_name(const fs::path& path, int unnamed, std::string_view content) {
  const fs::path draft = path.parent_path() / fmt::format("{}{}{}", draft_prefix, gettid(), draft_suffix);
  const DeferredSignals deferred;
  unlink(draft.c_str());
  int error = unnamed >= 0 && give_name(unnamed, draft) == 0 ? 0 : write_named(draft, content);
  if (error == 0) error = outcome_of(rename(draft.c_str(), path.c_str()));
  if (error != 0) unlink(draft.c_str());
  return error;
}

}  // namespace

std::error_code replace_file(const fs::path& path, std::string_view content) {
  const int unnamed = open((path.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usual_mode);
  int error = unnamed >= 0 ? write_all(unnamed, content) : 0;
  if (error == 0 && (unnamed < 0 || give_name(unnamed, path) != 0))
    error = replace_by_name(path, unnamed, content);
  if (unnamed >= 0) close(unnamed);
  return {error, std::generic_category()};
}

void write_in_parallel(size_t count, unsigned jobs, const std::function<void(size_t)>& write) {
  for (size_t first = 0; first < count; first += files_between_signals) {
    const DeferredSignals deferred;  // new threads inherit it
    parallel_for(std::min(files_between_signals, count - first), jobs, [&](size_t i) { write(first + i); });
  }
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(draft_prefix)) continue;
    char* rest = nullptr;
    const long writer = std::strtol(name.c_str() + draft_prefix.size(), &rest, 10);
    if (writer > 0 && rest == draft_suffix && !fs::exists(fmt::format("/proc/{}", writer), ignored))
      fs::remove(entry.path(), ignored);
  }
}

}  // namespace crosswarp

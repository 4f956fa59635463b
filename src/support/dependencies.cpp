#include "support/dependencies.hpp"

#include <algorithm>
#include <ctime>
#include <mutex>
#include <set>

#include "support/cache.hpp"

namespace crosswarp {
namespace {

constexpr std::uint64_t absent = 0;
constexpr std::uint64_t some_folder = 1;
constexpr std::uint64_t too_new_to_tell = 2;

std::mutex logs_mutex;
std::set<Dependencies*> open_logs;

// A file that changes twice within a tick of its file system's clock keeps its time.
bool is_within_a_tick(const timespec& changed) {
  timespec now{};
  clock_gettime(CLOCK_REALTIME_COARSE, &now);
  if (changed.tv_nsec == 0) return now.tv_sec - changed.tv_sec < 2;
  return std::pair(changed.tv_sec, changed.tv_nsec) >= std::pair(now.tv_sec, now.tv_nsec);
}

std::uint64_t state_of_listing(const std::string& folder) {
  std::uint64_t state = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    state += std::hash<std::string>()(entry->path().native());
  return state + error.value();
}

std::uint64_t state_at(const std::string& path) {
  if (path.ends_with('/')) return state_of_listing(path);
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? dependency_state(status) : absent;
}

}  // namespace

// A folder's own time changes with what crosswarp writes into it.
std::uint64_t dependency_state(const struct stat& status) {
  if (S_ISDIR(status.st_mode)) return some_folder;
  return is_within_a_tick(status.st_ctim) ? too_new_to_tell : state_of(status);
}

void depend_on_all(const Dependencies& dependencies) {
  const std::scoped_lock lock(logs_mutex);
  for (Dependencies* log : open_logs) log->insert(dependencies.begin(), dependencies.end());
}

void depend_on(const std::string& path) {
  const std::scoped_lock lock(logs_mutex);
  for (Dependencies* log : open_logs) {
    if (const auto [entry, is_new] = log->try_emplace(path); is_new) entry->second = state_at(path);
  }
}

void depend_on_listing(const std::string& folder) { depend_on(folder + "/"); }

bool are_unchanged(const Dependencies& dependencies) {
  return std::ranges::all_of(dependencies, [](const Dependencies::value_type& one) {
    return one.second != too_new_to_tell && one.second == state_at(one.first);
  });
}

DependencyLog::DependencyLog() {
  const std::scoped_lock lock(logs_mutex);
  open_logs.insert(&gathered_);
}

DependencyLog::~DependencyLog() {
  const std::scoped_lock lock(logs_mutex);
  open_logs.erase(&gathered_);
}

Dependencies DependencyLog::gathered() const {
  const std::scoped_lock lock(logs_mutex);
  return gathered_;
}

}  // namespace crosswarp

#include "support/temporaries.hpp"

#include <unistd.h>

#include <atomic>

#include "support/cache.hpp"
#include "support/files.hpp"

namespace crosswarp {
namespace {

std::atomic<bool> are_temporaries_in_cache = false;

fs::path prepare_cached_home() {
  if (cache_folder().empty()) return {};
  fs::path home = cache_folder() / "tmp";
  std::error_code error;
  fs::create_directories(home, error);
  if (access(home.c_str(), W_OK) != 0) return {};
  const auto yesterday = fs::file_time_type::clock::now() - std::chrono::hours(24);
  for (fs::directory_iterator entry(home, error), end; !error && entry != end; entry.increment(error)) {
    std::error_code gone;
    if (entry->last_write_time(gone) < yesterday && !gone) fs::remove_all(entry->path(), gone);
  }
  return home;
}

}  // namespace

void keep_temporaries_in_cache() { are_temporaries_in_cache = true; }

fs::path home_of_temporaries() {
  if (!are_temporaries_in_cache) return fs::temp_directory_path();
  static const fs::path cached = prepare_cached_home();
  return cached.empty() ? fs::temp_directory_path() : cached;
}

}  // namespace crosswarp

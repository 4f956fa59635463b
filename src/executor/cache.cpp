// Processes share the folder without locks: an entry appears whole, by a rename, and is checked when read.
#include "executor/cache.hpp"

#include <fmt/format.h>

#include <charconv>
#include <condition_variable>
#include <cstdlib>
#include <list>
#include <mutex>
#include <unordered_map>
#include <unordered_set>

#include "executor/record.hpp"
#include "support/cache.hpp"
#include "support/drafts.hpp"
#include "support/files.hpp"

namespace crosswarp::executor {
namespace {

constexpr std::string_view entry_extension = ".kernel";

/// "500000", "64K", "200M", "2G".
size_t parse_size(std::string_view text) {
  size_t size = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), size);
  const std::string_view unit(end, text.end());
  const size_t power = unit.empty() ? 0 : std::string_view("KMG").find(unit[0]) + 1;
  if (error != std::errc() || unit.size() > 1 || (!unit.empty() && power == 0)) {
    throw ArgumentError(fmt::format("CROSSWARP_KERNEL_CACHE_SIZE is '{}', not a size such as 200M", text));
  }
  return size << (10 * power);
}

Cache::Settings settings_from_environment() {
  Cache::Settings settings{.folder = cache_folder("CROSSWARP_KERNEL_CACHE", "kernels")};
  if (const char* size = std::getenv("CROSSWARP_KERNEL_CACHE_SIZE")) settings.disk_bytes = parse_size(size);
  return settings;
}

std::optional<std::string> read_entry(const fs::path& file) {
  try {
    if (fs::is_regular_file(file)) return read_file(file);
    return std::nullopt;
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void write_entry(const fs::path& file, const std::string& entry, size_t limit) {
  try {
    if (entry.size() <= limit) write_file(file, entry);
  } catch (const std::runtime_error&) {
    return;
  }
  mark_used(file);
  remove_abandoned_drafts(file.parent_path());
  trim_cache(file.parent_path(), limit, entry_extension);
}

class MemoryCache {
 public:
  std::shared_ptr<const Image> find(const std::string& key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->image;
  }

  void add(const std::string& key, const std::shared_ptr<const Image>& image, size_t limit) {
    const size_t size =
        key.size() + image->log.size() + image->code.size() + image->binary.size() + image->details.size();
    if (size > limit) return;
    entries_.push_front({key, image, size});
    index_.emplace(entries_.front().key, entries_.begin());
    size_ += size;
    trim(limit);
  }

  void trim(size_t limit) {
    for (; size_ > limit; entries_.pop_back()) {
      size_ -= entries_.back().size;
      index_.erase(entries_.back().key);
    }
  }

 private:
  struct Entry {
    std::string key;
    std::shared_ptr<const Image> image;
    size_t size;
  };

  std::list<Entry> entries_;  // The last used first.
  std::unordered_map<std::string_view, std::list<Entry>::iterator> index_;
  size_t size_ = 0;
};

struct CacheState {
  std::mutex mutex;
  std::optional<Cache::Settings> chosen;
  Cache::Counts counts;
  MemoryCache memory;
  std::unordered_set<std::string_view> keys_in_work;
  std::condition_variable work_ended;
};

CacheState& cache_state() {
  static CacheState& state = *new CacheState;  // Other threads may compile while the program exits.
  return state;
}

/// While it lives, other threads that want the key wait.
class KeyTurn {
 public:
  explicit KeyTurn(std::string_view key) : key_(key) {
    std::unique_lock lock(state_.mutex);
    state_.work_ended.wait(lock, [&] { return state_.keys_in_work.insert(key_).second; });
  }
  KeyTurn(const KeyTurn&) = delete;
  KeyTurn& operator=(const KeyTurn&) = delete;
  ~KeyTurn() {
    const std::lock_guard lock(state_.mutex);
    state_.keys_in_work.erase(key_);
    state_.work_ended.notify_all();
  }

 private:
  CacheState& state_ = cache_state();
  std::string_view key_;
};

}  // namespace

CachedImage cached_image(const std::string& key, const std::function<Image()>& compile,
                         const std::function<bool()>& is_key_still_true) {
  CacheState& state = cache_state();
  const Cache::Settings settings = Cache::settings();
  const KeyTurn turn(key);
  std::unique_lock lock(state.mutex);
  if (std::shared_ptr<const Image> image = state.memory.find(key)) {
    ++state.counts.memory_hits;
    return {std::move(image), CodeOrigin::memory_cache};
  }
  lock.unlock();

  const bool has_disk = !settings.folder.empty();
  const fs::path file =
      settings.folder / fmt::format("{:016x}{}", std::hash<std::string>()(key), entry_extension);
  const std::optional<std::string> entry = has_disk ? read_entry(file) : std::nullopt;
  std::optional<Image> stored = entry ? decode_entry(key, *entry) : std::nullopt;
  const CodeOrigin origin = stored ? CodeOrigin::disk_cache : CodeOrigin::compiler;
  const auto image = std::make_shared<const Image>(stored ? std::move(*stored) : compile());
  const bool is_kept = stored || is_key_still_true();
  if (stored) {
    mark_used(file);
  } else if (is_kept && has_disk) {
    write_entry(file, encode_entry(key, *image), settings.disk_bytes);
  }

  lock.lock();
  ++(stored ? state.counts.disk_hits : state.counts.misses);
  if (entry && !stored) ++state.counts.damaged;
  if (is_kept) state.memory.add(key, image, settings.memory_bytes);
  return {image, origin};
}

}  // namespace crosswarp::executor

namespace crosswarp::inline v1 {

Cache::Settings Cache::settings() {
  executor::CacheState& state = executor::cache_state();
  const std::lock_guard lock(state.mutex);
  return state.chosen ? *state.chosen : executor::settings_from_environment();
}

void Cache::configure(const Settings& settings) {
  executor::CacheState& state = executor::cache_state();
  const std::lock_guard lock(state.mutex);
  state.chosen = settings;
  state.memory.trim(settings.memory_bytes);
  if (settings.folder.empty()) return;
  state.chosen->folder = normal_path(settings.folder);
  trim_cache(settings.folder, settings.disk_bytes, executor::entry_extension);
}

Cache::Counts Cache::counts() {
  executor::CacheState& state = executor::cache_state();
  const std::lock_guard lock(state.mutex);
  return state.counts;
}

void Cache::clear_memory() {
  executor::CacheState& state = executor::cache_state();
  const std::lock_guard lock(state.mutex);
  state.memory.trim(0);
}

void Cache::clear() {
  clear_memory();
  if (const fs::path folder = settings().folder; !folder.empty())
    trim_cache(folder, 0, executor::entry_extension);
}

}  // namespace crosswarp::inline v1

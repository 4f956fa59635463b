#include "frontend/clang/precompiled/store.hpp"

#include <clang/Basic/Version.h>
#include <fmt/format.h>
#include <llvm/Support/xxhash.h>

#include <malloc.h>

#include <algorithm>
#include <atomic>
#include <fstream>
#include <list>
#include <mutex>

#include "support/cache.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace crosswarp::frontend::precompiled {
namespace {

constexpr int format_version = 4;
constexpr std::uintmax_t largest_cache = std::uintmax_t{1} << 30;
constexpr size_t most_in_memory = 12;

// A stored file is the header, the index and then this.
struct Trailer {
  std::uint64_t header_size = 0;
  std::uint64_t hash = 0;
};

std::uint64_t checksum(llvm::StringRef content, std::uint64_t header_size) {
  return llvm::xxh3_64bits(content) + header_size;
}

std::string to_file(Built built) {
  const size_t header_size = built.header.size();
  std::string bytes = std::move(built.header) + to_bytes(built.index);
  const Trailer trailer{header_size, checksum(bytes, header_size)};
  bytes.append(reinterpret_cast<const char*>(&trailer), sizeof trailer);
  return bytes;
}

// Null if the file is damaged, or older than a header.
std::shared_ptr<const Headers> open_headers(std::unique_ptr<llvm::MemoryBuffer> file) {
  Trailer trailer;
  if (file->getBufferSize() < sizeof trailer) return nullptr;
  const llvm::StringRef content = file->getBuffer().drop_back(sizeof trailer);
  std::memcpy(&trailer, content.end(), sizeof trailer);
  if (checksum(content, trailer.header_size) != trailer.hash) return nullptr;
  auto headers = std::make_shared<Headers>(Headers{std::move(file), content.take_front(trailer.header_size),
                                                   index_from(content.drop_front(trailer.header_size))});
  const Index& index = headers->index;
  std::vector<llvm::sys::fs::UniqueID> ids;
  for (size_t i = 0; i < index.paths.size(); ++i) {
    struct stat status{};
    const bool exists = stat(index.paths[i].c_str(), &status) == 0;
    if ((exists ? state_of(status) : 0) != index.states[i]) return nullptr;
    if (exists) headers->dependencies.emplace(index.paths[i], dependency_state(status));
    ids.emplace_back(status.st_dev, status.st_ino);
  }
  for (Inclusion inclusion = implied + 1; inclusion < index.path_of.size(); ++inclusion) {
    const std::uint32_t path = index.path_of[inclusion];
    if (headers->first_inclusions.try_emplace(ids[path], inclusion).second)
      headers->folders.insert(llvm::sys::path::parent_path(index.paths[path]));
  }
  return headers;
}

/// What is known in this run of one set of arguments.
struct Slot {
  fs::path path;  ///< Less the extension.
  std::once_flag loaded;
  std::mutex mutex;
  std::shared_ptr<const Headers> headers;
  std::uintmax_t requests = 0;
  bool was_built = false;

  [[nodiscard]] std::string file(const char* extension) const { return path.string() + extension; }

  void load() {
    auto stored = llvm::MemoryBuffer::getFile(file(".pch"), false, false);
    if (stored) headers = open_headers(std::move(*stored));
    if (headers) mark_used(file(".pch"));
    std::error_code error;
    if (const std::uintmax_t earlier = fs::file_size(file(".asked"), error); !error) requests = earlier;
  }

  // The file grows by a byte for each request.
  void count_request() {
    ++requests;
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    std::ofstream(file(".asked"), std::ios::app) << '.';
  }

  [[nodiscard]] std::shared_ptr<const Headers> store(const std::string& bytes) const {
    try {
      write_file(file(".pch"), bytes);
      trim_cache(path.parent_path(), largest_cache);
      if (auto stored = llvm::MemoryBuffer::getFile(file(".pch"), false, false))
        return open_headers(std::move(*stored));
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): then they serve this run alone
    }
    return open_headers(llvm::MemoryBuffer::getMemBufferCopy(bytes));
  }
};

std::shared_ptr<Slot> slot_for(const fs::path& path) {
  static std::mutex mutex;
  static std::list<std::shared_ptr<Slot>> recent;
  const std::scoped_lock lock(mutex);
  const auto found = std::ranges::find(recent, path, &Slot::path);
  if (found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
  } else {
    recent.emplace_front(std::make_shared<Slot>())->path = path;
    if (recent.size() > most_in_memory) recent.pop_back();
  }
  return recent.front();
}

}  // namespace

bool Headers::is_shadowed_by(const std::string& folder) const {
  const auto has = [&](const std::string& name) {
    depend_on(folder + "/" + name);
    std::error_code absent;
    return fs::is_regular_file(folder + "/" + name, absent);
  };
  depend_on_listing(folder);
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    const std::string top = entry->path().filename();
    for (auto name = std::ranges::lower_bound(index.names, top);
         name != index.names.end() && name->starts_with(top); ++name) {
      if ((name->size() == top.size() || (*name)[top.size()] == '/') && has(*name)) return true;
    }
  }
  return error == std::errc::permission_denied;
}

std::shared_ptr<const Headers> find_headers(const std::vector<std::string>& arguments, unsigned patience,
                                            const std::function<Built()>& make) {
  const fs::path folder = cache_folder("CROSSWARP_HEADER_CACHE", "headers");
  if (folder.empty()) return nullptr;
  const std::string key =
      fmt::format("{}\n{}\n{}", format_version, clang::getClangFullVersion(), fmt::join(arguments, "\n"));
  const std::shared_ptr<Slot> slot =
      slot_for(folder / fmt::format("{:016x}", llvm::xxh3_64bits(llvm::StringRef(key))));
  std::call_once(slot->loaded, &Slot::load, *slot);
  std::unique_lock lock(slot->mutex);
  // One at a time, since each takes much memory.
  static std::atomic<bool> is_building = false;
  if (!slot->headers && slot->requests + 1 < patience) {
    slot->count_request();
  } else if (!slot->headers && !slot->was_built && !is_building.exchange(true)) {
    slot->was_built = true;
    lock.unlock();
    std::shared_ptr<const Headers> built = slot->store(to_file(make()));
    malloc_trim(0);
    is_building = false;
    lock.lock();
    slot->headers = std::move(built);
  }
  if (!slot->headers || slot->headers->header.empty()) return nullptr;
  depend_on_all(slot->headers->dependencies);
  return slot->headers;
}

}  // namespace crosswarp::frontend::precompiled

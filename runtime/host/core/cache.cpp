// An entry is a checksum, the key and the value. The key is compared whole, so file names may collide.
#include "../cache.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace cw::cache {
namespace {

constexpr size_t digest_size = 16;

/// FNV-1a, in hexadecimal.
std::string digest(std::string_view text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  char digits[digest_size + 1];
  std::snprintf(digits, sizeof digits, "%016llx", static_cast<unsigned long long>(hash));
  return digits;
}

std::string heading(const std::string& key) { return std::to_string(key.size()) + '\n' + key; }

void make_folders(const std::string& path) {
  for (size_t end = 0; end != std::string::npos;) {
    end = path.find('/', end + 1);
    mkdir(path.substr(0, end).c_str(), 0700);
  }
}

}  // namespace

std::string user_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache != nullptr && *cache != 0) return std::string(cache) + "/crosswarp";
  const char* home = std::getenv("HOME");
  return home != nullptr && *home != 0 ? std::string(home) + "/.cache/crosswarp" : "";
}

std::string entries_folder() {
  if (const char* chosen = std::getenv("CROSSWARP_KERNEL_CACHE")) return chosen;
  const std::string folder = user_folder();
  return folder.empty() ? folder : folder + "/kernels";
}

std::string read_file(const std::string& path) {
  std::string text;
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return text;
  char buffer[1 << 14];
  while (const size_t count = std::fread(buffer, 1, sizeof buffer, file)) text.append(buffer, count);
  std::fclose(file);
  return text;
}

std::optional<std::string> load(const std::string& key) {
  const std::string folder = entries_folder();
  if (folder.empty()) return std::nullopt;
  const std::string entry = read_file(folder + '/' + digest(key));
  if (entry.size() < digest_size) return std::nullopt;
  const std::string_view body = std::string_view(entry).substr(digest_size);
  const std::string expected = heading(key);
  if (entry.compare(0, digest_size, digest(body)) != 0 || body.substr(0, expected.size()) != expected)
    return std::nullopt;
  return std::string(body.substr(expected.size()));
}

void store(const std::string& key, const std::string& value) {
  const std::string folder = entries_folder();
  if (folder.empty()) return;
  make_folders(folder);
  const std::string path = folder + '/' + digest(key);
  std::string draft = path + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) return;
  const std::string body = heading(key) + value;
  const std::string entry = digest(body) + body;
  const bool is_written = write(file, entry.data(), entry.size()) == static_cast<ssize_t>(entry.size());
  if (close(file) != 0 || !is_written || std::rename(draft.c_str(), path.c_str()) != 0) unlink(draft.c_str());
}

}  // namespace cw::cache

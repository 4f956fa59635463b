#include "support/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>
#include <system_error>

#include "support/dependencies.hpp"
#include "support/drafts.hpp"
#include "support/error.hpp"
#include "support/temporaries.hpp"
#include "support/text.hpp"

namespace crosswarp {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail(std::string_view action, const fs::path& path, const std::error_code& cause) {
  throw Error(fmt::format("cannot {} '{}': {}", action, path.string(), cause.message()));
}

}  // namespace

std::string read_file(const fs::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) fail("read", path, last_error());
  if (fs::is_directory(path)) fail("read", path, std::make_error_code(std::errc::is_a_directory));
  std::ostringstream content;
  content << file.rdbuf();
  return std::move(content).str();
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) fail("create", path.parent_path(), error);

  error = replace_file(path, content);
  if (error) fail("write", path, error);
}

fs::path normal_path(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

std::string extension_of(const fs::path& path) { return to_lower(path.extension().string()); }

std::optional<fs::path> first_existing(const std::vector<fs::path>& candidates) {
  for (const fs::path& path : candidates) {
    depend_on(path);
    if (std::error_code ignored; path.is_absolute() && fs::exists(path, ignored)) return path;
  }
  return std::nullopt;
}

fs::path resource_folder(std::string_view name) {
  thread_local std::map<std::string, fs::path, std::less<>> known;
  if (const auto found = known.find(name); found != known.end()) return found->second;
  // Test programs lie deeper in the build tree than bin/.
  const fs::path program = fs::read_symlink("/proc/self/exe");
  for (fs::path prefix = program.parent_path(); prefix.has_relative_path();) {
    prefix = prefix.parent_path();
    const fs::path folder = prefix / "share/crosswarp" / name;
    if (fs::is_directory(folder)) return known[std::string(name)] = fs::canonical(folder);
  }
  throw Error(
      fmt::format("no share/crosswarp/{} above '{}': install crosswarp again", name, program.string()));
}

TemporaryFolder::TemporaryFolder() {
  std::string name = (home_of_temporaries() / "crosswarp-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) fail("create", name, last_error());
  path_ = fs::canonical(name);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace crosswarp

#include "executor/libraries.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>
#include <sys/stat.h>

#include <algorithm>
#include <crosswarp/executor/errors.hpp>
#include <cstdlib>

#include "support/cache.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

fs::path locate_self() {
  static const char anchor = 0;
  Dl_info info{};
  dladdr(&anchor, &info);
  std::error_code ignored;
  return fs::canonical(info.dli_fname, ignored);
}

// The loader's name for it may be relative, so it is resolved before the program can change its folder.
const fs::path& own_path() {
  static const fs::path path = locate_self();
  return path;
}
[[maybe_unused]] const fs::path& path_at_load = own_path();

std::optional<fs::path> first_in(const std::vector<fs::path>& folders,
                                 const std::vector<std::string>& names) {
  for (const fs::path& folder : folders) {
    for (const std::string& name : names) {
      std::error_code absent;
      fs::path path = folder.is_absolute() ? fs::canonical(folder / name, absent) : fs::path();
      // A toolkit's stubs are for linking only.
      if (!path.empty() && path.parent_path().filename() != "stubs") return path;
    }
  }
  return std::nullopt;
}

std::optional<fs::path> ask_loader(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    void* handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_LOCAL);
    link_map* entry = nullptr;
    if (handle == nullptr || dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&entry)) != 0) continue;
    std::error_code absent;
    if (fs::path path = fs::canonical(entry->l_name, absent); !absent) return path;
  }
  return std::nullopt;
}

}  // namespace

fs::path library_folder() { return own_path().parent_path(); }

std::string stamp_of(const fs::path& file) {
  struct stat status{};
  stat(file.c_str(), &status);
  return fmt::format("{} {} {}.{}", file.string(), status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

const std::string& own_stamp() {
  static const std::string stamp = stamp_of(own_path());
  return stamp;
}

fs::path folder_from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr || *value == 0 ? fs::path() : normal_path(value);
}

std::vector<fs::path> installed_toolchains(std::string_view start) {
  std::vector<fs::path> folders;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(cache_folder(), absent)) {
    if (entry.path().filename().string().starts_with(start)) folders.push_back(entry.path());
  }
  std::sort(folders.rbegin(), folders.rend());
  return folders;
}

std::optional<fs::path> find_library(const std::vector<std::string>& names,
                                     const std::vector<fs::path>& first, const std::vector<fs::path>& last) {
  std::vector<fs::path> folders = first;
  if (const char* search_path = std::getenv("LD_LIBRARY_PATH")) {
    for (const std::string_view folder : split(search_path, ':')) folders.emplace_back(folder);
  }
  if (std::optional<fs::path> path = first_in(folders, names)) return path;
  if (std::optional<fs::path> path = ask_loader(names)) return path;
  return first_in(last, names);
}

SharedLibrary::SharedLibrary(std::string path)
    : path_(std::move(path)), handle_(dlopen(path_.c_str(), RTLD_LAZY | RTLD_LOCAL)) {
  if (handle_ == nullptr) throw DeviceError(fmt::format("cannot load {}: {}", path_, dlerror()));
}

void* SharedLibrary::symbol(const std::string& name) const { return dlsym(handle_, name.c_str()); }

void SharedLibrary::fail_for_lack_of(const std::string& name) const {
  throw DeviceError(fmt::format("{} is too old: it has no {}", path_, name));
}

}  // namespace crosswarp::executor

// Drivers and compilers, which are opened at run time.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace crosswarp::executor {

/// Where libcrosswarp-executor.so lies: PREFIX/lib, in the build tree as when installed.
std::filesystem::path library_folder();

/// A text that changes when the file is replaced.
std::string stamp_of(const std::filesystem::path& file);

/// The stamp of libcrosswarp-executor.so.
const std::string& own_stamp();

/// The folder that an environment variable names; empty if it is not set.
std::filesystem::path folder_from_environment(const char* variable);

/// The toolchains that ./dev has installed under names with this start, newest first.
std::vector<std::filesystem::path> installed_toolchains(std::string_view start);

/// The real path of the first of `names` in the folders `first`, on the loader's path, or in `last`. It loads
/// nothing if it can tell otherwise.
std::optional<std::filesystem::path> find_library(const std::vector<std::string>& names,
                                                  const std::vector<std::filesystem::path>& first,
                                                  const std::vector<std::filesystem::path>& last);

/// It stays loaded, as drivers do not survive being unloaded.
class SharedLibrary {
 public:
  /// Throws DeviceError.
  explicit SharedLibrary(std::string path);

  /// Sets the pointer, to null if there is no such function.
  template <class Function>
  bool find(Function*& function, const std::string& name) const {
    function = reinterpret_cast<Function*>(symbol(name));
    return function != nullptr;
  }

  template <class Function>
  void require(Function*& function, const std::string& name) const {
    if (!find(function, name)) fail_for_lack_of(name);
  }

 private:
  [[nodiscard]] void* symbol(const std::string& name) const;
  [[noreturn]] void fail_for_lack_of(const std::string& name) const;

  std::string path_;
  void* handle_;
};

}  // namespace crosswarp::executor

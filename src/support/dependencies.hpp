#pragma once

#include <sys/stat.h>

#include <cstdint>
#include <map>
#include <string>

namespace crosswarp {

/// What a result depends on, by path. A path that ends in '/' stands for the names in that folder.
using Dependencies = std::map<std::string, std::uint64_t>;

/// Call these before reading a file or asking whether there is one, and before listing a folder.
void depend_on(const std::string& path);
void depend_on_listing(const std::string& folder);

/// For files whose status the caller has just read.
void depend_on_all(const Dependencies& dependencies);
std::uint64_t dependency_state(const struct stat& status);

/// Whether everything is as it was.
bool are_unchanged(const Dependencies& dependencies);

/// While it lives, gathers what the whole process depends on.
class DependencyLog {
 public:
  DependencyLog();
  ~DependencyLog();
  DependencyLog(const DependencyLog&) = delete;
  DependencyLog& operator=(const DependencyLog&) = delete;

  [[nodiscard]] Dependencies gathered() const;

 private:
  Dependencies gathered_;
};

}  // namespace crosswarp

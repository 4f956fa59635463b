#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "executor/libraries.hpp"

namespace crosswarp::executor {

/// "libhiprtc" or "libamdhip64", from ROCM_PATH, /opt/rocm, the loader's path or ./dev's ROCm.
inline std::optional<std::filesystem::path> find_rocm_library(const std::string& name) {
  std::vector<std::filesystem::path> installed = installed_toolchains("rocm-");
  for (std::filesystem::path& folder : installed) folder /= "lib";
  return find_library({name + ".so", name + ".so.7", name + ".so.6"},
                      {folder_from_environment("ROCM_PATH") / "lib", "/opt/rocm/lib"}, installed);
}

}  // namespace crosswarp::executor

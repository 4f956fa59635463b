#include "project/libraries.hpp"

#include <algorithm>
#include <array>

namespace crosswarp::project {

bool is_cuda_library(std::string_view name) {
  constexpr std::array families = {"cudart",     "cudadevrt", "culibos", "cublas",    "cufft", "curand",
                                   "cusparse",   "cusolver",  "cudnn",   "npp",       "nvrtc", "nvtx",
                                   "nvToolsExt", "nvJitLink", "nvjpeg",  "nvidia-ml", "nccl"};
  return name == "cuda" ||
         std::ranges::any_of(families, [&](const char* start) { return name.starts_with(start); });
}

std::vector<std::string> foreign_libraries(const Artifact& artifact) {
  constexpr std::array<std::string_view, 7> implied = {"m", "c", "dl", "rt", "pthread", "stdc++", "gomp"};
  std::vector<std::string> names = artifact.libraries;
  std::erase_if(names, [&](const std::string& name) {
    return is_cuda_library(name) || std::ranges::count(implied, name) > 0;
  });
  return names;
}

}  // namespace crosswarp::project

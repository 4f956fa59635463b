#pragma once

#include <filesystem>
#include <optional>

/// Looks where a port's crosswarp/cmake/compiler.cmake does, in the same order.
namespace crosswarp::migrate::hip {

std::optional<std::filesystem::path> find_rocm();
std::optional<std::filesystem::path> find_clang(const std::filesystem::path& rocm);

}  // namespace crosswarp::migrate::hip

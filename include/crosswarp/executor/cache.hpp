#pragma once

#include <crosswarp/export.hpp>
#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace crosswarp::inline v1 {

/// Where a kernel's code came from.
enum class CodeOrigin : std::uint8_t { compiler, memory_cache, disk_cache };

/// The process's cache of compiled kernels. Over a limit, the entries that were used longest ago go.
struct CROSSWARP_API Cache {
  struct Settings {
    std::filesystem::path folder;  ///< Empty for no disk cache.
    std::size_t disk_bytes = std::size_t{1} << 28;
    std::size_t memory_bytes = std::size_t{1} << 26;
  };

  struct Counts {
    std::size_t memory_hits = 0;
    std::size_t disk_hits = 0;
    std::size_t misses = 0;
    std::size_t damaged = 0;  ///< Of the misses, those that found a damaged entry.
  };

  /// Until `configure` is called, they follow CROSSWARP_KERNEL_CACHE and CROSSWARP_KERNEL_CACHE_SIZE.
  static Settings settings();
  static void configure(const Settings& settings);
  static Counts counts();
  static void clear_memory();
  /// Clears the disk too.
  static void clear();
};

}  // namespace crosswarp::inline v1

#pragma once

#include <span>
#include <string_view>

#include "catalog/catalog.hpp"

namespace crosswarp::rewrite {

/// What the rules that all targets share need to know about one. Headers are named from a port's
/// `crosswarp/`.
struct Profile {
  catalog::Target target;
  std::string_view api_prefix;      ///< What stands for the `cuda` of the runtime's names.
  std::string_view runtime_header;  ///< Stands for what nvcc includes in every .cu file.
  std::string_view target_header;   ///< The target's own header that a .cu file includes first, if any.
  std::string_view implied_header;  ///< One that a .cu file gets with the runtime, and need not name.
  std::string_view device_folder;   ///< Where the headers that translated PTX calls are, with its `/`.
  /// Those that the target's compiler defines and nvcc does not.
  std::span<const std::string_view> compiler_macros;
  bool has_execution_spaces = false;       ///< Whether its compiler takes `__host__` and `__device__`.
  bool mends_barriers = true;              ///< Whether the IR's analysis sees to barriers and to spin locks.
  std::string_view device = "the device";  ///< In messages.
  std::string_view warp = "warp";          ///< In messages: the threads that the device runs together.
};

}  // namespace crosswarp::rewrite

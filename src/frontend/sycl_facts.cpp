#include "frontend/sycl_facts.hpp"

#include <algorithm>
#include <array>

namespace crosswarp::frontend::sycl {

void FileFacts::merge(const FileFacts& other) {
  const auto add_all = [](auto& to, const auto& from) { to.insert(from.begin(), from.end()); };
  add_all(bodies, other.bodies);
  for (const auto& [offset, matters] : other.index_width_matters) index_width_matters[offset] |= matters;
  for (const auto& [offset, needs] : other.math_needs_c_library) math_needs_c_library[offset] |= needs;
  add_all(device_calls, other.device_calls);
  add_all(variables, other.variables);
  add_all(variable_uses, other.variable_uses);
  add_all(global_shared_keywords, other.global_shared_keywords);
  add_all(local_names, other.local_names);
  for (const auto& [offset, names] : other.captures) add_all(captures[offset], names);
  add_all(launches, other.launches);
  add_all(bytewise_parameters, other.bytewise_parameters);
  add_all(casts, other.casts);
  add_all(linkable_functions, other.linkable_functions);
  add_all(obstacles, other.obstacles);
}

bool is_warp_function(std::string_view name) {
  constexpr std::array prefixes = {"__shfl",     "__ballot", "__all",           "__any",
                                   "__uni_sync", "__match_", "__reduce_",       "__activemask",
                                   "__syncwarp", "__laneid", "tiled_partition", "coalesced_threads"};
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

}  // namespace crosswarp::frontend::sycl

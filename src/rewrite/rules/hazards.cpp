// Says where code relies on how NVIDIA's GPUs schedule threads.
#include <fmt/format.h>

#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {

void report_hazards(FileRewrite& file) {
  using Kind = frontend::Hazard::Kind;
  const Profile& profile = file.profile;
  const std::string hoist =
      fmt::format("{} runs one branch after the other: move the call out of the branches", profile.device);
  for (const frontend::Hazard& hazard : file.source.facts.hazards) {
    if (profile.mends_barriers &&
        (hazard.kind == Kind::barrier_in_both_branches || hazard.kind == Kind::spin_lock))
      continue;
    const size_t token = file.tokens.index_at(hazard.offset);
    switch (hazard.kind) {
      case Kind::warp_meets_across_branches:
        file.refuse(token, Code::divergent_warp_operation,
                    fmt::format("'{}' joins lanes that are in different branches", hazard.name), hoist);
        break;
      case Kind::warp_may_meet_across_branches:
        file.warn(token, Code::divergent_warp_operation,
                  fmt::format("'{}' may join lanes that are in different branches", hazard.name), hoist);
        break;
      case Kind::barrier_in_both_branches:
        file.refuse(token, Code::divergent_warp_operation,
                    fmt::format("threads of one {} wait at different '__syncthreads'", profile.warp), hoist);
        break;
      case Kind::spin_lock:
        file.warn(token, Code::spin_lock,
                  fmt::format("this loop on '{}' never ends if a lane of the same {} holds the lock",
                              hazard.name, profile.warp),
                  "take the lock, do the work and release it all inside the loop");
        break;
      case Kind::launch_from_device:
        file.refuse(token, Code::unsupported_construct,
                    fmt::format("{} cannot launch a kernel from device code", profile.target.title),
                    "launch it from the host, or call a device function");
        break;
      default:
        break;
    }
  }
}

}  // namespace crosswarp::rewrite

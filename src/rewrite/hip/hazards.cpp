// Says where code relies on something that AMD's GPUs, or HIP's types, do in another way.
#include <fmt/format.h>

#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void report_hazards(FileRewrite& file) {
  using Kind = frontend::Hazard::Kind;
  constexpr const char* hoist =
      "an AMD GPU runs one branch after the other: move the call out of the branches";
  for (const frontend::Hazard& hazard : file.source.facts.hazards) {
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
                    "threads of one wavefront wait at different '__syncthreads'", hoist);
        break;
      case Kind::spin_lock:
        file.warn(token, Code::spin_lock,
                  fmt::format("this loop on '{}' never ends if a lane of the same wavefront holds the lock",
                              hazard.name),
                  "take the lock, do the work and release it all inside the loop");
        break;
      case Kind::number_as_enumerator:
        file.warn(token, Code::approximate_api,
                  fmt::format("a number is cast to '{}', whose values may differ on HIP", hazard.name),
                  "use the enumerator's name");
        break;
      case Kind::launch_from_device:
        file.refuse(token, Code::unsupported_construct, "HIP cannot launch a kernel from device code",
                    "launch it from the host, or call a device function");
        break;
      case Kind::unmarked_vector_member:
        file.warn(
            token, Code::layout_differs,
            fmt::format("HIP aligns the vector '{}' otherwise than CUDA, so the layout differs", hazard.name),
            "if the layout matters, put CW_ALIGN(bytes) before the member");
        break;
      case Kind::hidden_vector_initializer:
        file.refuse(token, Code::unsupported_construct, "a macro hides an incomplete initialiser of a vector",
                    "give each vector its own braces, with a value for every component");
        break;
    }
  }
}

}  // namespace crosswarp::rewrite::hip

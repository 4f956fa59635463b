// Says where code relies on something that HIP's types do in another way.
#include <fmt/format.h>

#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void report_types(FileRewrite& file) {
  using Kind = frontend::Hazard::Kind;
  for (const frontend::Hazard& hazard : file.source.facts.hazards) {
    const size_t token = file.tokens.index_at(hazard.offset);
    switch (hazard.kind) {
      case Kind::number_as_enumerator:
        file.warn(token, Code::approximate_api,
                  fmt::format("a number is cast to '{}', whose values may differ on HIP", hazard.name),
                  "use the enumerator's name");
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
      default:
        break;
    }
  }
}

}  // namespace crosswarp::rewrite::hip

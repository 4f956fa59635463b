// Spells out what CUDA does without being told.
#include <fmt/format.h>

#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void rewrite_conversions(FileRewrite& file) {
  for (const frontend::Conversion& conversion : file.source.facts.conversions) {
    if (conversion.from_list) {
      // pair = {a, b}  ->  pair = __half2{a, b}
      file.edits.insert(conversion.text.begin, conversion.type);
      continue;
    }
    file.edits.enclose(conversion.text, fmt::format("crosswarp::convert<{}>(", conversion.type));
    file.needs.host_headers.insert("conversions.h");
  }
}

}  // namespace crosswarp::rewrite::hip

// Spells out what CUDA does without being told.
#include <fmt/format.h>

#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void rewrite_conversions(FileRewrite& file) {
  const frontend::FileFacts& facts = file.source.facts;
  const frontend::TokenFile& tokens = file.tokens;
  const auto wrap = [&](Span text, const std::string& function) {
    file.edits.insert(text.begin, fmt::format("crosswarp::{}(", function));
    file.edits.insert(text.end, ")");
    file.needs.host_headers.insert("conversions.h");
  };
  // pair = {a, b}  ->  pair = __half2{a, b}
  for (const frontend::Conversion& conversion : facts.conversions) {
    if (conversion.from_list) {
      file.edits.insert(conversion.text.begin, conversion.type);
    } else {
      wrap(conversion.text, fmt::format("convert<{}>", conversion.type));
    }
  }
  // ~0u >> (32 - lane)  ->  crosswarp::shift_right(~0u, (32 - lane))
  for (const frontend::Shift& shift : facts.mask_shifts) {
    const size_t operation = tokens.index_at(shift.operation);
    wrap(shift.text, tokens[operation] == "<<" ? "shift_left" : "shift_right");
    const bool is_alone =
        tokens[operation].directive == tokens[operation - 1].directive && !tokens[operation].starts_line;
    file.edits.replace({is_alone ? tokens[operation - 1].end() : shift.operation, tokens[operation].end()},
                       ",");
  }
}

}  // namespace crosswarp::rewrite::hip

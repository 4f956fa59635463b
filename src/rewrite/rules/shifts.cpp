// ~0u >> (32 - lane)  ->  crosswarp::shift_right(~0u, (32 - lane))
// bits <<= count  ->  crosswarp::shift_left_in_place(bits, count)
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

// The preprocessor cannot call a function.
bool is_in_tested_macro(const frontend::TokenFile& tokens, size_t token) {
  if (!tokens.in_macro_body(token)) return false;
  const std::string_view name = tokens[tokens.directive_of(token)->first + 2].text;
  return std::ranges::any_of(tokens.directives(), [&](const frontend::Directive& test) {
    if (test.name != "if" && test.name != "elif") return false;
    size_t i = test.body;
    while (i < test.end && tokens[i] != name) ++i;
    return i < test.end;
  });
}

}  // namespace

void rewrite_shifts(FileRewrite& file, std::string_view space, const std::string& header) {
  const frontend::TokenFile& tokens = file.tokens;
  if (file.source.facts.compiled_as_c) return;
  std::set<unsigned> done;
  // Of two that start together, the outer comes first.
  for (const frontend::Shift& shift : std::views::reverse(file.source.facts.shifts)) {
    const size_t index = tokens.index_at(shift.operation);
    const frontend::Token& sign = tokens[index];
    if (is_in_tested_macro(tokens, index) || !done.insert(shift.operation).second) continue;
    file.edits.enclose(shift.text,
                       fmt::format("{}::shift_{}{}(", space, sign.text.starts_with('<') ? "left" : "right",
                                   sign.text.ends_with('=') ? "_in_place" : ""));
    const auto blanks = static_cast<unsigned>(tokens.text().find_last_not_of(" \t", sign.offset - 1) + 1);
    file.edits.replace({sign.starts_line ? sign.offset : blanks, sign.end()}, ",");
    file.needs.host_headers.insert(header);
  }
}

}  // namespace crosswarp::rewrite

// ~0u >> (32 - lane)  ->  crosswarp::shift_right(~0u, (32 - lane))
// bits <<= count  ->  crosswarp::shift_left_in_place(bits, count)
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

using Names = std::set<std::string_view>;

// The macros that an `#if` expands, by itself or through another. The preprocessor cannot call a function.
Names find_tested_macros(const frontend::TokenFile& tokens) {
  std::map<std::string_view, std::vector<const frontend::Directive*>> definitions;
  std::vector<const frontend::Directive*> pending;
  for (const frontend::Directive& directive : tokens.directives()) {
    if (directive.name == "define") definitions[tokens[directive.first + 2].text].push_back(&directive);
    if (directive.name == "if" || directive.name == "elif") pending.push_back(&directive);
  }
  Names tested;
  while (!pending.empty()) {
    const frontend::Directive& directive = *pending.back();
    pending.pop_back();
    for (size_t i = directive.body; i < directive.end; ++i) {
      const bool is_expanded =
          tokens[tokens[i - 1] == "(" ? i - 2 : i - 1] != "defined" && !tokens.is_macro_parameter(i);
      if (is_expanded && tested.insert(tokens[i].text).second)
        std::ranges::copy(definitions[tokens[i].text], std::back_inserter(pending));
    }
  }
  return tested;
}

bool is_in_one_of(const frontend::TokenFile& tokens, size_t token, const Names& macros) {
  return tokens.in_macro_body(token) && macros.contains(tokens[tokens.directive_of(token)->first + 2].text);
}

}  // namespace

void rewrite_shifts(FileRewrite& file, std::string_view space, const std::string& header) {
  const frontend::TokenFile& tokens = file.tokens;
  if (file.source.facts.compiled_as_c || file.source.facts.shifts.empty()) return;
  const Names tested = find_tested_macros(tokens);
  std::set<unsigned> done;
  // Of two that start together, the outer comes first.
  for (const frontend::Shift& shift : std::views::reverse(file.source.facts.shifts)) {
    const size_t index = tokens.index_at(shift.operation);
    const frontend::Token& sign = tokens[index];
    if (is_in_one_of(tokens, index, tested) || !done.insert(shift.operation).second) continue;
    file.edits.enclose(shift.text,
                       fmt::format("{}::shift_{}{}(", space, sign.text.starts_with('<') ? "left" : "right",
                                   sign.text.ends_with('=') ? "_in_place" : ""));
    const auto blanks = static_cast<unsigned>(tokens.text().find_last_not_of(" \t", sign.offset - 1) + 1);
    file.edits.replace({sign.starts_line ? sign.offset : blanks, sign.end()}, ",");
    file.needs.host_headers.insert(header);
  }
}

}  // namespace crosswarp::rewrite

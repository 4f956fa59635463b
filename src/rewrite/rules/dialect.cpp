// Mends what nvcc lets pass and Clang does not.
#include "frontend/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <span>

#include "rewrite/rules/rules.hpp"
#include "rewrite/scanning.hpp"

namespace crosswarp::rewrite {
namespace {

void ignore_pragma(FileRewrite& file, size_t token) {
  const frontend::Directive* directive = file.tokens.directive_of(token);
  if (directive != nullptr && directive->name == "pragma") {
    file.edits.insert(file.tokens[directive->first].offset, "// nvcc ignores: ");
  } else {
    file.needs.wants_check = true;
  }
}

// __shared__ Point p[4];  ->  typedef Point p_type[4]; CW_SHARED(p);
// `names` are the declarators from this one on. Returns how many of them the statement has.
size_t uninitialize_shared(FileRewrite& file, std::span<const size_t> names) {
  const frontend::TokenFile& tokens = file.tokens;
  size_t first = names.front();
  while (are_in_one_text(tokens, first - 1, first) && tokens[first - 1] != ";" && tokens[first - 1] != "{" &&
         tokens[first - 1] != "}") {
    --first;
  }
  size_t end = names.front();
  size_t declarators = 1;
  bool has_value = false;
  for (; end < tokens.size() && tokens[end] != ";"; end = end_of_brackets(tokens, end) + 1) {
    declarators += tokens[end] == "," ? 1 : 0;
    has_value |= tokens[end] == "=" || tokens[end] == "{" || tokens[end] == "(";
  }
  const size_t count = std::ranges::lower_bound(names, end) - names.begin();
  if (has_value || count != declarators || tokens[end].directive != tokens[first].directive) {
    file.refuse(names.front(), Code::unsupported_construct,
                "a __shared__ variable cannot have an initial value",
                "declare it by itself, with no value, and assign to it");
    return std::max<size_t>(count, 1);
  }
  for (size_t i = first; i < names.front(); ++i) {
    if (tokens[i] == "__shared__") file.replace(i, i + 1, "typedef");
    if (tokens[i] == "static" || tokens[i] == "__device__")
      file.edits.replace({tokens[i].offset, tokens[i + 1].offset}, "");
  }
  for (const size_t name : names.first(count)) {
    file.edits.insert(tokens[name].end(), "_type");
    file.edits.insert(tokens[end].end(), fmt::format(" CW_SHARED({});", tokens[name].text));
  }
  file.warn(names.front(), Code::unsupported_construct,
            "the constructor of a __shared__ variable does not run",
            "nvcc does not support it either: assign to the variable before it is read");
  return count;
}

}  // namespace

void rewrite_dialect(FileRewrite& file) {
  const frontend::TokenFile& tokens = file.tokens;
  const frontend::FileFacts& facts = file.source.facts;
  if (facts.is_in_nvcc_dialect) file.needs.unchecked_libraries.insert("constructs that only nvcc accepts");

  for (const auto& [offset, keywords] : facts.missing_keywords) {
    for (const std::string& keyword : std::views::reverse(keywords)) {
      if (file.profile.has_execution_spaces || !keyword.starts_with("__"))
        file.edits.insert(offset, keyword + " ");
    }
  }
  for (const auto& [declaration, attribute] : frontend::find_late_attributes(tokens)) {
    file.edits.insert(declaration, file.edits.take(tokens.text(), attribute), Layer::attribute);
    file.edits.replace(attribute, "");
  }
  for (const size_t name : frontend::find_stray_unroll_pragmas(tokens)) ignore_pragma(file, name);
  for (const unsigned offset : facts.ignored_pragmas) ignore_pragma(file, tokens.index_at(offset));

  std::vector<size_t> names;
  names.reserve(facts.constructed_shared.size());
  for (const unsigned offset : facts.constructed_shared) names.push_back(tokens.index_at(offset));
  for (size_t i = 0; i < names.size();) i += uninitialize_shared(file, std::span(names).subspan(i));
}

}  // namespace crosswarp::rewrite

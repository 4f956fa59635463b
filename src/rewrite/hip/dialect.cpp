// Mends what nvcc lets pass and Clang does not.
#include "frontend/dialect.hpp"

#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void rewrite_dialect(FileRewrite& file) {
  const frontend::TokenFile& tokens = file.tokens;
  for (const auto& [offset, keyword] : file.source.facts.missing_keywords)
    file.edits.insert(offset, keyword + " ");
  for (const auto& [declaration, attribute] : frontend::find_late_attributes(tokens)) {
    file.edits.insert(declaration, file.edits.take(tokens.text(), attribute), Layer::marker);
    file.edits.replace(attribute, "");
  }
  // Clang gave up on the code around a missing keyword.
  file.needs.wants_check |= !file.source.facts.missing_keywords.empty();
  // nvcc ignores these.
  for (const size_t name : frontend::find_stray_unroll_pragmas(tokens)) {
    file.edits.insert(tokens[tokens.directive_of(name)->first].offset, "// No loop follows: ");
  }
}

}  // namespace crosswarp::rewrite::hip

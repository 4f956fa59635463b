// using namespace std; int count; ... count  ->  ::count
#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {

void qualify_standard_names(FileRewrite& file, const std::set<unsigned>& qualified) {
  if (file.source.facts.compiled_as_c) return;
  for (const unsigned offset : file.source.facts.names_also_in_std) {
    const frontend::Token& before = file.tokens[file.tokens.index_at(offset) - 1];
    if (before != "~" && !qualified.contains(offset))
      file.edits.insert(offset, before == ":" && before.end() == offset ? " ::" : "::");
  }
}

}  // namespace crosswarp::rewrite

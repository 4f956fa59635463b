#include "rewrite/edits.hpp"

#include <map>

namespace crosswarp::rewrite {

std::string Edits::take(std::string_view text, Span span) {
  Edits inside;
  std::erase_if(edits_, [&](const Edit& edit) {
    if (edit.layer != Layer::code || edit.span.begin < span.begin || edit.span.end > span.end) return false;
    inside.replace({edit.span.begin - span.begin, edit.span.end - span.begin}, edit.text);
    return true;
  });
  return inside.apply(text.substr(span.begin, span.end - span.begin)).text;
}

Edits::Result Edits::apply(std::string_view text) const {
  // Insertions at one offset and on one layer stay in the order in which they were made.
  std::multimap<std::pair<Span, Layer>, const Edit&> sorted;
  for (const Edit& edit : edits_) sorted.emplace(std::pair(edit.span, edit.layer), edit);
  Result result;
  unsigned done = 0;
  for (const auto& [order, edit] : sorted) {
    if (edit.span.begin < done) {
      result.conflicts.push_back(edit.span.begin);
      continue;
    }
    result.text.append(text.substr(done, edit.span.begin - done)).append(edit.text);
    done = edit.span.end;
  }
  result.text.append(text.substr(done));
  return result;
}

}  // namespace crosswarp::rewrite

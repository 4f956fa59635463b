#include "rewrite/edits.hpp"

#include <algorithm>
#include <map>

#include "frontend/tokens.hpp"

namespace crosswarp::rewrite {
namespace {

std::string on_one_line(const std::string& code) {
  if (code.find('\n') == std::string::npos) return code;
  std::string line;
  for (const frontend::Token& token : frontend::lex(code)) line.append(token.text).append(" ");
  return line;
}

std::string line_breaks(std::string_view text) {
  std::string breaks;
  for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    const std::string_view before = text.substr(0, at);
    breaks += before.ends_with('\\') || before.ends_with("\\\r") ? " \\\n" : "\n";
  }
  return breaks;
}

// An insertion at the start of an erased span belongs to it; one at its end, to what follows.
bool swallows(const Edit& erasure, const Edit& edit) {
  return &erasure != &edit && erasure.span.contains(edit.span.begin) && edit.span.end <= erasure.span.end;
}

}  // namespace

std::string Edits::take(std::string_view text, Span span, bool every_layer) {
  Edits inside;
  std::erase_if(edits_, [&](const Edit& edit) {
    const bool is_within = every_layer && edit.span.begin > span.begin && edit.span.end < span.end;
    if ((edit.layer != Layer::code && !is_within) || edit.span.begin < span.begin || edit.span.end > span.end)
      return false;
    inside.edits_.push_back(
        {{edit.span.begin - span.begin, edit.span.end - span.begin}, edit.text, edit.layer, edit.erases});
    return true;
  });
  return inside.apply(text.substr(span.begin, span.end - span.begin)).text;
}

Edits::Result Edits::apply(std::string_view text) const {
  // Insertions at one offset and on one layer stay in the order in which they were made.
  std::multimap<std::pair<Span, Layer>, const Edit&> sorted;
  std::vector<const Edit*> erasures;
  for (const Edit& edit : edits_) {
    if (edit.erases) erasures.push_back(&edit);
  }
  for (const Edit& edit : edits_) {
    const auto around =
        std::ranges::find_if(erasures, [&](const Edit* erasure) { return swallows(*erasure, edit); });
    if (around == erasures.end()) {
      sorted.emplace(std::pair(edit.span, edit.layer), edit);
    } else if (edit.layer == Layer::prelude) {
      sorted.emplace(std::pair(Span{(*around)->span.begin, (*around)->span.begin}, edit.layer), edit);
    }
  }
  Result result;
  unsigned done = 0;
  for (const auto& [order, edit] : sorted) {
    const Span span = order.first;
    if (span.begin < done) {
      result.conflicts.push_back(span.begin);
      continue;
    }
    result.text.append(text.substr(done, span.begin - done)).append(edit.text);
    done = span.end;
  }
  result.text.append(text.substr(done));
  return result;
}

Edits Edits::keeping_lines(std::string_view text) const {
  Edits kept = *this;
  std::erase_if(kept.edits_, [](const Edit& edit) { return edit.layer == Layer::marker; });
  for (Edit& edit : kept.edits_)
    edit.text =
        on_one_line(edit.text) + line_breaks(text.substr(edit.span.begin, edit.span.end - edit.span.begin));
  return kept;
}

}  // namespace crosswarp::rewrite

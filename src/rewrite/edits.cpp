#include "rewrite/edits.hpp"

#include <algorithm>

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
    breaks += text.substr(0, at).ends_with('\\') ? " \\\n" : "\n";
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
  for (auto next = edits_.lower_bound(span.begin); next != edits_.end() && next->first <= span.end;) {
    Edit& edit = next->second;
    const bool is_within = every_layer && edit.span.begin > span.begin && edit.span.end < span.end;
    if ((edit.layer != Layer::code && !is_within) || edit.span.end > span.end) {
      ++next;
      continue;
    }
    edit.span = {edit.span.begin - span.begin, edit.span.end - span.begin};
    inside.add(std::move(edit));
    next = edits_.erase(next);
  }
  Result result = inside.apply(text.substr(span.begin, span.end - span.begin));
  for (const unsigned offset : result.conflicts) conflicts_.push_back(span.begin + offset);
  return std::move(result.text);
}

Edits::Result Edits::apply(std::string_view text) const {
  // Insertions at one offset and on one layer stay in the order in which they were made.
  std::multimap<std::pair<Span, Layer>, const Edit&> sorted;
  std::vector<const Edit*> erasures;  // Those that the offset is in.
  auto ahead = edits_.begin();
  for (const auto& [offset, edit] : edits_) {
    for (; ahead != edits_.end() && ahead->first == offset; ++ahead) {
      if (ahead->second.erases) erasures.push_back(&ahead->second);
    }
    std::erase_if(erasures, [&](const Edit* erasure) { return erasure->span.end <= offset; });
    const auto around =
        std::ranges::find_if(erasures, [&](const Edit* erasure) { return swallows(*erasure, edit); });
    if (around == erasures.end()) {
      sorted.emplace(std::pair(edit.span, edit.layer), edit);
    } else if (edit.layer == Layer::prelude) {
      sorted.emplace(std::pair(Span{(*around)->span.begin, (*around)->span.begin}, edit.layer), edit);
    }
  }
  Result result{.conflicts = conflicts_};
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
  std::erase_if(kept.edits_, [](const auto& entry) { return entry.second.layer == Layer::marker; });
  for (auto& [offset, edit] : kept.edits_)
    edit.text =
        on_one_line(edit.text) + line_breaks(text.substr(edit.span.begin, edit.span.end - edit.span.begin));
  return kept;
}

void PendingEdits::borrow(Span span) {
  const auto [first, end] = base_.starting_in({span.begin, span.end + 1});
  for (auto edit = first; edit != end; ++edit) {
    if (!borrowed_.contains(edit->first)) own_.add(edit->second);
  }
  for (auto edit = first; edit != end; ++edit) borrowed_.insert(edit->first);
}

void PendingEdits::replace(Span span, std::string text) {
  borrow({span.begin, span.begin});
  own_.replace(span, std::move(text));
}

std::string PendingEdits::take(std::string_view text, Span span, bool every_layer) {
  borrow(span);
  return own_.take(text, span, every_layer);
}

void PendingEdits::commit() {
  for (const unsigned offset : borrowed_) base_.edits_.erase(offset);
  borrowed_.clear();
  for (auto& [offset, edit] : own_.edits_) base_.add(std::move(edit));
  base_.conflicts_.insert(base_.conflicts_.end(), own_.conflicts_.begin(), own_.conflicts_.end());
  own_ = {};
}

}  // namespace crosswarp::rewrite

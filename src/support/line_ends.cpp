#include "support/line_ends.hpp"

#include <algorithm>

namespace crosswarp {

LineEnds LineEnds::normalize(std::string& text) {
  LineEnds found;
  if (text.find('\r') != std::string::npos) {
    std::array<size_t, spellings.size()> counts{};
    size_t size = 0;
    for (size_t i = 0; i < text.size(); ++i) {
      const bool ends_line = text[i] == '\n' || text[i] == '\r';
      if (ends_line) {
        const End end = text[i] == '\n' ? lf : text[i + 1] == '\n' ? crlf : cr;
        i += spellings[end].size() - 1;
        ++counts[found.ends_.emplace_back(end)];
      }
      text[size++] = ends_line ? '\n' : text[i];
    }
    text.resize(size);
    found.usual_ = static_cast<End>(std::ranges::max_element(counts) - counts.begin());
  }
  found.has_last_ = text.empty() || text.ends_with('\n');
  if (!found.has_last_) text += '\n';
  return found;
}

std::string LineEnds::restore(std::string normalized,
                              const std::function<std::string(std::string_view)>& edit) const {
  // One byte stands for each kind of end: LF for the usual one, and for the others two that the text lacks.
  std::array<char, spellings.size()> stand_ins = {'\n', '\r', '\0'};
  std::swap(stand_ins[lf], stand_ins[usual_]);
  size_t at = 0;
  for (const End end : ends_) {
    at = normalized.find('\n', at);
    normalized[at++] = stand_ins[end];
  }

  std::string edited = edit(normalized);
  if (!has_last_ && edited.ends_with('\n')) edited.pop_back();
  std::string text;
  text.reserve(edited.size() + ends_.size());
  for (const char byte : edited) {
    const size_t end = std::ranges::find(stand_ins, byte) - stand_ins.begin();
    text += end < spellings.size() ? spellings[end] : std::string_view(&byte, 1);
  }
  return text;
}

}  // namespace crosswarp

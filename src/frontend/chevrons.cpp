#include "frontend/chevrons.hpp"

namespace crosswarp::frontend {
namespace {

// One past the run of tokens from `first` that spells exactly three of the bracket, or `first`.
size_t skip_three(const TokenFile& tokens, size_t first, char bracket) {
  size_t count = 0;
  size_t end = first;
  for (; end < tokens.size() && tokens[end].text.find_first_not_of(bracket) == std::string_view::npos;
       ++end) {
    count += tokens[end].text.size();
  }
  return count == 3 ? end : first;
}

void join(std::string& text, const TokenFile& tokens, size_t first, size_t end) {
  if (end == first + 1) return;
  const char bracket = tokens[first].text.front();
  const unsigned begin = tokens[first].offset;
  if (text.find('\n', begin) < begin + 3) return;  // a moved line break would change line numbers
  for (size_t i = first; i < end; ++i)
    text.replace(tokens[i].offset, tokens[i].text.size(), tokens[i].text.size(), ' ');
  text.replace(begin, 3, 3, bracket);
}

}  // namespace

std::vector<Chevrons> find_chevrons(const TokenFile& tokens) {
  std::vector<Chevrons> found;
  for (size_t open = 0; open < tokens.size(); ++open) {
    if (!tokens[open].text.starts_with('<') || tokens[open - 1] == "operator") continue;
    const size_t config = skip_three(tokens, open, '<');
    if (config == open) continue;
    for (size_t i = config; i < tokens.size() && tokens[i] != ";"; ++i) {
      if (tokens[open].directive >= 0 && tokens[i].directive != tokens[open].directive) break;
      if (const size_t end = skip_three(tokens, i, '>'); end != i) {
        found.push_back({open, config, i, end});
        break;
      }
      if (const auto partner = tokens.partner(i); partner && *partner > i) i = *partner;
    }
    open = config - 1;
  }
  return found;
}

std::vector<size_t> bare_lists(const TokenFile& tokens, const Chevrons& chevrons) {
  std::vector<size_t> lists;
  for (size_t i = chevrons.config; i < chevrons.close; ++i) {
    const std::optional<size_t> partner = tokens.partner(i);
    if (partner && tokens[i] == "{" && (i == chevrons.config || tokens[i - 1] == ",")) lists.push_back(i);
    i = std::max(i, partner.value_or(i));
  }
  return lists;
}

std::string with_parsable_launches(const TokenFile& tokens) {
  std::string text = tokens.text();
  for (const Chevrons& chevrons : find_chevrons(tokens)) {
    join(text, tokens, chevrons.open, chevrons.config);
    join(text, tokens, chevrons.close, chevrons.end);
    for (const size_t brace : bare_lists(tokens, chevrons)) {
      text[tokens[brace].offset] = '(';
      text[tokens[*tokens.partner(brace)].offset] = ')';
    }
  }
  return text;
}

}  // namespace crosswarp::frontend

// Keeps the later lines of a launch under what they were lined up with:
//
//   scale<<<grid, block>>>(data,      ->    CW_LAUNCH(scale, grid, block)(data,
//                          factor);                                       factor);
#include <algorithm>

#include "rewrite/launch_syntax.hpp"
#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

// The indentation of each line that starts between the tokens and is not blank.
std::vector<Span> margins_of(const Source& source, TokenRange list) {
  const frontend::TokenFile& tokens = source.tokens;
  std::vector<Span> margins;
  for (size_t i = list.first + 1; i < list.end; ++i) {
    for (unsigned at = tokens[i - 1].end(); at < tokens[i].offset; ++at) {
      if (tokens.text()[at] != '\n') continue;
      const unsigned end = at + 1 + tokens.indentation(at + 1).size();
      if (tokens.text()[end] != '\n') margins.push_back({at + 1, end});
    }
  }
  return margins;
}

// A list is lined up if it starts on its bracket's line, and none of its lines starts left of that bracket.
void realign_list(FileRewrite& file, TokenRange list) {
  const Source& source = file.source;
  const std::vector<Span> margins = margins_of(source, list);
  if (margins.empty()) return;
  const unsigned bracket = file.tokens[list.first - 1].end() - 1;
  const Span lead{file.tokens.line_start(bracket), file.tokens[list.first].offset};
  const auto is_lined_up = [&](Span margin) {
    return margin.end - margin.begin >= bracket - lead.begin &&
           std::ranges::count(source.text(margin), '\t') == std::ranges::count(source.text(lead), '\t');
  };
  if (file.tokens.line_start(lead.end) != lead.begin || !std::ranges::all_of(margins, is_lined_up)) return;

  ptrdiff_t growth = 0;
  for (auto [next, end] = file.edits.starting_in({lead.begin, margins.back().end}); next != end; ++next) {
    const Edit& edit = next->second;
    const auto is_replaced = [&](Span margin) {
      return edit.span.begin < margin.end && edit.span.end > margin.begin;
    };
    if (std::ranges::any_of(margins, is_replaced)) return;
    if (edit.layer == Layer::code && lead.contains(edit.span.begin))
      growth += std::ssize(edit.text) - std::ssize(source.text(edit.span));
  }
  for (const Span margin : margins) {
    std::string blanks(source.text(margin));
    blanks.resize(std::max<ptrdiff_t>(std::ssize(blanks) + growth, 0), ' ');
    file.edits.replace(margin, std::move(blanks));
  }
}

}  // namespace

void realign_wrapped_launches(FileRewrite& file) {
  const frontend::TokenFile& tokens = file.tokens;
  for (const frontend::Chevrons& chevrons : frontend::find_chevrons(tokens)) {
    size_t less = find_kernel(tokens, chevrons.open).value_or(chevrons.open);
    while (less < chevrons.open && tokens[less] != "<") ++less;
    realign_list(file, {less + 1, chevrons.open});
    realign_list(file, {chevrons.config, chevrons.close});
    if (tokens[chevrons.end] == "(")
      realign_list(file, {chevrons.end + 1, tokens.partner(chevrons.end).value_or(0)});
  }
}

}  // namespace crosswarp::rewrite

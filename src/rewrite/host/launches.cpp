// kernel<<<grid, block>>>(a, b)  ->  CW_LAUNCH(kernel, grid, block)(a, b), or as the target spells it.
#include "rewrite/host/rules.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite::host {
namespace {

// #define SIZES(g, b) <<<g, b>>>  ->  #define SIZES(g, b) g, b
bool is_whole_macro(const frontend::TokenFile& tokens, const frontend::Chevrons& chevrons) {
  const frontend::Directive* directive = tokens.directive_of(chevrons.open);
  return tokens.in_macro_body(chevrons.open) && directive->body == chevrons.open &&
         directive->end == chevrons.end;
}

void refuse_launch(FileRewrite& file, size_t token) {
  file.refuse(token, Code::unsupported_construct, "the kernel of this launch is not written before its '<<<'",
              "write the kernel and its configuration in one place");
}

}  // namespace

void rewrite_launches(FileRewrite& file, const LaunchSpeller& spell) {
  const frontend::TokenFile& tokens = file.tokens;
  for (const frontend::Chevrons& chevrons : frontend::find_chevrons(tokens)) {
    if (const std::optional<size_t> kernel = find_kernel(tokens, chevrons.open)) {
      const LaunchSpelling spelling = spell(tokens[chevrons.open].offset, {*kernel, chevrons.open});
      open_launch(file, chevrons, *kernel, spelling.open, spelling.middle);
      replace_with_blanks(file, {chevrons.close, chevrons.end}, ")");
    } else if (is_whole_macro(tokens, chevrons)) {
      file.edits.replace({tokens[chevrons.open].offset, tokens[chevrons.config].offset},
                         tokens[chevrons.open - 1].end() == tokens[chevrons.open].offset ? " " : "");
      file.edits.replace({tokens[chevrons.close - 1].end(), tokens[chevrons.end - 1].end()}, "");
    } else {
      refuse_launch(file, chevrons.open);
    }
  }
  for (const auto& [use, chevrons] : file.source.facts.config_macros) {
    const size_t first = tokens.index_at(use.begin);
    const std::optional<size_t> kernel = find_kernel(tokens, first);
    if (!kernel) {
      refuse_launch(file, first);
      continue;
    }
    const LaunchSpelling spelling = spell(chevrons, {*kernel, first});
    file.edits.insert(tokens[*kernel].offset, spelling.open);
    file.edits.insert(tokens[first - 1].end(), std::string(trim(spelling.middle)));
    file.edits.insert(use.end, ")");
  }
}

}  // namespace crosswarp::rewrite::host

// kernel<<<grid, block>>>(a, b)  ->  CW_LAUNCH(kernel, grid, block)(a, b), or as the target spells it.
#include "rewrite/host/rules.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite::host {
namespace {

void rewrite_launch(FileRewrite& file, const frontend::Chevrons& chevrons, size_t kernel,
                    const LaunchSpelling& spelling) {
  const frontend::TokenFile& tokens = file.tokens;
  file.edits.insert(tokens[kernel].offset, spelling.open);
  // What ends the kernel belongs after it, also where the chevrons start a new line.
  file.edits.insert(tokens[chevrons.open - 1].end(), std::string(trim(spelling.middle)));
  const bool shares_line = tokens.line_start(tokens[chevrons.open].offset) < tokens[chevrons.open - 1].end();
  replace_with_blanks(file, {chevrons.open, chevrons.config},
                      shares_line && spelling.middle.ends_with(' ') ? " " : "");
  replace_with_blanks(file, {chevrons.close, chevrons.end}, ")");
}

}  // namespace

void rewrite_launches(FileRewrite& file, const LaunchSpeller& spell) {
  const frontend::TokenFile& tokens = file.tokens;
  for (const frontend::Chevrons& chevrons : frontend::find_chevrons(tokens)) {
    if (const std::optional<size_t> kernel = find_kernel(tokens, chevrons.open)) {
      rewrite_launch(file, chevrons, *kernel, spell(tokens[chevrons.open].offset, {*kernel, chevrons.open}));
    } else {
      file.refuse(chevrons.open, Code::unsupported_construct,
                  "the kernel of this launch is not written before its '<<<'",
                  "write the kernel and its configuration in one place");
    }
  }
}

}  // namespace crosswarp::rewrite::host

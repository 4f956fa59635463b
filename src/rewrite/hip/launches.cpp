// kernel<<<grid, block>>>(a, b);  ->  hipLaunchKernelGGL(kernel, grid, block, 0, 0, a, b);
//
// That macro is a statement, and splits its arguments at every bare comma. A launch that it cannot express
// keeps its chevrons, which HIP takes too.
#include "rewrite/hip/rules.hpp"
#include "rewrite/launch_syntax.hpp"

namespace crosswarp::rewrite::hip {
namespace {

void rewrite_launch(FileRewrite& file, const frontend::Chevrons& chevrons, const LaunchSyntax& launch) {
  const frontend::TokenFile& tokens = file.tokens;
  if (has_bare_comma(tokens, launch.kernel) || tokens.in_macro_body(chevrons.open)) {
    open_launch(file, chevrons, launch.kernel.first, "hipLaunchKernelGGL(HIP_KERNEL_NAME(", "), ");
  } else {
    open_launch(file, chevrons, launch.kernel.first, "hipLaunchKernelGGL(", ", ");
  }

  for (const TokenRange& part : launch.config) {
    if (tokens[part.first] == "{") {
      file.edits.enclose(file.source.span(part.first, part.end), "(dim3");
    } else if (has_bare_comma(tokens, part)) {
      file.edits.enclose(file.source.span(part.first, part.end), "(");
    }
  }
  std::string rest;
  for (size_t count = launch.config.size(); count < 4; ++count) rest += ", 0";
  const bool has_arguments = launch.arguments.first != launch.arguments.end;
  if (tokens[chevrons.end].offset == tokens[chevrons.end - 1].end()) {
    replace_with_blanks(file, {chevrons.close, chevrons.end + 1}, rest + (has_arguments ? ", " : ""));
    return;
  }
  replace_with_blanks(file, {chevrons.close, chevrons.end}, rest + (has_arguments ? ", " : ""));
  file.replace(chevrons.end, chevrons.end + 1, "");
}

void join(FileRewrite& file, size_t first, size_t end, const char* chevrons) {
  if (end > first + 1) file.replace(first, end, chevrons);
}

}  // namespace

void rewrite_launches(FileRewrite& file) {
  for (const frontend::Chevrons& chevrons : frontend::find_chevrons(file.tokens)) {
    if (const std::optional<LaunchSyntax> launch = read_launch(file.source, chevrons)) {
      rewrite_launch(file, chevrons, *launch);
    } else {
      join(file, chevrons.open, chevrons.config, "<<<");
      join(file, chevrons.close, chevrons.end, ">>>");
      for (const size_t brace : frontend::bare_lists(file.tokens, chevrons))
        file.edits.insert(file.tokens[brace].offset, "dim3");
    }
  }
}

}  // namespace crosswarp::rewrite::hip

#pragma once

#include <optional>
#include <vector>

#include "frontend/chevrons.hpp"
#include "rewrite/asm_syntax.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::rewrite {

/// The parts of `kernel<<<config>>>(arguments);`.
struct LaunchSyntax {
  TokenRange kernel;
  std::vector<TokenRange> config;  ///< Two to four.
  TokenRange arguments;            ///< Without the brackets.
};

/// Nothing unless the launch is a whole statement and all its parts are written in one place.
std::optional<LaunchSyntax> read_launch(const Source& source, const frontend::Chevrons& chevrons);

/// The first token of the kernel's expression that ends before `end`, if that is written there.
std::optional<size_t> find_kernel(const frontend::TokenFile& tokens, size_t end);

/// Replaces the tokens, and the blanks between them and their neighbours on the same line.
void replace_with_blanks(FileRewrite& file, TokenRange range, std::string text);

/// `kernel<<<`  ->  `<open>kernel<middle>`
void open_launch(FileRewrite& file, const frontend::Chevrons& chevrons, size_t kernel, std::string open,
                 std::string_view middle);

/// Whether a macro would take the tokens for more than one argument.
bool has_bare_comma(const frontend::TokenFile& tokens, TokenRange range);

}  // namespace crosswarp::rewrite

#pragma once

#include <optional>
#include <vector>

#include "frontend/chevrons.hpp"
#include "rewrite/asm_syntax.hpp"
#include "rewrite/source.hpp"

namespace crosswarp::rewrite {

/// The parts of `kernel<<<config>>>(arguments);`.
struct LaunchSyntax {
  TokenRange kernel;
  std::vector<TokenRange> config;  ///< Two to four.
  TokenRange arguments;            ///< Without the brackets.
};

/// Nothing unless the launch is a whole statement and all its parts are written in one place.
std::optional<LaunchSyntax> read_launch(const Source& source, const frontend::Chevrons& chevrons);

/// Whether a macro would take the tokens for more than one argument.
bool has_bare_comma(const frontend::TokenFile& tokens, TokenRange range);

}  // namespace crosswarp::rewrite

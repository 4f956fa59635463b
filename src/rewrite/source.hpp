#pragma once

#include <filesystem>

#include "frontend/facts.hpp"
#include "frontend/tokens.hpp"

namespace crosswarp::rewrite {

/// One of the user's files, with all that is known about it.
struct Source {
  const std::filesystem::path& path;
  const frontend::TokenFile& tokens;
  const frontend::FileFacts& facts;
  const frontend::NameSet& redeclared;  ///< By any unit of the project.

  /// Whether a unit compiled the token: it is in an arm that was taken, and in no unused macro.
  [[nodiscard]] bool is_compiled(size_t index) const {
    if (tokens.in_macro_body(index)) {
      return facts.used_macros.contains(tokens[tokens.directive_of(index)->first + 2].offset);
    }
    return facts.is_active(tokens[index].offset);
  }

  /// The bytes of the tokens from `first` up to, but not including, `end`.
  [[nodiscard]] frontend::Span span(size_t first, size_t end) const {
    return {tokens[first].offset, tokens[end - 1].end()};
  }

  [[nodiscard]] std::string_view text(frontend::Span bytes) const {
    return std::string_view(tokens.text()).substr(bytes.begin, bytes.end - bytes.begin);
  }
};

}  // namespace crosswarp::rewrite

#pragma once

#include <algorithm>

#include "frontend/tokens.hpp"

/// Steps that the rules' scans of tokens share.
namespace crosswarp::rewrite {

/// The partner of an opening bracket; any other token itself.
inline size_t end_of_brackets(const frontend::TokenFile& tokens, size_t token) {
  return std::max(token, tokens.partner(token).value_or(token));
}

/// Whether the token is outside directives, or in a macro's body and not its parameter.
inline bool is_in_code(const frontend::TokenFile& tokens, size_t token) {
  return tokens[token].directive < 0 || (tokens.in_macro_body(token) && !tokens.is_macro_parameter(token));
}

/// Whether there is a token at `near`, and both are outside directives or in the same part of one.
inline bool are_in_one_text(const frontend::TokenFile& tokens, size_t near, size_t token) {
  return near < tokens.size() && tokens[near].directive == tokens[token].directive &&
         tokens.in_macro_body(near) == tokens.in_macro_body(token);
}

}  // namespace crosswarp::rewrite

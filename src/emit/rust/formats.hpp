#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ir/expression.hpp"

namespace crosswarp::emit::rust {

/// For `print!`.
struct Format {
  std::string text;
  std::vector<ir::Expr> arguments;  ///< Numbers, and pointers to C strings.
};

/// Takes `printf`'s format and arguments. Nothing unless Rust's formatting prints exactly the same.
std::optional<Format> translate_format(std::span<const ir::Expr> arguments);

bool is_ascii_text(const ir::Expr& node);

}  // namespace crosswarp::emit::rust

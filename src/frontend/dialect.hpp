#pragma once

#include <string>
#include <vector>

#include "frontend/facts.hpp"
#include "frontend/tokens.hpp"

/// Spellings that nvcc accepts and Clang does not. They are mended for the parse, and in ports.
namespace crosswarp::frontend {

/// An `alignas(...)` or `[[...]]` that stands after specifiers, as in `__shared__ alignas(16) char`.
struct LateAttribute {
  unsigned declaration = 0;  ///< Where it belongs.
  Span text;                 ///< With the blanks after it.
};

std::vector<LateAttribute> find_late_attributes(const TokenFile& tokens);

/// The names of `#pragma unroll` directives that no loop follows.
std::vector<size_t> find_stray_unroll_pragmas(const TokenFile& tokens);

/// The text in a form that Clang parses. No byte outside the mended constructs moves.
std::string in_clang_dialect(const TokenFile& tokens);

}  // namespace crosswarp::frontend

// sqrtf(x)  ->  sycl::sqrt(x), where `x` is a float. DPC++ has the C library's functions too, for the other
// calls. printf(...)  ->  cw::printf(...), which is DPC++'s.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

constexpr std::array<std::string_view, 47> sycl_math = {
    "acos",  "acosh", "asin",  "asinh",     "atan", "atan2",     "atanh", "cbrt",   "ceil",  "copysign",
    "cos",   "cosh",  "cospi", "erf",       "erfc", "exp",       "exp10", "exp2",   "expm1", "fabs",
    "fdim",  "floor", "fma",   "fmax",      "fmin", "fmod",      "hypot", "lgamma", "log",   "log10",
    "log1p", "log2",  "logb",  "nextafter", "pow",  "remainder", "rint",  "round",  "rsqrt", "sin",
    "sinh",  "sinpi", "sqrt",  "tan",       "tanh", "tgamma",    "trunc"};

// The name in SYCL, which has no suffix for float; empty if it has none.
std::string_view sycl_name(std::string_view name) {
  const auto* found = std::ranges::find_if(sycl_math, [&](std::string_view own) {
    return name.starts_with(own) && (name == own || name.substr(own.size()) == "f");
  });
  return found == sycl_math.end() ? std::string_view() : *found;
}

// Replaces the name, with a `std::` or `::` before it.
void requalify(FileRewrite& file, size_t name, std::string text) {
  size_t first = name;
  if (file.tokens[first - 1] == "::") --first;
  if (first != name && file.tokens[first - 1] == "std") first -= file.tokens[first - 2] == "::" ? 2 : 1;
  const frontend::Token& before = file.tokens[first - 1];
  const bool has_other_scope = file.tokens[first] == "::" && before.kind == frontend::TokenKind::identifier &&
                               before.end() == file.tokens[first].offset;
  if (!has_other_scope) file.replace(first, name + 1, std::move(text));
}

}  // namespace

void rewrite_library_calls(FileRewrite& file, const Bodies& bodies) {
  const frontend::TokenFile& tokens = file.tokens;
  const frontend::sycl::FileFacts& facts = file.source.facts.sycl;
  for (const auto& [offset, needs_c_library] : facts.math_needs_c_library) {
    const size_t token = tokens.index_at(offset);
    const std::string_view name = sycl_name(tokens[token].text);
    // A name that is a macro's argument may be pasted or quoted too.
    if (!needs_c_library && !name.empty() && tokens[token + 1] == "(")
      requalify(file, token, fmt::format("sycl::{}", name));
  }
  for (size_t i = 0; i < tokens.size(); ++i) {
    if ((tokens[i] != "printf" && tokens[i] != "clock") || is_member(tokens, i)) continue;
    if (facts.device_calls.contains(tokens[i].offset) || bodies.is_uncompiled_device_code(i))
      requalify(file, i, tokens[i] == "clock" ? "cw::device_clock" : "cw::printf");
  }
}

}  // namespace crosswarp::rewrite::sycl

#pragma once

#include <functional>
#include <string>

#include "rewrite/launch_syntax.hpp"

/// The rules of the targets whose host code calls `runtime/host`. Each has a file of its name.
namespace crosswarp::rewrite::host {

/// A launch becomes `<open>kernel<middle>config)(arguments)`.
struct LaunchSpelling {
  std::string open;
  std::string middle;
};

/// Gets the offset of the `<<<` as it is written, and the tokens of the kernel.
using LaunchSpeller = std::function<LaunchSpelling(unsigned chevrons, TokenRange kernel)>;

void rewrite_launches(FileRewrite& file, const LaunchSpeller& spell);

/// Takes out the attributes that say where code and variables are, but `__shared__`, and respells the others.
void rewrite_attributes(FileRewrite& file);

/// Likewise, for a `-D` flag.
std::string without_attributes(const std::string& define);

/// One past the attributes that `rewrite_attributes` takes out together, from the token on.
size_t after_dropped(const frontend::TokenFile& tokens, size_t token);

/// Runs after the rules that may edit an initialiser.
void rewrite_variables(FileRewrite& file);

/// Removes the tokens, and the blanks that would be left over.
void drop_tokens(FileRewrite& file, TokenRange range);

/// Whether one of the words that run up to the token, or on from it, is this one.
bool has_specifier(const frontend::TokenFile& tokens, size_t token, std::string_view word);

/// Just past the semicolon that ends a declaration, whose text runs at least to the offset.
unsigned after_semicolon(const frontend::TokenFile& tokens, unsigned offset);

}  // namespace crosswarp::rewrite::host

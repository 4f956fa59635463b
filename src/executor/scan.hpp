// What can be told of C or CUDA text without preprocessing it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace crosswarp::executor {

/// Words, literals and single marks, as views of the text. Comments are left out, and the end of a line that
/// is not continued is "\n".
std::vector<std::string_view> tokens_of(std::string_view text);

bool is_identifier(std::string_view token);

/// A header that an #include or a __has_include names, in any arm of the conditionals.
struct HeaderUse {
  std::string_view name;  ///< A view of the text; empty if a macro gives the name.
  bool is_quoted = false;
};

std::vector<HeaderUse> header_uses(std::string_view text);

/// The names that follow `__global__`, with their namespaces. Kernels that macros declare are missed.
std::vector<std::string> kernel_names(std::string_view text);

/// "; did you mean 'fill'?", or a list of the names, which are `kind`; empty if there are none.
std::string suggestion(std::string_view wanted, const std::vector<std::string>& names, std::string_view kind);

/// The name itself if it is not mangled.
std::string demangled(const std::string& symbol);

}  // namespace crosswarp::executor

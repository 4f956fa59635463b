#pragma once

#include <string>
#include <vector>

#include "frontend/tokens.hpp"

namespace crosswarp::rewrite {

/// An `#if`, each `#elif` and `#else`, and the `#endif`.
using Conditional = std::vector<const frontend::Directive*>;

/// Whether it opens, continues or closes a conditional.
bool is_conditional(const frontend::Directive& directive);

/// Inner ones come before those around them.
std::vector<Conditional> find_conditionals(const frontend::TokenFile& tokens);

/// The directive that opens the innermost arm around the token that is there for NVIDIA's compiler or GPUs
/// alone, and whose `#else` holds working code. Null if there is none.
const frontend::Directive* find_nvidia_arm(const frontend::TokenFile& tokens, size_t token);

/// Overwrites the directive in `text`, a copy of the file, with one of the same length that is never true.
void disable_arm(std::string& text, const frontend::TokenFile& tokens, const frontend::Directive& arm);

}  // namespace crosswarp::rewrite

#pragma once

#include "rewrite/convergence/convergence.hpp"
#include "rewrite/convergence/draft.hpp"

namespace crosswarp::rewrite::convergence {

/// The brace that opens the body of the function whose name is the token.
size_t find_body(const Draft& draft, size_t name);

/// The result type of that function, as it is written, if `{}` makes a value of it.
std::string result_type(const Draft& draft, size_t name);

/// Adds `bool flag` to the parameters of that function, and of its prototype, in whichever file that is.
/// Callers that give no flag get `true`.
void add_flag_parameter(Draft& draft, size_t name, const std::string& flag, Files& files);

}  // namespace crosswarp::rewrite::convergence

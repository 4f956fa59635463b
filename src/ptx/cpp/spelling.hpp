// How the pieces of a program are spelled in C++.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ptx/program.hpp"

namespace crosswarp::ptx::cpp {

/// The qualified name of something in the runtime's ptx.h.
std::string runtime_name(std::string_view name);

/// "crosswarp::ptx::mul_hi_u32"
std::string function_name(const Operation& operation);

/// The last argument of an operation's function; empty if the defaults hold.
std::string mode_argument(const std::vector<std::string>& modes);

std::string literal(const Value& value);

/// The user's expression on one line, with no comments.
std::string single_line(std::string_view expression);

/// Whether the text has an increment, a decrement or an assignment.
bool modifies_variable(std::string_view expression);

/// Whether evaluating the expression twice does no more than evaluating it once, as far as its text shows.
bool is_repeatable(std::string_view expression);

/// The expression, in parentheses if it needs them as an argument.
std::string as_argument(const std::string& expression);

/// The expression, in parentheses if it needs them on the left of an assignment.
std::string as_target(const std::string& expression);

/// "a[i]" and ".x" for a[i].x; the whole and nothing, if it does not end in a member access.
std::pair<std::string, std::string> split_member(const std::string& expression);

}  // namespace crosswarp::ptx::cpp

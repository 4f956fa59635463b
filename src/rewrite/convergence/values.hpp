#pragma once

#include "rewrite/convergence/convergence.hpp"
#include "rewrite/convergence/statements.hpp"

/// Keeps threads that only follow the others from evaluating parts of a statement that they must run.
namespace crosswarp::rewrite::convergence {

/// `CW_IF(flag, expression)`, unless the expression is a literal.
void guard_value(Draft& draft, size_t first, size_t last, const std::string& flag);

/// Whether it declares a name that is in use up to the token `end`.
bool is_declaration(const Draft& draft, const Statement& statement, size_t end);
void guard_initial_values(Draft& draft, const Statement& declaration, const std::string& flag,
                          ir::convergence::Traits& traits);

/// Guards the arguments of the statement's meeting, and passes it the flag. Returns the text of the call.
Span guard_meeting(Draft& draft, const Statement& statement, const std::string& flag, const Files& files);

}  // namespace crosswarp::rewrite::convergence

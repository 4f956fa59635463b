#pragma once

#include "ir/passes/convergence/plan.hpp"
#include "rewrite/convergence/draft.hpp"

namespace crosswarp::rewrite::convergence {

using ir::convergence::Flag;
using ir::convergence::Meeting;
using ir::convergence::Mend;

/// A statement of the IR, with its part of the plan.
struct Origin {
  const ir::Stmt* node = nullptr;
  const Mend* mend = nullptr;
};

/// What the statements that start at each token became, in all instances of one function.
using Origins = std::map<size_t, std::vector<Origin>>;

/// A statement as it is written.
struct Statement {
  enum class Kind : std::uint8_t { simple, label, compound, branch, loop, choice, macro_head };

  Kind kind = Kind::simple;
  size_t first = 0;
  size_t last = 0;
  Span span;        ///< With the pragmas before it, and a comment after it.
  size_t open = 0;  ///< The bracket before its condition.
  std::vector<Statement> setup;
  std::vector<Statement> children;

  std::vector<Origin> origins;
  Mend mend;  ///< Those of its origins together. The flags that it owns are in theirs.
};

/// Reads the compound statement that opens at the token, and takes from `origins` what belongs to its parts.
Statement read_body(const Draft& draft, size_t open, Origins& origins);

}  // namespace crosswarp::rewrite::convergence

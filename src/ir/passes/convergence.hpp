#pragma once

#include <vector>

#include "ir/module.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::ir {

/// Makes every thread of a block reach every barrier that one of them reaches; docs/convergence.md says how.
/// Functions that need nothing stay as they are. Others may gain a last parameter, `any_thread` votes, and
/// forward gotos. Returns what cannot be mended.
std::vector<Diagnostic> mend_barriers(Module& module);

}  // namespace crosswarp::ir

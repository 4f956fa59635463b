#pragma once

#include <map>
#include <span>

#include "ir/module.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::rewrite::convergence {

using Files = std::map<std::filesystem::path, FileRewrite>;

/// Makes in the files' text the changes that `ir::order_warps` and `ir::mend_barriers` would make in the
/// modules that were lowered from it, or refuses. It builds on the edits of other rules, so it must come
/// after them.
void mend_text(Files& files, std::span<ir::Module> modules);

}  // namespace crosswarp::rewrite::convergence

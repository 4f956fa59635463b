#pragma once

#include "ir/module.hpp"

/// Where control can go, as rustc sees it in the printed code.
namespace crosswarp::emit::rust {

/// Whether a `break` in the block leaves the loop or the switch that the block belongs to.
bool has_break(const ir::Block& block);
/// Whether a `continue` in the block belongs to the loop around it.
bool has_continue(const ir::Block& block);
bool has_return(const ir::Block& block);

/// Whether the loop has no condition that can fail.
bool is_endless(const ir::Loop& loop);

/// Whether control never reaches what follows.
bool diverges(const ir::Stmt& statement);
bool diverges(const ir::Block& block);

}  // namespace crosswarp::emit::rust

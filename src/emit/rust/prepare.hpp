#pragma once

#include "ir/module.hpp"

/// Passes that bring a module nearer to Rust. Each leaves a valid one that computes the same.
namespace crosswarp::emit::rust {

/// Lets the host call the device's copy of a function where its own would be the same.
void share_functions(ir::Module& module);

/// A GPU's lanes come together again after a branch. Where they rely on running in step, this says so with a
/// further `warp_step`: on the CPU, those that skipped the branch would run ahead.
void rejoin_lanes(ir::Module& module);

/// Leaves assignments only where their value is not used, and no increments. The place of a compound
/// assignment may be evaluated twice, and before the value, unless Rust has the same operator.
void simplify_stores(ir::Module& module);

/// Removes what control cannot reach, and blocks that only C needs. A function with a result ends in
/// `return`.
void tidy_flow(ir::Module& module);

/// Moves a declaration without a useful value to the assignments that give it one.
void sink_declarations(ir::Module& module);

}  // namespace crosswarp::emit::rust

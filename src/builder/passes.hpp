#pragma once

#include "builder/recorder.hpp"

/// What turns the recorded statements into a finished kernel.
namespace crosswarp::builder {

/// Gives each operation of warps the mask of the lanes that reach it, by a ballot wherever lanes may part.
/// Asking the device which lanes are running would not do: NVIDIA's need not run together.
void track_lanes(Recorder& recorder);

/// Removes the constants that nothing uses, and folds each unnamed one into its only use where that reads the
/// same memory. Names the rest.
void fold_values(ir::Module& module, ir::Function& kernel);

/// Whether the statement is `if (condition) jump;`, for this kind of jump.
template <class Jump>
bool is_guarded(const ir::Stmt& statement) {
  const auto* branch = statement.as<ir::If>();
  return branch != nullptr && branch->else_body.empty() && branch->then_body.size() == 1 &&
         branch->then_body[0].as<Jump>() != nullptr;
}

/// Adds a copy of the part's kernel, and of the helpers and the records that the module lacks.
void link_into(ir::Module& module, const ir::Module& part);

}  // namespace crosswarp::builder

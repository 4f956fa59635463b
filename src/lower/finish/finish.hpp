#pragma once

#include "lower/program.hpp"

/// What follows once every unit is lowered. None of it needs Clang.
namespace crosswarp::lower {

/// Gives each dispatcher a case for every function whose address is taken and whose signature fits.
void define_dispatchers(Program& program);

/// Moves the kernels that reach a fault into `discarded`, and returns those faults.
std::vector<Diagnostic> discard_faulty_kernels(Program& program, ir::Module& discarded);

/// Gives up on `main` if it reaches a fault, which becomes the program's `host_obstacle`.
void discard_faulty_host(Program& program);

/// Likewise, while there are units to come, which may yet define what is undefined.
void discard_host_early(Program& program);

/// Makes a function of each error-checking macro that host code uses more than once.
void outline_checking_macros(ir::Module& module);

/// Moves all that neither a kernel nor the host can reach into `discarded`.
void discard_unused(Program& program, ir::Module& discarded);

/// A shared variable belongs to the function that declares it, unless another, such as a lambda, uses it too.
void place_shared_variables(ir::Module& module);

/// Replaces the calls of library functions that only pass their arguments on.
void inline_wrappers(ir::Module& module);

/// Passes and returns small objects by value in place of a reference to const, where no one can tell.
void pass_by_value(Program& program);

/// Drops the object of a method or a lambda that never looks at it.
void drop_unused_objects(Program& program);

/// Drops the temporaries that are not needed, and sets the others in statements of their own where it can.
void tidy_temporaries(Program& program);

/// Adds to the names that several functions or records share what tells them apart.
void distinguish_names(Program& program);

}  // namespace crosswarp::lower

#pragma once

#include "emit/opencl/opencl.hpp"
#include "lower/lower.hpp"
#include "migrate/stubs/table.hpp"

namespace crosswarp::migrate::opencl {

/// What the tables say of a .cl file. Its `ending` belongs in one of them.
stubs::Listing list_program(const emit::opencl::Program& program, const lower::Result& lowered);

}  // namespace crosswarp::migrate::opencl

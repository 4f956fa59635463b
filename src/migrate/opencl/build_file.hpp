#pragma once

#include "migrate/stubs/porter.hpp"

namespace crosswarp::migrate::opencl {

/// How a unit reaches its device code.
struct Binding {
  stubs::Table table;
  fs::path program;  ///< The .cl file, if the table names one.
};
using Bindings = std::map<project::Unit, Binding>;

/// The port's CMakeLists.txt.
std::string build_file(const Analysis& analysis, const project::Layout& layout, const Bindings& bindings);

}  // namespace crosswarp::migrate::opencl

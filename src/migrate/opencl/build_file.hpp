#pragma once

#include "migrate/analysis.hpp"
#include "migrate/settings.hpp"

namespace crosswarp::migrate::opencl {

/// How a unit reaches its device code.
struct Binding {
  fs::path program;  ///< The .cl file.
  int variant = 0;   ///< The value of CW_UNIT, where its table is not for every unit that compiles its file.
};
using Bindings = std::map<project::Unit, Binding>;

Settings settings_of(const project::Unit& unit, const project::Layout& layout, const Bindings& bindings);

/// The port's CMakeLists.txt.
std::string build_file(const Analysis& analysis, const project::Layout& layout, const Bindings& bindings);

}  // namespace crosswarp::migrate::opencl

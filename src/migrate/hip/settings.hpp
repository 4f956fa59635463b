#pragma once

#include <string>
#include <vector>

#include "project/build_model.hpp"
#include "project/output/layout.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::migrate::hip {

using Strings = std::vector<std::string>;

/// How a unit of the port is compiled. Paths are relative to the port's folder.
struct Settings {
  Strings include_folders;
  Strings defines;
  Strings options;
  Strings device_options;
  Strings forced_includes;
  bool openmp = false;

  auto operator<=>(const Settings&) const = default;
};

bool is_compiled_as_hip(const project::Unit& unit, const rewrite::Needs& needs);

Settings settings_of(const project::Unit& unit, const project::Layout& layout);

}  // namespace crosswarp::migrate::hip

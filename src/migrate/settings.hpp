#pragma once

#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "project/build_model.hpp"
#include "project/output/layout.hpp"

namespace crosswarp::migrate {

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

/// Those that every target has. How device code is compiled, and which the default stream is, are left to it.
Settings settings_of(const project::Unit& unit, const project::Layout& layout, const catalog::Target& target);

}  // namespace crosswarp::migrate

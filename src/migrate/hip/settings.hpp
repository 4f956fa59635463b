#pragma once

#include "migrate/settings.hpp"
#include "rewrite/file_rewrite.hpp"

namespace crosswarp::migrate::hip {

bool is_compiled_as_hip(const project::Unit& unit, const rewrite::Needs& needs);

Settings settings_of(const project::Unit& unit, const project::Layout& layout);

}  // namespace crosswarp::migrate::hip

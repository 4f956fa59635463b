#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "frontend/facts.hpp"
#include "project/build_model.hpp"

namespace crosswarp::frontend {

/// Texts to parse in place of the files at these paths. Each is as long as its file, so that offsets hold.
using Substitutes = std::map<std::filesystem::path, std::string>;

/// Parses the unit against crosswarp's CUDA declarations: for the host, and again for the device if it tests
/// `__CUDA_ARCH__`. Faults in the source become diagnostics. Safe to call from several threads.
UnitFacts parse(const project::Unit& unit, const Substitutes& substitutes = {});

/// The version of the Clang libraries in use.
std::string clang_version();

}  // namespace crosswarp::frontend

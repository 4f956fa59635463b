#pragma once

#include <optional>

#include "ir/module.hpp"
#include "support/diagnostic.hpp"

namespace crosswarp::migrate::rust {

/// Whether `crosswarp::cuda` has this function, constant or type.
bool is_in_runtime(std::string_view name);

/// The first use, in the module's host code, of a part of CUDA's API that the `crosswarp` crate has only for
/// C++.
std::optional<Diagnostic> find_missing_api(const ir::Module& module);

}  // namespace crosswarp::migrate::rust

#pragma once

#include "migrate/rust/package.hpp"

/// The files around a package's modules, made from the templates in `runtime/rust/package`.
namespace crosswarp::migrate::rust {

std::string workspace_manifest(const std::deque<Package>& packages);
std::string package_manifest(const Package& package);
std::string build_script(const Package& package, const project::Layout& layout);
std::string library_root(const Package& package);
std::string binary_root(const Package& package);

}  // namespace crosswarp::migrate::rust

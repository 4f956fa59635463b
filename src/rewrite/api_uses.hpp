#pragma once

#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "rewrite/source.hpp"

namespace crosswarp::rewrite {

/// A run of tokens that names something of CUDA's.
struct ApiUse {
  size_t first = 0;
  size_t end = 0;
  std::string name;                       ///< In full, with aliases resolved.
  const catalog::Entry* entry = nullptr;  ///< Null for a name that has no row.
  /// The row of the namespace, if an alias or a using-directive stands for it here.
  const catalog::Entry* implied_namespace = nullptr;
};

/// Finds CUDA's names from the tokens, so in macros and inactive arms too, less those that are the user's
/// own.
std::vector<ApiUse> find_api_uses(const Source& source, const catalog::Target& target);

/// Code that is in no file, such as a type that Clang printed, with the target's spelling of CUDA's names.
std::string with_new_names(const std::string& text, const catalog::Target& target);

}  // namespace crosswarp::rewrite

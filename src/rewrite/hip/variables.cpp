// Keeps the static device variables that Clang would lose when it links device code.
#include <fmt/format.h>

#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void rewrite_variables(FileRewrite& file) {
  if (!file.source.facts.is_relocatable) return;
  for (const auto& [offset, variables] : file.source.facts.static_device_variables) {
    for (const std::string& name : variables)
      file.edits.insert(offset, fmt::format(" CW_USED_BY_HOST({})", name));
  }
}

}  // namespace crosswarp::rewrite::hip

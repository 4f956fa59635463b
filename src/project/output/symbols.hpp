#pragma once

#include <map>
#include <set>
#include <string>

namespace crosswarp::project {

/// What a unit gives to the linker and needs from it.
struct Symbols {
  struct Use {
    std::string name;  ///< As the user would write it.
    bool on_device = false;
    bool is_certain = false;  ///< Code that is always linked uses it, and no C library could have it.
  };
  std::set<std::string> defined;
  std::set<std::string> shareable;  ///< Those that several units may define, such as instantiations.
  std::map<std::string, Use> undefined;

  [[nodiscard]] bool provides(const std::string& symbol) const {
    return defined.contains(symbol) || shareable.contains(symbol);
  }
};

}  // namespace crosswarp::project

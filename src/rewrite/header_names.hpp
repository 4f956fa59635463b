#pragma once

#include <string>
#include <vector>

#include "frontend/facts.hpp"
#include "frontend/tokens.hpp"

namespace crosswarp::rewrite {

/// The `<name>` or `"name"` of an `#include` or a `__has_include`.
struct HeaderName {
  std::string name;
  bool is_angled = false;
  frontend::Span span;  ///< With its brackets or quotes.
  size_t token = 0;
  const frontend::Directive* directive = nullptr;

  [[nodiscard]] bool is_include() const { return directive->name == "include"; }
};

std::vector<HeaderName> find_header_names(const frontend::TokenFile& tokens);

}  // namespace crosswarp::rewrite

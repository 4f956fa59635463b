#pragma once

#include <compare>
#include <set>
#include <string>

namespace crosswarp::frontend {

using NameSet = std::set<std::string, std::less<>>;

struct Span {
  unsigned begin = 0;
  unsigned end = 0;

  [[nodiscard]] bool contains(unsigned offset) const { return offset >= begin && offset < end; }
  auto operator<=>(const Span&) const = default;
};

}  // namespace crosswarp::frontend

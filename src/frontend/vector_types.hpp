#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace crosswarp::frontend {

/// Whether the name is that of a built-in vector type, such as `float4`.
constexpr bool is_vector_type(std::string_view name) {
  constexpr std::array<std::string_view, 12> elements = {"char",     "uchar",     "short", "ushort",
                                                         "int",      "uint",      "long",  "ulong",
                                                         "longlong", "ulonglong", "float", "double"};
  if (name.empty() || name.back() < '1' || name.back() > '4') return false;
  return std::ranges::find(elements, name.substr(0, name.size() - 1)) != elements.end();
}

}  // namespace crosswarp::frontend

#pragma once

#include <crosswarp/export.hpp>
#include <filesystem>
#include <ranges>
#include <sstream>
#include <string>
#include <type_traits>
#include <typeinfo>

namespace crosswarp::inline v1 {

/// A file's text. A program made of it finds the headers beside the file, and its messages name the file.
struct LoadedFile : std::string {
  std::filesystem::path path;
};

/// Throws FileError.
CROSSWARP_API LoadedFile load(const std::filesystem::path& path);

CROSSWARP_API std::string type_name(const std::type_info& type);

/// The type as C++ spells it, for Kernel::instantiate: "int", "float*", "geometry::Point".
template <class T>
std::string type_of() {
  return type_name(typeid(T));
}

template <class T>
std::string type_of(const T& /*value*/) {
  return type_of<T>();
}

/// "1, 2, 3". Bytes are written as numbers.
template <std::ranges::input_range Range>
std::string to_comma_separated(Range&& values) {
  using Value = std::ranges::range_value_t<Range>;
  std::ostringstream text;
  const char* separator = "";
  for (const auto& value : values) {
    text << separator;
    separator = ", ";
    if constexpr (std::is_same_v<Value, signed char> || std::is_same_v<Value, unsigned char>) {
      text << +value;
    } else {
      text << value;
    }
  }
  return text.str();
}

}  // namespace crosswarp::inline v1

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace crosswarp::ptx {

/// One of PTX's fundamental types.
struct Type {
  enum class Kind : std::uint8_t { predicate, bits, unsigned_integer, signed_integer, floating };

  std::string_view name = "b32";
  Kind kind = Kind::bits;
  unsigned width = 32;  ///< In bits.

  bool operator==(const Type&) const = default;
};

/// The type that PTX spells so, without the dot.
std::optional<Type> find_type(std::string_view name);

/// The integer type of the same signedness and twice the width.
Type widened(Type type);

}  // namespace crosswarp::ptx

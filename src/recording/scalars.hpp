#pragma once

#include <cstdint>
#include <string>

#include "ir/type.hpp"

namespace crosswarp::recording {

/// The smallest part of a value that is compared by itself.
struct Scalar {
  enum class Kind : std::uint8_t {
    padding,
    untyped,
    signed_integer,
    unsigned_integer,
    pointer,
    half,
    bfloat16,
    single,
    double_precision,
  };
  Kind kind = Kind::padding;
  std::uint64_t offset = 0;
  unsigned size = 1;
  const ir::Type* pointee = nullptr;

  [[nodiscard]] bool is_floating() const { return kind >= Kind::half; }
  [[nodiscard]] double floating_value(std::uint64_t bits) const;
  /// The relative distance between two neighbouring values, at most.
  [[nodiscard]] double precision() const;
  [[nodiscard]] std::string text(std::uint64_t bits) const;
};

/// The scalar that holds this byte of a value. Adds the way to it, such as `.corners[2].x`, to `path`.
Scalar scalar_at(const ir::Type& type, std::uint64_t offset, std::string* path = nullptr);

/// The distance between the elements of an array. Words stand in for elements of no known size.
std::uint64_t stride_of(const ir::Type& element);

}  // namespace crosswarp::recording

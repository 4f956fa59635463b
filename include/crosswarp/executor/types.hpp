#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

namespace crosswarp::inline v1 {

enum class Backend : std::uint8_t { cuda, hip, opencl };

/// `other` is a struct, a vector or a half.
enum class TypeKind : std::uint8_t { unknown, integer, floating, pointer, other };

/// As much of a type as the check of arguments needs.
struct TypeShape {
  TypeKind kind = TypeKind::unknown;
  std::size_t size = 0;

  template <class T>
  static constexpr TypeShape of() {
    if (std::is_integral_v<T> || std::is_enum_v<T>) return {TypeKind::integer, sizeof(T)};
    if (std::is_floating_point_v<T>) return {TypeKind::floating, sizeof(T)};
    if (std::is_pointer_v<T> || std::is_null_pointer_v<T>) return {TypeKind::pointer, sizeof(void*)};
    return {TypeKind::other, sizeof(T)};
  }

  bool operator==(const TypeShape&) const = default;
};

/// One of a kernel's parameters.
struct Parameter {
  TypeShape shape;
  TypeShape pointee;  ///< Of a pointer.
  std::string type;   ///< For messages; may be empty.
};

}  // namespace crosswarp::inline v1

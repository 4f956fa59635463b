#include "ptx/type.hpp"

#include <algorithm>
#include <array>

namespace crosswarp::ptx {
namespace {

using enum Type::Kind;

constexpr auto types = std::to_array<Type>({
    {"pred", predicate, 1},
    {"b8", bits, 8},
    {"b16", bits, 16},
    {"b32", bits, 32},
    {"b64", bits, 64},
    {"u8", unsigned_integer, 8},
    {"u16", unsigned_integer, 16},
    {"u32", unsigned_integer, 32},
    {"u64", unsigned_integer, 64},
    {"s8", signed_integer, 8},
    {"s16", signed_integer, 16},
    {"s32", signed_integer, 32},
    {"s64", signed_integer, 64},
    {"f16", floating, 16},
    {"f16x2", floating, 32},
    {"bf16", floating, 16},
    {"bf16x2", floating, 32},
    {"tf32", floating, 32},
    {"f32", floating, 32},
    {"f64", floating, 64},
    {"e4m3x2", floating, 16},
    {"e5m2x2", floating, 16},
});

}  // namespace

std::optional<Type> find_type(std::string_view name) {
  const auto* found = std::ranges::find(types, name, &Type::name);
  return found == types.end() ? std::nullopt : std::optional(*found);
}

Type widened(Type type) {
  const auto* found = std::ranges::find_if(
      types, [&](const Type& other) { return other.kind == type.kind && other.width == 2 * type.width; });
  return found == types.end() ? type : *found;
}

}  // namespace crosswarp::ptx

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "ir/type.hpp"

namespace crosswarp::ir {

enum class Intrinsic : std::uint8_t {
#define INTRINSIC(NAME, SIGNATURE, EFFECT) NAME,
#include "ir/intrinsics.def"
#undef INTRINSIC
};

/// What an intrinsic does, apart from computing with its arguments. From `writes` on, each also orders
/// memory.
enum class Effect : std::uint8_t {
  none,
  per_thread,  ///< Its value differs between the threads of a block.
  reads,
  writes,
  meets_warp,
  meets_block,
};

std::string_view to_string(Intrinsic intrinsic);
Effect effect_of(Intrinsic intrinsic);
std::optional<Intrinsic> find_intrinsic(std::string_view name);

struct Signature {
  std::vector<Type> parameters;
  Type result;
};

/// The intrinsic's signature for a call with such arguments: the first of type T, or *T, says what T is.
/// Nothing if their number is wrong, or T cannot be that.
std::optional<Signature> signature_of(Intrinsic intrinsic, std::span<const Type> arguments);

}  // namespace crosswarp::ir

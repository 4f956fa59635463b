#pragma once

#include <crosswarp/ir/recording.hpp>
#include <string>

#include "ir/module.hpp"

namespace crosswarp::builder {

namespace detail = ir::detail;
using detail::Handle;
using detail::Kind;
using detail::Operation;

constexpr Kind bool_kind = detail::kind_of<bool>();
constexpr Kind u16_kind = detail::kind_of<std::uint16_t>();
constexpr Kind i32_kind = detail::kind_of<std::int32_t>();
constexpr Kind u32_kind = detail::kind_of<std::uint32_t>();
constexpr Kind u64_kind = detail::kind_of<std::uint64_t>();
constexpr Kind half_kind = detail::kind_of<ir::Half>();
constexpr Kind f32_kind = detail::kind_of<float>();
constexpr Kind f64_kind = detail::kind_of<double>();

constexpr bool is_vector(Kind kind) { return kind.count > 1; }
constexpr bool is_floating(Kind kind) { return kind.family == Kind::Family::floating; }
constexpr bool is_signed(Kind kind) { return kind.family == Kind::Family::signed_integer; }
constexpr Kind component_of(Kind kind) { return {kind.family, kind.bits}; }
constexpr Kind unsigned_of(Kind kind) { return {Kind::Family::unsigned_integer, kind.bits, kind.count}; }

/// As in OpenCL C: `uint`, `half2`.
std::string name_of(Kind kind);

/// Of a component. For a floating kind, the infinities.
long double lowest_of(Kind kind);
long double highest_of(Kind kind);

/// A half is its bits, and a vector is a record, which the module gains if it lacks it.
ir::Type type_of(Kind kind, ir::Module& module);

}  // namespace crosswarp::builder

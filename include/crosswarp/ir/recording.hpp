#pragma once

#include <crosswarp/export.hpp>
#include <crosswarp/ir/types.hpp>
#include <functional>
#include <initializer_list>
#include <span>
#include <string_view>

/// The untyped calls that the templates make. Each records into the kernel that this thread is building.
namespace crosswarp::ir {
inline namespace v1 {
namespace detail {

/// A `Data` type, at run time.
struct Kind {
  enum class Family : std::uint8_t { boolean, signed_integer, unsigned_integer, floating };

  Family family = Family::boolean;
  unsigned bits = 8;   ///< Of a component.
  unsigned count = 1;  ///< Of components.

  bool operator==(const Kind&) const = default;
};

template <Data T>
constexpr Kind kind_of() {
  using Part = ComponentOf<T>;
  const Kind::Family family = std::same_as<Part, bool> ? Kind::Family::boolean
                              : Floating<Part>         ? Kind::Family::floating
                              : std::is_signed_v<Part> ? Kind::Family::signed_integer
                                                       : Kind::Family::unsigned_integer;
  return {family, 8 * sizeof(Part), Parts<T>::count};
}

/// Names a value, a place or an array of one kernel.
struct Handle {
  std::uint64_t kernel = 0;
  std::size_t index = 0;
};

/// A finished kernel.
struct Definition;

using Handles = std::initializer_list<Handle>;
using Steps = std::function<void()>;

enum class Operation : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  remainder,
  bit_and,
  bit_or,
  bit_xor,
  shift_left,
  shift_right,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  min,
  max,
  negate,
  complement,
  abs,
};

enum class Memory : std::uint8_t { shared, dynamic_shared, local };
enum class Jump : std::uint8_t { out_of_loop, next_turn, out_of_kernel };
enum class WarpWidth : std::uint8_t { lanes_32, native };
enum class WarpQuery : std::uint8_t { lane, size, elect, first_lane };
enum class Vote : std::uint8_t { all, any, ballot };
enum class Shuffle : std::uint8_t { index, by_xor, up, down };
enum class Collective : std::uint8_t { reduction, inclusive_scan, exclusive_scan };

// Values. A `long double` holds every 64-bit integer.
CROSSWARP_API Handle literal(Kind kind, long double number);
CROSSWARP_API Handle named(std::string_view name, Handle value);
CROSSWARP_API Handle operate(Operation operation, Handles operands);
CROSSWARP_API Handle math(std::string_view function, Handles operands);
CROSSWARP_API Handle converted(Handle value, Kind kind);
CROSSWARP_API Handle reinterpreted(Handle value, Kind kind);
CROSSWARP_API Handle chosen(Handle condition, Handle if_true, Handle if_false);
CROSSWARP_API Handle composed(std::span<const Handle> components);
CROSSWARP_API Handle dot_product(Handle left, Handle right);
/// Of a value or a place.
CROSSWARP_API Handle component(Handle vector, int index);

// Memory.
CROSSWARP_API Handle parameter(Kind kind, bool is_buffer, bool is_const);
CROSSWARP_API Handle variable(std::string_view name, Handle value);
CROSSWARP_API Handle array(std::string_view name, Kind kind, Memory memory, std::size_t count);
CROSSWARP_API Handle element(Handle array, Handle index);
CROSSWARP_API Handle load(Handle place);
CROSSWARP_API void store(Handle place, Handle value);
CROSSWARP_API void update(Handle place, Operation operation, Handle value);
CROSSWARP_API Handle atomic(std::string_view function, Handle place, Handles operands);

// Threads.
CROSSWARP_API Handle position(std::string_view function, unsigned dimension);
CROSSWARP_API void synchronize(std::string_view function);

// Control flow.
CROSSWARP_API void branch(Handle condition, const Steps& if_true, const Steps& if_false);
CROSSWARP_API void repeat(const Steps& body);
CROSSWARP_API void count(Handle first, Handle end, Handle step, const std::function<void(Handle)>& body);
CROSSWARP_API void jump(Jump where);
/// The block that is being recorded; 0 outside a kernel.
CROSSWARP_API std::uint64_t current_block() noexcept;
/// Throws unless a C++ object that was made in that block may now take another value.
CROSSWARP_API void check_rebinding(std::uint64_t block);

// Warps.
CROSSWARP_API void choose_warps(WarpWidth width);
CROSSWARP_API Handle warp_query(WarpWidth width, WarpQuery query);
CROSSWARP_API Handle warp_vote(WarpWidth width, Vote vote, Handle predicate);
CROSSWARP_API Handle warp_shuffle(WarpWidth width, Shuffle shuffle, Handle value, Handle operand);
CROSSWARP_API Handle warp_combine(WarpWidth width, Collective collective, Operation operation, Handle value);
CROSSWARP_API void warp_sync(WarpWidth width);

}  // namespace detail
}  // namespace v1
}  // namespace crosswarp::ir

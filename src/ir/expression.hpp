#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ir/intrinsic.hpp"
#include "ir/type.hpp"

namespace crosswarp::ir {

struct Function;
struct Variable;

/// Nothing converts by itself. Operands are evaluated from left to right, except that an assignment evaluates
/// its value before its place.
enum class Op : std::uint8_t {
  literal,    ///< A scalar. Of a pointer, only null.
  string,     ///< A pointer to the first byte of `text`, which ends in a zero that it does not hold.
  aggregate,  ///< An array or a struct from its first elements or fields; the rest are zero. A union from the
              ///< one operand, if any, for field `index`. An array is a value only where it initialises.

  // Places. One that is used as an operand is read, unless the operation below says "place".
  variable,
  dereference,  ///< *pointer
  subscript,    ///< array[integer] or pointer[integer]
  field,        ///< record.field, by `index`. It is a place if the record is one.

  address,  ///< &place
  decay,    ///< A pointer to the first element of an array, which is a place.

  /// Between scalars, as in C; but from floating to an integer of 32 or 64 bits it saturates, and NaN gives
  /// 0. To void, from anything.
  convert,
  bit_cast,  ///< Between numbers of one width.

  negate,
  complement,
  logical_not,  ///< Of a bool.

  // Two numbers of one type, of 32 bits or more. Signed integers must not overflow.
  add,
  subtract,
  multiply,
  divide,
  remainder,
  bit_and,
  bit_or,
  bit_xor,
  shift_left,  ///< The count is any integer, and less than the width.
  shift_right,

  pointer_add,         ///< pointer + integer, in elements.
  pointer_subtract,    ///< pointer - integer
  pointer_difference,  ///< pointer - pointer, as an i64.

  // Two scalars of one type give a bool.
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,

  logical_and,  ///< Of bools. The second is evaluated only if it decides.
  logical_or,
  select,    ///< bool ? a : b, which evaluates one of them. Never a place.
  sequence,  ///< Evaluates each operand, and has the value of the last. Never a place.

  assign,  ///< place = value, and that value.
  /// place OP= value, where OP is `update`: from `add` to `pointer_subtract`. The place's value is converted
  /// to the value's type, or promoted for a shift, and the result is converted back.
  compound_assign,
  // Of a place that holds a number or a pointer.
  pre_increment,
  pre_decrement,
  post_increment,
  post_decrement,

  call,
  intrinsic,
  /// Host code runs the kernel `function`: the grid and the block (records of x, y and z), the bytes of
  /// dynamic shared memory (u64), the stream (a pointer), and then the arguments.
  launch,
};

constexpr size_t launch_configuration_size = 4;

/// A tree with value semantics. The functions of ir/make.hpp give nodes their types.
struct Expr {
  Op op = Op::literal;
  Type type;
  std::vector<Expr> operands;

  /// Of a literal: an integer, extended by its sign; or the bits of a double, also for a float.
  std::uint64_t bits = 0;
  /// A string's bytes. For a literal, the name that the source gave the value, if any.
  std::string text;
  bool is_hexadecimal = false;  ///< How a literal was written.
  bool is_character = false;
  Op update = Op::add;
  Intrinsic intrinsic{};
  unsigned index = 0;
  Variable* variable = nullptr;
  Function* function = nullptr;

  [[nodiscard]] bool is_place() const;
  [[nodiscard]] bool is(Intrinsic which) const { return op == Op::intrinsic && intrinsic == which; }
  /// Whether it writes to its first operand.
  [[nodiscard]] bool is_store() const { return op >= Op::assign && op <= Op::post_decrement; }
  /// Whether its first operand decides which of the others are evaluated.
  [[nodiscard]] bool is_lazy() const { return op >= Op::logical_and && op <= Op::select; }
  /// Whether it is an intrinsic at which the threads of a block meet.
  [[nodiscard]] bool is_barrier() const {
    return op == Op::intrinsic && effect_of(intrinsic) == Effect::meets_block;
  }
  [[nodiscard]] double floating_value() const;
};

inline bool is_shift(Op op) { return op == Op::shift_left || op == Op::shift_right; }
inline bool is_comparison(Op op) { return op >= Op::equal && op <= Op::greater_equal; }

/// Whether it is a literal or an aggregate whose bits are all zero.
bool is_zero(const Expr& value);

/// What an aggregate holds before its closing zeros, if it is an array of `char` with only literals.
std::optional<std::string> characters_of(const Expr& aggregate);

/// The operator's spelling in C, or else its name.
std::string_view to_string(Op op);

}  // namespace crosswarp::ir

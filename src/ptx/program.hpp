// The typed form of one asm statement, which every target starts from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ptx/statement.hpp"
#include "ptx/type.hpp"

namespace crosswarp::ptx {

/// The byte or half-word of a register that a video instruction reads.
struct Field {
  unsigned start = 0;
  unsigned width = 0;
};

/// What an operation reads or writes. A register holds bits, and `type` says how the operation takes them:
/// a wider register is cut short when read, and filled by the type's signedness when written.
struct Value {
  enum class Kind : std::uint8_t { operand, local, literal, special_register, discarded };

  Kind kind = Kind::discarded;
  Type type;
  std::size_t index = 0;   ///< Into the statement's operands, or the program's locals.
  std::uint64_t bits = 0;  ///< Of a literal.
  bool is_hexadecimal = false;
  std::string name;      ///< Of a special register: laneid, tid_x.
  bool negated = false;  ///< !p
  std::optional<Field> field;
};

struct Address {
  bool is_shared = false;  ///< A 32-bit address in shared memory. Any other is a generic pointer.
  Value base;
  std::vector<Value> offsets;  ///< In bytes: literals and constant operands.
};

enum class Effect : std::uint8_t {
  none,
  reads_memory,
  orders_memory,  ///< Writes memory, or keeps the compiler from moving other accesses across it.
};

struct Operation {
  std::string name;                ///< The opcode, and the modifiers that pick another function: mul_hi.
  std::vector<Type> types;         ///< Those that the function is defined for, in PTX's order.
  std::vector<std::string> modes;  ///< The modifiers that adjust it: rz, ftz, lt, acquire.
  std::vector<Value> results;
  std::vector<Address> addresses;
  std::vector<Value> arguments;  ///< Vectors are flattened, as in `results`.
  Effect effect = Effect::none;
};

struct Label {
  std::size_t index = 0;  ///< Into the program's labels.
};
struct Branch {
  std::size_t label = 0;
};
struct Exit {};

struct Step {
  std::variant<Operation, Label, Branch, Exit> action;
  std::optional<Value> guard;  ///< @p
};

struct Local {
  std::string name;  ///< Not unique: scopes may repeat it.
  Type type;
};

struct Program {
  std::vector<Local> locals;  ///< The declared registers that are used.
  std::vector<std::string> labels;
  std::vector<Step> steps;
  /// For each output, the operand that gives its first value: itself with "+", or an input with its number.
  std::vector<std::optional<std::size_t>> initial_values;
  std::vector<Problem> errors;  ///< If there are any, the rest is incomplete.
  std::vector<Problem> warnings;
};

/// Takes any input, and reports what is wrong with it in the program's errors.
Program parse(const AsmStatement& statement);

}  // namespace crosswarp::ptx

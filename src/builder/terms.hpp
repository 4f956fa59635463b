#pragma once

#include <functional>
#include <vector>

#include "builder/kinds.hpp"

/// Arithmetic on every kind, in the IR's terms. The IR computes only with scalars of 32 or 64 bits.
namespace crosswarp::builder {

/// An expression, with the kind that it has for the builder. Each operation uses its operands once.
struct Term {
  ir::Expr expression;
  Kind kind;

  [[nodiscard]] bool is_literal() const { return expression.op == ir::Op::literal; }
  /// Of an integer literal.
  [[nodiscard]] long double number() const;
};

using Terms = std::vector<Term>;

/// In every component. Throws TypeError if the kind cannot hold it.
Term constant(Kind kind, long double number);
/// An unsigned constant that is printed in hexadecimal.
Term bit_pattern(Kind kind, std::uint64_t bits);

std::string_view name_of(Operation operation);
/// The IR's operator for one from `add` to `greater_equal`.
ir::Op operator_for(Operation operation);
Term operate(Operation operation, const Terms& operands);
/// Throws TypeError for a constant divisor or count that leaves the result undefined.
void check_operand(Operation operation, Kind kind, const Term& right);

/// For an intrinsic that has the builder's meaning as it is.
Term intrinsic(ir::Intrinsic which, Kind result, const Terms& operands = {});
Term math(ir::Intrinsic which, const Terms& operands);
Term cast(const Term& value, Kind kind);
Term bit_cast(const Term& value, Kind kind);
Term select(const Term& condition, const Term& if_true, const Term& if_false);

inline Term operator+(const Term& a, const Term& b) { return operate(Operation::add, {a, b}); }
inline Term operator-(const Term& a, const Term& b) { return operate(Operation::subtract, {a, b}); }
inline Term operator*(const Term& a, const Term& b) { return operate(Operation::multiply, {a, b}); }
inline Term operator%(const Term& a, const Term& b) { return operate(Operation::remainder, {a, b}); }
inline Term operator&(const Term& a, const Term& b) { return operate(Operation::bit_and, {a, b}); }
inline Term operator|(const Term& a, const Term& b) { return operate(Operation::bit_or, {a, b}); }
inline Term operator^(const Term& a, const Term& b) { return operate(Operation::bit_xor, {a, b}); }
inline Term operator<<(const Term& a, const Term& b) { return operate(Operation::shift_left, {a, b}); }
inline Term operator>>(const Term& a, const Term& b) { return operate(Operation::shift_right, {a, b}); }
inline Term operator==(const Term& a, const Term& b) { return operate(Operation::equal, {a, b}); }
inline Term operator!=(const Term& a, const Term& b) { return operate(Operation::not_equal, {a, b}); }
inline Term operator<(const Term& a, const Term& b) { return operate(Operation::less, {a, b}); }
inline Term operator~(const Term& a) { return operate(Operation::complement, {a}); }

inline Term word(unsigned number) { return constant(u32_kind, number); }
inline Term is_set(const Term& bits) { return bits != constant(bits.kind, 0); }

// vectors.cpp

Term compose(const Terms& components);
Term component(const Term& vector, unsigned index);
/// Calls a helper that applies `each` to the operands' components. A scalar stands for every component.
Term by_components(std::string_view name, const Terms& operands,
                   const std::function<Term(const Terms&)>& each);
Term dot(const Term& left, const Term& right);

// half.cpp

Term half_to_float(const Term& value);
/// From any scalar, with one rounding.
Term to_half(const Term& value);
/// Whether `operate_on_halves` takes it.
bool has_half_instruction(Operation operation, const Terms& operands);
/// On halves, or vectors of an even number of them. A third operand makes `multiply` a fused multiply-add.
Term operate_on_halves(Operation operation, const Terms& operands);

}  // namespace crosswarp::builder

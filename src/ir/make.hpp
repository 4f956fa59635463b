#pragma once

#include "ir/module.hpp"

/// Nodes with the types that follow from their operands. The validator checks the operands.
namespace crosswarp::ir::make {

/// The value, cut to the integer, bool or pointer type.
Expr integer(const Type& type, std::uint64_t value);
Expr floating(const Type& type, double value);
Expr boolean(bool value);
Expr zero(const Type& type);
Expr string(std::string text);
Expr aggregate(const Type& type, std::vector<Expr> elements);

Expr use(Variable& variable);
/// `*&x` is `x`, and `&*p` is `p`.
Expr dereference(Expr pointer);
Expr address(Expr place);
Expr decay(Expr array);
Expr subscript(Expr base, Expr index);
Expr field(Expr record, unsigned index);

/// The value itself if it has that type. A literal stays one where the value is kept exactly.
Expr convert(Expr value, const Type& type);
Expr bit_cast(Expr value, const Type& type);
/// From `negate` to `logical_not`, and the increments and decrements.
Expr unary(Op op, Expr operand);
/// From `add` to `logical_or`.
Expr binary(Op op, Expr left, Expr right);
/// The pointer, moved by a number of bytes, as a pointer to `u8`.
Expr add_bytes(Expr pointer, Expr count);
Expr select(Expr condition, Expr if_true, Expr if_false);
/// Nested sequences are joined, and steps with no effect dropped. With no steps, it does nothing.
Expr sequence(std::vector<Expr> steps);
Expr assign(Expr place, Expr value);
Expr compound_assign(Op update, Expr place, Expr value);
Expr call(Function& function, std::vector<Expr> arguments);
/// Converts the arguments to the signature's types. Throws std::invalid_argument if there is no signature.
Expr intrinsic(Intrinsic which, std::vector<Expr> arguments);

Stmt declare(Variable& variable, std::optional<Expr> value = std::nullopt);
Stmt evaluate(Expr expression);

/// The arguments, moved: a list in braces would copy each tree.
template <typename... Exprs>
std::vector<Expr> list(Exprs... expressions) {
  std::vector<Expr> all;
  all.reserve(sizeof...(Exprs));
  (all.push_back(std::move(expressions)), ...);
  return all;
}

}  // namespace crosswarp::ir::make

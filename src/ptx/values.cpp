#include "ptx/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <string_view>

#include "ptx/match.hpp"
#include "ptx/refusal.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx {
namespace {

using syntax::Number;
using syntax::Term;

/// Only the plain spelling counts: t01 is not t1.
std::optional<std::uint64_t> decimal(std::string_view text) {
  std::uint64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return std::to_string(value) == text ? std::optional(value) : std::nullopt;
}

bool declares(const syntax::Declaration& declaration, std::string_view name) {
  if (!declaration.count) return name == declaration.name;
  if (!name.starts_with(declaration.name)) return false;
  const std::optional<std::uint64_t> index = decimal(name.substr(declaration.name.size()));
  return index && *index < *declaration.count;
}

std::uint64_t literal_bits(const Number& number, Type type) {
  if (number.kind == Number::Kind::integer) {
    if (type.kind == Type::Kind::floating) {
      throw Refusal(fmt::format("an integer constant stands where PTX takes .{}", type.name));
    }
    if (type.kind == Type::Kind::predicate) return number.bits != 0 ? 1 : 0;
    return number.bits & (~std::uint64_t{0} >> (64 - type.width));
  }
  const bool is_single = number.kind == Number::Kind::single_precision;
  if (is_one_of(type.name, is_single ? "f32|b32" : "f64|b64")) return number.bits;
  if (type.name == "f32") {
    return std::bit_cast<std::uint32_t>(static_cast<float>(std::bit_cast<double>(number.bits)));
  }
  throw Refusal(fmt::format("this floating-point constant is not supported as .{}", type.name));
}

Value literal(const Number& number, Type type) {
  return {.kind = Value::Kind::literal,
          .type = type,
          .bits = literal_bits(number, type),
          .is_hexadecimal = number.is_hexadecimal || number.kind != Number::Kind::integer};
}

void check_register(const Term& term, unsigned width, Type type) {
  if (!term.selector.empty()) {
    throw Refusal(fmt::format("the selector in '{}.{}' is not supported", term.token.text, term.selector));
  }
  const bool wants_predicate = type.kind == Type::Kind::predicate;
  const bool fits = width == 0 ? type.kind != Type::Kind::floating && !wants_predicate
                               : width >= type.width && wants_predicate == (width == 1);
  if (!fits) throw Refusal(fmt::format("'{}' cannot hold a value of type .{}", term.token.text, type.name));
}

}  // namespace

Values::Values(const AsmStatement& statement, const syntax::Block& block, Program& program)
    : statement_(statement), block_(block), program_(program) {
  for (std::size_t index = 0; index < statement.operands.size(); ++index) read_constraint(index);
}

void Values::read_constraint(std::size_t index) {
  static const std::map<std::string, unsigned> widths = {
      {"h", 16}, {"r", 32}, {"f", 32}, {"l", 64}, {"d", 64}};
  const Operand& operand = statement_.operands[index];
  std::vector<std::optional<std::size_t>>& outputs = program_.initial_values;
  if (operand.is_output()) {
    if (index != outputs.size()) throw Refusal("an output of the asm statement follows an input");
    outputs.push_back(operand.is_updated() ? std::optional(index) : std::nullopt);
  }
  const std::string letter = replace_all(operand.constraint.substr(operand.is_output() ? 1 : 0), "&", "");
  const std::optional<std::uint64_t> tied = decimal(operand.constraint);
  if (tied && *tied < outputs.size() && !outputs[*tied]) {
    outputs[*tied] = index;
    aliases_.push_back(*tied);
    widths_.push_back(widths_[*tied]);
  } else if (operand.is_constant() || widths.contains(letter)) {
    aliases_.push_back(index);
    widths_.push_back(operand.is_constant() ? 0 : widths.at(letter));
  } else {
    throw Refusal(
        fmt::format("the asm constraint \"{}\" is not supported in device code", operand.constraint));
  }
}

std::optional<std::size_t> Values::find_local(const std::string& name, std::size_t scope) {
  for (std::optional<std::size_t> at = scope; at; at = block_.scopes[*at].parent) {
    for (const syntax::Declaration& declaration : block_.scopes[*at].registers) {
      if (!declares(declaration, name)) continue;
      const std::optional<Type> type = find_type(declaration.type);
      if (!type) throw Refusal(fmt::format("registers of type .{} are not supported", declaration.type));
      const auto [entry, is_new] = locals_.try_emplace({*at, name}, program_.locals.size());
      if (is_new) program_.locals.push_back({name, *type});
      return entry->second;
    }
  }
  return std::nullopt;
}

Value Values::special_register(const Term& term, Type type) {
  const std::string spelling = term.token.text + (term.selector.empty() ? "" : "." + term.selector);
  const std::string name = replace_all(spelling.substr(1), ".", "_");
  for (const SpecialRegister& known : special_registers()) {
    if (!spelling.starts_with('%') || !is_one_of(name, known.names)) continue;
    if (!known.warning.empty()) {
      program_.warnings.push_back({fmt::format("in the port, {} {}", spelling, known.warning),
                                   "check that no result depends on its exact value"});
    }
    return {.kind = Value::Kind::special_register, .type = type, .name = name};
  }
  throw Refusal(
      fmt::format("'{}' is neither a register of this asm statement nor a supported special register",
                  spelling),
      "pass variables as operands, and join asm statements that share a register into one");
}

bool Values::is_constant(const Value& value) const {
  return value.kind == Value::Kind::literal ||
         (value.kind == Value::Kind::operand && widths_[value.index] == 0);
}

Value Values::source(const Term& term, Type type, std::size_t scope) {
  if (term.negated && type.kind != Type::Kind::predicate) throw Refusal("'!' stands before no predicate");
  Value value;
  if (term.number) {
    value = literal(*term.number, type);
  } else if (term.token.kind == Token::Kind::operand) {
    check_register(term, widths_[term.token.operand], type);
    value = {.kind = Value::Kind::operand, .type = type, .index = aliases_[term.token.operand]};
  } else if (const std::optional<std::size_t> local = find_local(term.token.text, scope)) {
    check_register(term, program_.locals[*local].type.width, type);
    value = {.kind = Value::Kind::local, .type = type, .index = *local};
  } else if (term.token.text == "WARP_SZ") {
    value = literal({.bits = 32}, type);
  } else {
    value = special_register(term, type);
  }
  value.negated = term.negated;
  return value;
}

Value Values::destination(const Term& term, Type type, std::size_t scope) {
  if (term.token.text == "_") return {.type = type};
  Value value = source(term, type, scope);
  if (is_constant(value) || value.kind == Value::Kind::special_register || value.negated) {
    throw Refusal("the destination of a PTX instruction is not a register");
  }
  return value;
}

Value Values::part(Term term, Type type, std::size_t scope) {
  if (!is_one_of(term.selector, "b0|b1|b2|b3|h0|h1")) return source(term, type, scope);
  const unsigned width = term.selector.front() == 'b' ? 8 : 16;
  const Field field{width * (term.selector.back() - '0'), width};
  term.selector.clear();
  Value value = source(term, type, scope);
  value.field = field;
  return value;
}

Address Values::address(const syntax::Argument& argument, bool is_shared, std::size_t scope) {
  Address address{is_shared, source(argument.terms.front(), *find_type(is_shared ? "u32" : "u64"), scope)};
  if (is_constant(address.base)) {
    throw Refusal("a constant address depends on how NVIDIA's compiler lays out memory",
                  "pass the address of a variable as an operand");
  }
  for (const Term& term : std::span(argument.terms).subspan(1)) {
    address.offsets.push_back(source(term, *find_type("s64"), scope));
    if (!is_constant(address.offsets.back())) throw Refusal("the offset in a PTX address is not a constant");
  }
  return address;
}

}  // namespace crosswarp::ptx

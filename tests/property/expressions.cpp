#include "expressions.hpp"

#include <fmt/format.h>

#include <array>

namespace crosswarp::property {
namespace {

constexpr Integer int_type{32, true};
constexpr Integer bool_type{1, false};

Integer promoted(Integer type) { return type.bits < 32 ? int_type : type; }

Integer common(Integer left, Integer right) {
  left = promoted(left);
  right = promoted(right);
  if (left.bits != right.bits) return left.bits > right.bits ? left : right;
  return {left.bits, left.is_signed && right.is_signed};
}

Value cast(Integer type, const Value& value) {
  return {fmt::format("({}){}", type.name(), value.text), type};
}

Value joined(const Value& left, std::string_view op, const Value& right, Integer type) {
  return {fmt::format("({} {} {})", left.text, op, right.text), type};
}

/// Small enough that a signed sum or product of two cannot overflow. It keeps its promoted type.
Value reduced(const Value& value) {
  return value.type.bits <= 8 ? value : Value{fmt::format("({} % 30011)", value.text), promoted(value.type)};
}

/// Neither 0 nor -1.
Value divisor(const Value& value, bool is_negative) {
  return {fmt::format("(({} & 63) {})", value.text, is_negative ? "- 65" : "+ 1"), promoted(value.type)};
}

}  // namespace

std::string Integer::name() const {
  return bits == 1 ? "bool" : fmt::format("{}{}", is_signed ? 'i' : 'u', bits);
}

Integer Expressions::any_type() {
  return dice_.one_in(12) ? bool_type : Integer{8 << dice_.below(4), dice_.one_in(2)};
}

Value Expressions::literal() {
  static const std::array<Value, 10> edges = {{{"0", int_type},
                                               {"(-1)", int_type},
                                               {"(-2147483647 - 1)", int_type},
                                               {"0x7fffffff", int_type},
                                               {"0x80000000", {32, false}},
                                               {"4294967295u", {32, false}},
                                               {"4294967296ll", {64, true}},
                                               {"(~0ull)", {64, false}},
                                               {"'a'", {8, true}},
                                               {"true", bool_type}}};
  static const std::array<Value, 4> suffixes = {
      {{"", int_type}, {"u", {32, false}}, {"ll", {64, true}}, {"ull", {64, false}}}};
  if (dice_.one_in(3)) return dice_.pick(edges);
  const Value& suffix = dice_.pick(suffixes);
  const std::uint64_t number = dice_.one_in(2) ? dice_.below(40) : dice_.bits() >> (65 - suffix.type.bits);
  return {fmt::format(fmt::runtime(dice_.one_in(3) ? "{:#x}{}" : "{}{}"), number, suffix.text), suffix.type};
}

std::string Expressions::with_indices(const Place& place, int depth, bool may_act) {
  std::string text;
  for (const char one : place.text) {
    const int mask = one == '#' ? 3 : one == '@' ? 1 : 0;
    if (mask == 0) {
      text += one;
    } else {
      text += depth <= 0 ? std::to_string(dice_.below(mask + 1))
                         : fmt::format("{} & {}", any(depth - 1, may_act).text, mask);
    }
  }
  return text;
}

Value Expressions::read(int depth, bool may_act) {
  const Place& place = dice_.pick(scope_.places);
  const std::string text = with_indices(place, depth, may_act);
  return {place.is_bit_field ? "(+" + text + ")" : text, place.type};
}

Value Expressions::place(int depth, bool may_act, bool may_be_bit_field) {
  while (true) {
    const Place& place = dice_.pick(scope_.places);
    if (place.is_writable && (may_be_bit_field || !place.is_bit_field))
      return {with_indices(place, depth, may_act), place.type};
  }
}

Value Expressions::arithmetic(int depth) {
  static constexpr std::array comparisons = {"==", "!=", "<", "<=", ">", ">="};
  const Value left = pure(depth - 1);
  const Value right = pure(depth - 1);
  const Integer type = common(left.type, right.type);
  const char op = dice_.pick(std::string_view("++--**/%&|^<<"));
  if (op == '<') return joined(left, dice_.pick(comparisons), right, bool_type);
  if (op == '/' || op == '%') return joined(left, {&op, 1}, divisor(right, dice_.one_in(3)), type);
  const bool can_overflow = type.is_signed && (op == '+' || op == '-' || op == '*');
  return can_overflow ? joined(reduced(left), {&op, 1}, reduced(right), type)
                      : joined(left, {&op, 1}, right, type);
}

Value Expressions::shift(int depth, bool may_act) {
  Value left = any(depth - 1, may_act);
  const Value count = any(depth - 1, may_act);
  const Integer type = promoted(left.type);
  const bool is_left = dice_.one_in(2);
  const bool can_overflow = is_left && type.is_signed;
  if (can_overflow) left.text = fmt::format("({} & 0xffff)", left.text);
  return joined(left, is_left ? "<<" : ">>",
                {fmt::format("({} & {})", count.text, can_overflow ? 14 : type.bits - 1)}, type);
}

// Each step is exact, so that fused operations change nothing.
Value Expressions::through_floating(int depth, bool may_act) {
  static constexpr std::array steps = {"* 0.25f", "/ 8.0", "- 0.5f", "* 3.0 + 0.125"};
  const Value small = cast({16, dice_.one_in(2)}, any(depth - 1, may_act));
  const Integer type = dice_.one_in(5) ? bool_type : Integer{32 << dice_.below(2), true};
  return cast(type, {fmt::format("({} {})", small.text, dice_.pick(steps))});
}

Value Expressions::call(int depth, bool may_act) {
  if (scope_.callees.empty()) return literal();
  const Callee& callee = dice_.pick(scope_.callees);
  if (callee.takes_hash && !(may_act && scope_.has_hash)) return read(depth, may_act);
  std::vector<std::string> arguments(callee.takes_hash ? 1 : 0, "hash");
  for (int i = 0; i < callee.values; ++i) arguments.push_back(pure(depth - 1).text);
  return {fmt::format("{}({})", callee.name, fmt::join(arguments, ", ")), callee.result};
}

Value Expressions::any(int depth, bool may_act) {
  if (depth <= 0) return dice_.one_in(4) ? literal() : read(0, false);
  const auto operand = [&] { return any(depth - 1, may_act); };
  switch (dice_.below(14)) {
    case 0:
      return read(depth, may_act);
    case 1: {
      const Integer type = any_type();
      return cast(type, operand());
    }
    case 2: {
      const char op = dice_.pick(std::string_view("-~!"));
      const Value value = op == '-' ? reduced(operand()) : operand();
      return {fmt::format("({}{})", op, value.text), op == '!' ? bool_type : promoted(value.type)};
    }
    case 3: {
      const std::array parts = {operand(), operand()};
      const std::string_view op = dice_.pick(std::array{"&&", "||", ","});
      return joined(parts[0], op, parts[1], op == "," ? parts[1].type : bool_type);
    }
    case 4: {
      const std::array parts = {operand(), operand(), operand()};
      return {fmt::format("({} ? {} : {})", parts[0].text, parts[1].text, parts[2].text),
              common(parts[1].type, parts[2].type)};
    }
    case 5:
      return shift(depth, may_act);
    case 6:
      return dice_.one_in(2) ? through_floating(depth, may_act) : call(depth, may_act);
    case 7:
    case 8:
    case 9:
      return may_act ? action(depth) : call(depth, false);
    default:
      return arithmetic(depth);
  }
}

Value Expressions::update(int depth) {
  const Value target = place(depth - 1, true, true);
  Value value = any(depth - 1, true);
  const bool can_overflow = common(target.type, value.type).is_signed;
  std::string op = dice_.pick(std::array{"", "", "", "+", "-", "*", "/", "%", "&", "|", "^", ">>", "<<"});
  if (op == "/" || op == "%") value = divisor(value, dice_.one_in(3));
  if (op == ">>" || op == "<<") value.text = fmt::format("({} & 7)", value.text);
  if (op == "<<" && target.type.is_signed) op = ">>";
  if (can_overflow && (op == "+" || op == "-" || op == "*")) {
    value = reduced(value);
    if (target.type.bits > 16) op = "^";
  }
  if (op == "*" && target.type.bits <= 16 && dice_.one_in(2)) value.text = "0.75f";
  // The cast ends a bit-field's own rules of promotion.
  return cast(target.type, joined(target, op + "=", value, target.type));
}

Value Expressions::action(int depth) {
  const int kind = dice_.below(8);
  if (kind <= 1) {
    const Value target = place(depth - 1, true, true);
    const bool can_step = target.type.bits > 1 && (target.type.bits < 32 || !target.type.is_signed);
    const char* form = dice_.pick(std::array{"(++{})", "(--{})", "({}++)", "({}--)"});
    if (can_step) return cast(target.type, {fmt::format(fmt::runtime(form), target.text)});
  } else if (kind == 2) {
    const Value target = place(depth - 1, false);
    return {fmt::format("exchange<{}>({}, {})", target.type.name(), target.text, pure(depth - 1).text),
            target.type};
  } else if (kind == 3 && scope_.has_hash) {
    const char* form = dice_.pick(std::array{"Tracer(hash, {}).add({})", "Tracer(hash, {}).next().add({})"});
    const int mark = dice_.below(100);
    return {fmt::format(fmt::runtime(form), mark, any(depth - 1, true).text), {32, false}};
  } else if (kind == 4) {
    return call(depth, true);
  }
  return update(depth);
}

}  // namespace crosswarp::property

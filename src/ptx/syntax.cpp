#include "ptx/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <string_view>
#include <utility>

#include "ptx/refusal.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx::syntax {
namespace {

using Kind = Token::Kind;

constexpr int deepest_expression = 64;
constexpr const char* join_statements = "join the asm statements that share a scope into one";

template <class T, class... Base>
T convert(std::string_view digits, std::string_view whole, Base... base) {
  T value{};
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base...);
  if (error != std::errc() || end != digits.data() + digits.size()) {
    throw Refusal(fmt::format("'{}' is not a PTX number", whole));
  }
  return value;
}

Number read_number(std::string_view spelling) {
  const std::string lower = to_lower(spelling);
  std::string_view text = lower;
  if (text.ends_with('u')) text.remove_suffix(1);
  const auto digits = [&](std::size_t start, int base) {
    return convert<std::uint64_t>(text.substr(start), spelling, base);
  };
  if (text.starts_with("0x")) return {.bits = digits(2, 16), .is_hexadecimal = true};
  if (text.starts_with("0b")) return {.bits = digits(2, 2), .is_hexadecimal = true};
  if (text.starts_with("0f") && text.size() == 10) return {Number::Kind::single_precision, digits(2, 16)};
  if (text.starts_with("0d") && text.size() == 18) return {Number::Kind::double_precision, digits(2, 16)};
  if (text.find_first_of(".e") != std::string_view::npos) {
    return {Number::Kind::double_precision, std::bit_cast<std::uint64_t>(convert<double>(text, spelling))};
  }
  return {.bits = digits(0, text.starts_with('0') ? 8 : 10)};
}

Number negative(Number number) {
  if (number.kind == Number::Kind::integer) return {.bits = 0 - number.bits};
  number.bits ^= std::uint64_t{1} << (number.kind == Number::Kind::single_precision ? 31 : 63);
  return number;
}

std::uint64_t integer_of(const Number& number) {
  if (number.kind != Number::Kind::integer) throw Refusal("a floating-point constant stands for an integer");
  return number.bits;
}

/// From 1, for the loosest; 0 if the token is no binary operator.
int precedence(const Token& token) {
  constexpr auto levels = std::to_array<std::pair<std::string_view, int>>(
      {{"|", 1}, {"^", 2}, {"&", 3}, {"<<", 4}, {">>", 4}, {"+", 5}, {"-", 5}, {"*", 6}, {"/", 6}});
  for (const auto& [text, level] : levels) {
    if (token.text == text) return level;
  }
  return 0;
}

std::uint64_t apply(std::string_view op, std::uint64_t a, std::uint64_t b) {
  if (op == "|") return a | b;
  if (op == "^") return a ^ b;
  if (op == "&") return a & b;
  if (op == "+") return a + b;
  if (op == "-") return a - b;
  if (op == "*") return a * b;
  if (op == "<<" && b < 64) return a << b;
  // With the top bit set, the rest would depend on signedness, which numbers do not keep.
  const bool is_natural = (a | b) >> 63 == 0;
  if (op == ">>" && is_natural && b < 64) return a >> b;
  if (op == "/" && is_natural && b != 0) return a / b;
  throw Refusal(fmt::format("the operands of '{}' in a PTX constant are out of range", op));
}

class Reader {
 public:
  explicit Reader(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  Block read() && {
    block_.scopes.emplace_back();
    while (peek().kind != Kind::end) read_item();
    if (scope_ != 0)
      throw Refusal("a PTX scope is still open at the end of the asm statement", join_statements);
    return std::move(block_);
  }

 private:
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(position_ + ahead, tokens_.size() - 1)];
  }

  bool accept(std::string_view punctuation) {
    if (peek().kind != Kind::punctuation || peek().text != punctuation) return false;
    ++position_;
    return true;
  }

  [[noreturn]] void unexpected(std::string_view wanted) const {
    const std::string found = peek().kind == Kind::end ? "the end" : fmt::format("'{}'", peek().text);
    const std::string place =
        current_.empty() ? "the PTX" : fmt::format("the PTX instruction '{}'", current_);
    throw Refusal(fmt::format("cannot read {}: expected {}, found {}", place, wanted, found));
  }

  void expect(std::string_view punctuation) {
    if (!accept(punctuation)) unexpected(fmt::format("'{}'", punctuation));
  }

  const Token& take(Kind kind, std::string_view wanted) {
    if (peek().kind != kind) unexpected(wanted);
    return tokens_[position_++];
  }

  void read_item() {
    current_.clear();
    if (accept(";")) return;
    if (accept("{")) {
      block_.scopes.push_back({.parent = scope_});
      scope_ = block_.scopes.size() - 1;
    } else if (accept("}")) {
      if (scope_ == 0) throw Refusal("the asm statement closes a PTX scope of another", join_statements);
      scope_ = *block_.scopes[scope_].parent;
    } else if (peek().kind == Kind::modifier) {
      read_directive();
    } else {
      block_.instructions.push_back(read_instruction());
    }
  }

  void read_directive() {
    const std::string& directive = take(Kind::modifier, "a directive").text;
    if (directive == "pragma") {  // Advice to the optimiser, such as "nounroll".
      while (!accept(";")) take(Kind::punctuation, "a string");
      return;
    }
    if (directive != "reg") throw Refusal(fmt::format("the PTX directive '.{}' is not supported", directive));
    const std::string& type = take(Kind::modifier, "a type").text;
    if (peek().kind == Kind::modifier) throw Refusal(fmt::format("'.reg .{}' is not supported", type));
    do {
      Declaration declaration{type, take(Kind::name, "a register's name").text};
      if (accept("<")) {
        declaration.count = integer_of(read_number(take(Kind::number, "a count").text));
        expect(">");
      }
      block_.scopes[scope_].registers.push_back(std::move(declaration));
    } while (accept(","));
    expect(";");
  }

  Instruction read_instruction() {
    Instruction instruction{.scope = scope_};
    if (accept("@")) instruction.guard = read_term();
    instruction.opcode = take(Kind::name, "an instruction").text;
    instruction.is_label = !instruction.guard && accept(":");
    if (instruction.is_label) return instruction;
    while (peek().kind == Kind::modifier) instruction.modifiers.push_back(tokens_[position_++].text);
    current_ = instruction.spelling();
    if (accept(";")) return instruction;
    do {
      instruction.arguments.push_back(read_argument());
    } while (accept(","));
    expect(";");
    return instruction;
  }

  Argument read_argument() {
    if (accept("[")) return read_address();
    if (accept("{")) {
      Argument vector{Argument::Shape::vector};
      do {
        vector.terms.push_back(read_term());
      } while (accept(","));
      expect("}");
      return vector;
    }
    const Term first = read_term();
    if (accept("|")) return {Argument::Shape::pair, {first, read_term()}};
    return {Argument::Shape::single, {first}};
  }

  Argument read_address() {
    Argument address{Argument::Shape::address, {read_term()}};
    while (!accept("]")) {
      if (peek().text != "-") expect("+");
      address.terms.push_back(read_term());
    }
    return address;
  }

  Term read_term() {
    Term term{.negated = accept("!")};
    if (peek().kind == Kind::name || peek().kind == Kind::operand) {
      term.token = tokens_[position_++];
      if (peek().kind == Kind::modifier) term.selector = tokens_[position_++].text;
    } else {
      term.number = read_expression(1, 0);
    }
    return term;
  }

  Number read_expression(int loosest, int depth) {
    Number left = read_unary(depth);
    // An asm operand ends the constant: in [%0 + 4 + %1] it is another term of the address.
    while (precedence(peek()) >= loosest && peek(1).kind != Kind::operand) {
      const Token& op = tokens_[position_++];
      const Number right = read_expression(precedence(op) + 1, depth + 1);
      left.bits = apply(op.text, integer_of(left), integer_of(right));
    }
    return left;
  }

  Number read_unary(int depth) {
    if (depth > deepest_expression) throw Refusal("a PTX constant is nested too deeply");
    if (accept("+")) return read_unary(depth + 1);
    if (accept("-")) return negative(read_unary(depth + 1));
    if (accept("~")) return {.bits = ~integer_of(read_unary(depth + 1)), .is_hexadecimal = true};
    if (!accept("(")) return read_number(take(Kind::number, "an operand").text);
    const Number inner = read_expression(1, depth + 1);
    expect(")");
    return inner;
  }

  std::vector<Token> tokens_;
  std::size_t position_ = 0;
  Block block_;
  std::size_t scope_ = 0;
  std::string current_;  ///< The instruction being read, for messages.
};

}  // namespace

std::string Instruction::spelling() const {
  std::string text = opcode;
  for (const std::string& modifier : modifiers) text += "." + modifier;
  return text;
}

Block read_block(const AsmStatement& statement) { return Reader(tokenize(statement)).read(); }

}  // namespace crosswarp::ptx::syntax

#include "ptx/lexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <string_view>

#include "ptx/refusal.hpp"
#include "support/text.hpp"

namespace crosswarp::ptx {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$'; }
bool is_word(char c) { return is_letter(c) || is_digit(c); }

class Lexer {
 public:
  explicit Lexer(const AsmStatement& statement) : statement_(statement), rest_(statement.text) {}

  Token next() {
    skip_blanks();
    if (rest_.empty()) return {};
    const char first = rest_.front();
    if (is_digit(first) || (first == '.' && is_digit(at(1)))) return number();
    if (first == '%') return after_percent();
    if (is_letter(first)) return name("");
    if (accept(".")) return modifier();
    if (rest_.starts_with("<<") || rest_.starts_with(">>")) return {Token::Kind::punctuation, take(2)};
    if (contains("{}[](),;:@!|&^~+-*/<>", rest_.substr(0, 1))) return {Token::Kind::punctuation, take(1)};
    if (first == '"') return quoted();
    throw Refusal(fmt::format("the character {:?} has no meaning in PTX", first));
  }

 private:
  [[nodiscard]] char at(std::size_t index) const { return index < rest_.size() ? rest_[index] : '\0'; }

  std::string take(std::size_t count) {
    std::string taken(rest_.substr(0, count));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string take_while(bool (*belongs)(char)) {
    return take(std::ranges::find_if_not(rest_, belongs) - rest_.begin());
  }

  std::string take_up_to(std::string_view closer) {
    std::string taken = take(rest_.find(closer));
    if (!accept(closer)) throw Refusal(fmt::format("the PTX lacks a closing '{}'", closer));
    return taken;
  }

  bool accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  void skip_blanks() {
    for (;;) {
      take_while([](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
      if (accept("//")) {
        take(rest_.find('\n'));
      } else if (accept("/*")) {
        take_up_to("*/");
      } else {
        return;
      }
    }
  }

  Token quoted() {
    accept("\"");
    return {Token::Kind::punctuation, '"' + take_up_to("\"") + '"'};
  }

  Token number() {
    std::string text = take_while([](char c) { return is_word(c) || c == '.'; });
    const bool awaits_exponent = (text.back() == 'e' || text.back() == 'E') &&
                                 text.find_first_not_of("0123456789.") == text.size() - 1;
    if (awaits_exponent && (at(0) == '+' || at(0) == '-')) {
      text += take(1);
      text += take_while(is_digit);
    }
    return {Token::Kind::number, text};
  }

  Token name(std::string text) {
    // %= makes a label unique, which every label of a translated statement is anyway.
    do {
      text += take_while(is_word);
    } while (accept("%="));
    return {Token::Kind::name, text};
  }

  Token modifier() {
    std::string text = take_while(is_word);
    while (accept("::")) text += "::" + take_while(is_word);
    return {Token::Kind::modifier, text};
  }

  Token after_percent() {
    accept("%");
    if (!statement_.extended || accept("%")) return name("%");
    const std::vector<Operand>& operands = statement_.operands;
    std::string text;
    std::size_t index = operands.size();
    if (accept("[")) {
      const std::string wanted = take_up_to("]");
      if (!wanted.empty()) index = std::ranges::find(operands, wanted, &Operand::name) - operands.begin();
      text = "%[" + wanted + "]";
    } else if (is_digit(at(0))) {
      const std::string digits = take_while(is_digit);
      std::from_chars(digits.data(), digits.data() + digits.size(), index);
      text = "%" + digits;
    } else {
      return name("%");  // nvcc lets a register's name pass with a single %.
    }
    if (index >= operands.size()) throw Refusal(fmt::format("the asm statement has no operand {}", text));
    return {Token::Kind::operand, text, index};
  }

  const AsmStatement& statement_;
  std::string_view rest_;
};

}  // namespace

std::vector<Token> tokenize(const AsmStatement& statement) {
  Lexer lexer(statement);
  std::vector<Token> tokens;
  do {
    tokens.push_back(lexer.next());
  } while (tokens.back().kind != Token::Kind::end);
  return tokens;
}

}  // namespace crosswarp::ptx

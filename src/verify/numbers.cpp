#include "verify/numbers.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <string>
#include <vector>

#include "support/text.hpp"

namespace crosswarp::verify {
namespace {

// Decimal numbers are not exact in binary, which must not decide a difference of just the tolerance.
constexpr long double slack = 1 + 1e-6L;

struct Number {
  std::string_view text;
  long double value = 0;
  bool is_integer = false;
  long double last_digit = 0;  ///< What it is worth, before the exponent; 0 if the number has no fraction.
  long double scale = 1;       ///< What the exponent multiplies by.
};

/// A line as its numbers, and the texts before, between and after them.
struct Fields {
  std::vector<std::string_view> texts;
  std::vector<Number> numbers;
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_word_part(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }
char character_at(std::string_view text, size_t index) { return index < text.size() ? text[index] : '\0'; }

size_t skip_digits(std::string_view text, size_t index) {
  while (is_digit(character_at(text, index))) ++index;
  return index;
}

// The end of "e+12". C and C++ always print the sign, and without it 1e5 may be part of a hash.
size_t skip_exponent(std::string_view text, size_t index, bool needs_sign) {
  if (character_at(text, index) != 'e' && character_at(text, index) != 'E') return index;
  const bool has_sign = character_at(text, index + 1) == '+' || character_at(text, index + 1) == '-';
  const size_t digits = index + 1 + (has_sign ? 1 : 0);
  const size_t end = skip_digits(text, digits);
  return end > digits && end - digits <= 3 && (has_sign || !needs_sign) ? end : index;
}

// NaN and infinity in any spelling, and hexadecimal floats.
std::optional<Number> read_special(std::string_view text, size_t start) {
  if (!is_word_part(character_at(text, start))) return std::nullopt;
  size_t end = start;
  while (is_word_part(character_at(text, end)) || character_at(text, end) == '.') ++end;
  const std::string word = to_lower(text.substr(start, end - start));
  const std::string_view name = std::string_view(word).substr(0, word.find('.'));
  if (name == "nan" || name == "inf" || name == "infinity") {
    end = start + name.size();
  } else if (word.starts_with("0x") && word.ends_with('p') && is_digit(character_at(text, end + 1))) {
    end = skip_digits(text, end + 1);
  } else {
    return std::nullopt;
  }
  const std::string_view whole = text.substr(0, end);
  return Number{whole, std::strtold(std::string(whole).c_str(), nullptr)};
}

// The number that the text starts with.
std::optional<Number> read_number(std::string_view text) {
  const size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  if (std::optional<Number> special = read_special(text, start)) return special;
  const size_t point = skip_digits(text, start);
  if (point == start) return std::nullopt;
  const bool has_fraction = character_at(text, point) == '.' && is_digit(character_at(text, point + 1));
  const size_t exponent = has_fraction ? skip_digits(text, point + 1) : point;
  const size_t end = skip_exponent(text, exponent, !has_fraction);
  const bool is_version = character_at(text, end) == '.' && is_digit(character_at(text, end + 1));
  if (is_version || (!has_fraction && is_word_part(character_at(text, end)))) return std::nullopt;

  const std::string whole(text.substr(0, end));
  Number number{text.substr(0, end), std::strtold(whole.c_str(), nullptr), end == point};
  if (has_fraction) number.last_digit = std::pow(10.0L, -static_cast<long double>(exponent - point - 1));
  if (end > exponent) number.scale = std::strtold(("1" + whole.substr(exponent)).c_str(), nullptr);
  return number;
}

Fields fields_of(std::string_view line) {
  Fields fields;
  size_t text_start = 0;
  for (size_t at = 0; at < line.size();) {
    const bool is_inside_word =
        at > 0 && line[at] != '-' &&
        (is_word_part(line[at - 1]) || (at > 1 && line[at - 1] == '.' && is_word_part(line[at - 2])));
    const std::optional<Number> number = is_inside_word ? std::nullopt : read_number(line.substr(at));
    if (!number) {
      ++at;
      continue;
    }
    fields.texts.push_back(trim(line.substr(text_start, at - text_start)));
    fields.numbers.push_back(*number);
    text_start = at += number->text.size();
  }
  fields.texts.push_back(trim(line.substr(text_start)));
  return fields;
}

// What the last digit is worth, if that is all by which the numbers differ.
std::optional<long double> one_step_apart(const Number& a, const Number& b) {
  const long double step = std::min(a.last_digit * a.scale, b.last_digit * b.scale);
  return std::abs(a.value - b.value) <= step * slack ? std::optional(step) : std::nullopt;
}

bool is_same_number(const Number& a, const Number& b, const Tolerance& tolerance) {
  if (a.text == b.text) return true;
  if (a.is_integer && b.is_integer) return a.value == 0 && b.value == 0;
  if (std::isnan(a.value) || std::isnan(b.value)) return std::isnan(a.value) && std::isnan(b.value);
  if (std::isinf(a.value) || std::isinf(b.value)) return a.value == b.value;
  const long double largest = std::max(std::abs(a.value), std::abs(b.value));
  if (std::abs(a.value - b.value) <= (tolerance.absolute + tolerance.relative * largest) * slack) return true;
  // %f prints a small number to fewer digits than the tolerance asks for.
  return std::min(a.last_digit, b.last_digit) <= tolerance.relative * slack && one_step_apart(a, b);
}

// Whether the lines are alike but for some numbers, each pair of which passes the test.
template <class Test>
bool differ_in_numbers(std::string_view expected, std::string_view actual, Test test) {
  const Fields a = fields_of(expected);
  const Fields b = fields_of(actual);
  return a.texts == b.texts && !std::ranges::equal(a.numbers, b.numbers, {}, &Number::text, &Number::text) &&
         std::ranges::equal(a.numbers, b.numbers, test);
}

}  // namespace

bool is_same_line(std::string_view expected, std::string_view actual, const Tolerance& tolerance) {
  return expected == actual || differ_in_numbers(expected, actual, [&](const Number& a, const Number& b) {
           return is_same_number(a, b, tolerance);
         });
}

std::optional<double> rounding_step(std::string_view expected, std::string_view actual,
                                    const Tolerance& tolerance) {
  long double largest = 0;
  const bool is_rounding = differ_in_numbers(expected, actual, [&](const Number& a, const Number& b) {
    if (is_same_number(a, b, tolerance)) return true;
    const long double step = one_step_apart(a, b).value_or(0);
    largest = std::max(largest, step);
    return step > 0;
  });
  return is_rounding && largest > 0 ? std::optional(static_cast<double>(largest)) : std::nullopt;
}

}  // namespace crosswarp::verify

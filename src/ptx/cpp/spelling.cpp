#include "ptx/cpp/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>
#include <map>

#include "support/text.hpp"

namespace crosswarp::ptx::cpp {
namespace {

/// The names are long because they may land in a #define, whose parameters could well be `rz` or `hi`.
std::string_view mode_name(const std::string& mode) {
  static const std::map<std::string_view, std::string_view> names = {
      {"rn", ""},
      {"rz", "round_toward_zero"},
      {"rm", "round_downward"},
      {"rp", "round_upward"},
      {"rna", "round_ties_away"},
      {"rni", "integer_nearest"},
      {"rzi", "integer_toward_zero"},
      {"rmi", "integer_downward"},
      {"rpi", "integer_upward"},
      {"ftz", "flush_subnormals"},
      {"sat", "saturated"},
      {"satfinite", "saturated_finite"},
      {"relu", "rectified"},
      {"NaN", "propagate_nan"},
      {"eq", "is_eq"},
      {"ne", "is_ne"},
      {"lt", "is_lt"},
      {"le", "is_le"},
      {"gt", "is_gt"},
      {"ge", "is_ge"},
      {"lo", "is_lt"},
      {"ls", "is_le"},
      {"hi", "is_gt"},
      {"hs", "is_ge"},
      {"equ", "is_equ"},
      {"neu", "is_neu"},
      {"ltu", "is_ltu"},
      {"leu", "is_leu"},
      {"gtu", "is_gtu"},
      {"geu", "is_geu"},
      {"num", "is_ordered"},
      {"nan", "is_unordered"},
      {"and", "then_and"},
      {"or", "then_or"},
      {"xor", "then_xor"},
      {"add", "then_add"},
      {"min", "then_min"},
      {"max", "then_max"},
      {"clamp", ""},
      {"wrap", "wrap_shift"},
      {"signed_d", "signed_result"},
      {"signed_a", "signed_first"},
      {"signed_b", "signed_second"},
      {"relaxed", "order_relaxed"},
      {"acquire", "order_acquire"},
      {"release", "order_release"},
      {"acq_rel", "order_acq_rel"},
      {"volatile", "volatile_access"},
      {"cv", "volatile_access"},
      {"wt", "volatile_access"},
      {"cg", "order_relaxed"},
      {"cta", "block_scope"},
      {"cluster", ""},
      {"gpu", ""},
      {"gl", ""},
      {"sys", "system_scope"},
      {"trans", "transposed_matrix"},
  };
  return names.at(mode);
}

template <class Float>
std::string float_literal(Float value, std::string_view suffix) {
  std::string text = fmt::format("{}", value);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return text + std::string(suffix);
}

bool is_word(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// The length of the string or character literal at the start of the text.
std::size_t quoted_length(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front()) end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

/// Whether any of the characters stands outside all brackets, or might.
bool has_outermost(std::string_view expression, std::string_view characters) {
  int depth = 0;
  for (const char c : expression) {
    if (c == '"' || c == '\'') return expression.find_first_of(characters) != std::string_view::npos;
    if (c == '(' || c == '[' || c == '{') ++depth;
    if (c == ')' || c == ']' || c == '}') --depth;
    if (depth == 0 && characters.find(c) != std::string_view::npos) return true;
  }
  return false;
}

bool starts_with_cast(std::string_view expression) {
  if (!expression.starts_with('(')) return false;
  std::size_t end = 1;
  for (int depth = 1; depth > 0 && end < expression.size(); ++end) {
    if (expression[end] == '(') ++depth;
    if (expression[end] == ')') --depth;
  }
  const std::string_view rest = trim(expression.substr(end));
  return !rest.empty() && (is_word(rest.front()) || rest.front() == '(' || rest.front() == ':');
}

}  // namespace

std::string runtime_name(std::string_view name) { return fmt::format("crosswarp::ptx::{}", name); }

std::string function_name(const Operation& operation) {
  std::string name = runtime_name(operation.name);
  for (const Type& type : operation.types) name += fmt::format("_{}", type.name);
  return name;
}

std::string mode_argument(const std::vector<std::string>& modes) {
  std::vector<std::string> names;
  for (const std::string& mode : modes) {
    if (const std::string_view name = mode_name(mode); !name.empty()) names.push_back(runtime_name(name));
  }
  return fmt::format("{}", fmt::join(names, " | "));
}

std::string literal(const Value& value) {
  const Type& type = value.type;
  if (type.kind == Type::Kind::predicate) return value.bits != 0 ? "true" : "false";
  const auto as_float = std::bit_cast<float>(static_cast<std::uint32_t>(value.bits));
  const auto as_double = std::bit_cast<double>(value.bits);
  if (type.name == "f32" && std::isfinite(as_float)) return float_literal(as_float, "f");
  if (type.name == "f64" && std::isfinite(as_double)) return float_literal(as_double, "");
  // The runtime takes any other constant by its bits, so its C++ type only has to hold them.
  const unsigned unused = 64 - type.width;
  const std::int64_t extended = static_cast<std::int64_t>(value.bits << unused) >> unused;
  if (!value.is_hexadecimal && extended != INT64_MIN) return std::to_string(extended);
  return fmt::format("{:#x}", value.bits);
}

std::string single_line(std::string_view expression) {
  const std::string spliced = replace_all(replace_all(expression, "\\\r\n", ""), "\\\n", "");
  std::string line;
  for (std::string_view rest = spliced; !rest.empty();) {
    std::size_t length = 1;
    const bool is_separator = rest.front() == '\'' && !line.empty() && is_word(line.back());  // 1'000
    if ((rest.front() == '"' || rest.front() == '\'') && !is_separator) {
      length = quoted_length(rest);
      line += rest.substr(0, length);
    } else if (rest.starts_with("//") || rest.starts_with("/*") || trim(rest.substr(0, 1)).empty()) {
      if (rest.starts_with("//")) length = rest.find('\n');
      if (rest.starts_with("/*")) length = std::min(rest.find("*/", 2), rest.size()) + 2;
      if (!line.ends_with(' ')) line += ' ';
    } else {
      line += rest.front();
    }
    rest.remove_prefix(std::min(length, rest.size()));
  }
  return std::string(trim(line));
}

bool modifies_variable(std::string_view expression) {
  std::string text = replace_all(replace_all(expression, "<<", "*"), ">>", "*");
  for (const char* comparison : {"==", "!=", "<=", ">="}) text = replace_all(text, comparison, "<");
  return contains(text, "=") || contains(text, "++") || contains(text, "--");
}

bool is_repeatable(std::string_view expression) {
  return expression.find_first_of("({") == std::string_view::npos && !modifies_variable(expression);
}

std::string as_argument(const std::string& expression) {
  return has_outermost(expression, ",") ? "(" + expression + ")" : expression;
}

std::string as_target(const std::string& expression) {
  return has_outermost(expression, "?") ? "(" + expression + ")" : expression;
}

std::pair<std::string, std::string> split_member(const std::string& expression) {
  const std::size_t name =
      std::find_if_not(expression.rbegin(), expression.rend(), is_word).base() - expression.begin();
  const std::string_view before = std::string_view(expression).substr(0, name);
  const std::size_t access = before.ends_with("->") ? 2 : before.ends_with('.') ? 1 : 0;
  const std::string object(before.substr(0, name - access));
  // In *a.b and (T&)a.b, the member is not what the expression names.
  const bool has_prefix =
      has_outermost(replace_all(object, "->", "."), "*&+-,?=") || starts_with_cast(object);
  if (access == 0 || has_prefix) return {expression, ""};
  return {object, expression.substr(object.size())};
}

}  // namespace crosswarp::ptx::cpp

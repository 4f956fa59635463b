#include "emit/rust/formats.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ir/make.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::rust {
namespace {

struct Conversion {
  std::string_view flags;
  std::string_view width;
  std::optional<std::string_view> precision;
  std::string_view length;
  char kind = 0;

  [[nodiscard]] bool has(char flag) const { return flags.find(flag) != std::string_view::npos; }
};

std::string_view take_any(std::string_view& text, std::string_view characters, size_t most = 4) {
  const std::string_view taken = text.substr(0, std::min(text.find_first_not_of(characters), most));
  text.remove_prefix(taken.size());
  return taken;
}

/// Reads what follows a `%`. Anything that Rust lacks leaves an unknown kind.
Conversion take_conversion(std::string_view& text) {
  constexpr std::string_view digits = "0123456789";
  Conversion conversion{take_any(text, "-+0"), take_any(text, digits)};
  if (!take_any(text, ".", 1).empty()) conversion.precision = take_any(text, digits);
  conversion.length = take_any(text, "lz", 2);
  if (const std::string_view kind = take_any(text, "diuxXofs", 1); !kind.empty()) conversion.kind = kind[0];
  return conversion;
}

/// The argument as the conversion reads it, without a promotion that keeps its value.
std::optional<ir::Expr> argument_for(const Conversion& conversion, const ir::Expr& given) {
  const ir::Expr& bare = given.op == ir::Op::convert ? given.operands[0] : given;
  if (conversion.kind == 's') {
    const bool is_string = given.type == ir::Type::pointer_to(ir::Type::integer(8, true));
    return is_string && conversion.length.empty() && !conversion.precision && !conversion.has('0') &&
                   !conversion.has('+')
               ? std::optional(given)
               : std::nullopt;
  }
  // C pads an infinity with spaces, never with zeros.
  if (conversion.kind == 'f')
    return given.type == ir::f64() && !conversion.has('0')
               ? std::optional(bare.type.is_floating() ? bare : given)
               : std::nullopt;
  const bool is_signed = conversion.kind == 'd' || conversion.kind == 'i';
  const unsigned bits = conversion.length.empty() ? 32 : 64;
  if (!given.type.is_integer() || given.type.bits() != bits || conversion.precision ||
      (conversion.has('+') && !is_signed))
    return std::nullopt;
  const bool is_kept =
      bare.type.is_integer() && bare.type.bits() < bits && (is_signed || !bare.type.is_signed());
  return is_kept ? bare : ir::make::convert(given, ir::Type::integer(bits, is_signed));
}

std::string placeholder_for(const Conversion& conversion) {
  std::string options;
  if (!conversion.width.empty()) options = conversion.has('-') ? "<" : conversion.kind == 's' ? ">" : "";
  if (conversion.has('+')) options += '+';
  if (conversion.has('0') && !conversion.has('-') && !conversion.width.empty()) options += '0';
  options += conversion.width;
  if (conversion.kind == 'f')
    options += fmt::format(".{}", std::stoi('0' + std::string(conversion.precision.value_or("6"))));
  if (contains("xXo", {&conversion.kind, 1})) options += conversion.kind;
  return options.empty() ? "{}" : "{:" + options + '}';
}

std::string with_braces_doubled(std::string_view text) {
  return replace_all(replace_all(text, "{", "{{"), "}", "}}");
}

}  // namespace

bool is_ascii_text(const ir::Expr& node) {
  return node.op == ir::Op::string &&
         std::ranges::all_of(node.text, [](unsigned char byte) { return byte > 0 && byte < 0x80; });
}

std::optional<Format> translate_format(std::span<const ir::Expr> arguments) {
  if (arguments.empty() || !is_ascii_text(arguments[0])) return std::nullopt;
  std::string_view rest = arguments[0].text;
  size_t next = 1;
  Format format;
  while (!rest.empty()) {
    const std::string_view plain = rest.substr(0, rest.starts_with("%%") ? 1 : rest.find('%'));
    format.text += with_braces_doubled(plain);
    rest.remove_prefix(plain == "%" ? 2 : std::max<size_t>(plain.size(), 1));
    if (!plain.empty()) continue;
    const Conversion conversion = take_conversion(rest);
    if (conversion.kind == 0 || next == arguments.size()) return std::nullopt;
    std::optional<ir::Expr> argument = argument_for(conversion, arguments[next++]);
    if (!argument) return std::nullopt;
    if (is_ascii_text(*argument) && conversion.width.empty()) {
      format.text += with_braces_doubled(argument->text);
    } else {
      format.text += placeholder_for(conversion);
      format.arguments.push_back(std::move(*argument));
    }
  }
  return next == arguments.size() ? std::optional(std::move(format)) : std::nullopt;
}

}  // namespace crosswarp::emit::rust

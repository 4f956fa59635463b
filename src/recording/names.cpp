#include "recording/names.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "support/text.hpp"

namespace crosswarp::recording {
namespace {

/// Where device code is linked, nvcc calls what is static `__nv_static_LENGTH_MODULE_NAME`.
std::string_view without_module(std::string_view name) {
  constexpr std::string_view prefix = "__nv_static_";
  if (!name.starts_with(prefix)) return name;
  std::uint16_t length = 0;
  const char* end = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), length).ptr;
  return name.substr(std::min<size_t>(end - name.data() + length + 2, name.size()));
}

std::string demangled(std::string_view name) {
  name = without_module(name);
  if (!name.starts_with("_Z")) return std::string(name);
  // Clang adds a suffix instead.
  const std::string mangled(name.substr(0, name.find('.')));
  const std::unique_ptr<char, void (*)(void*)> text(
      abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr), std::free);
  return text ? text.get() : mangled;
}

/// If the text ends in a pair of these brackets, takes that off and returns what was inside.
std::string_view take_group(std::string_view& text, char open, char close) {
  if (!text.ends_with(close)) return {};
  int depth = 0;
  for (size_t at = text.size(); at-- > 0;) {
    depth += static_cast<int>(text[at] == close) - static_cast<int>(text[at] == open);
    if (depth > 0) continue;
    const std::string_view inside = text.substr(at + 1, text.size() - at - 2);
    text = text.substr(0, at);
    return inside;
  }
  return {};
}

bool is_in_identifier(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
}

}  // namespace

Name parse_name(std::string_view recorded) {
  const std::string whole = demangled(recorded);
  std::string_view text = whole;
  Name name;
  name.parameters = split_parameters(take_group(text, '(', ')'));
  if (text.starts_with("void ")) text.remove_prefix(5);
  name.full = text;
  take_group(text, '<', '>');
  name.base.assign(std::find_if_not(text.rbegin(), text.rend(), is_in_identifier).base(), text.end());
  return name;
}

std::vector<std::string> split_parameters(std::string_view list) {
  if (list.empty()) return {};
  std::vector<std::string> parameters(1);
  int depth = 0;
  for (const char letter : list) {
    if (contains("(<[{", {&letter, 1})) ++depth;
    if (contains(")>]}", {&letter, 1})) --depth;
    if (letter == ',' && depth == 0) {
      parameters.emplace_back();
    } else if (letter != ' ' || !parameters.back().empty()) {
      parameters.back() += letter;
    }
  }
  return parameters;
}

bool may_be_same(const Name& first, const Name& second) {
  return contains(first.base, second.base) || contains(second.base, first.base);
}

bool is_library_kernel(const Name& name) {
  constexpr std::array<std::string_view, 4> scopes = {"cub::", "thrust::", "hipcub::", "rocprim::"};
  return std::ranges::any_of(scopes, [&](std::string_view scope) { return name.full.starts_with(scope); });
}

}  // namespace crosswarp::recording

#include "project/output/cmake_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "support/text.hpp"

namespace crosswarp::project {
namespace {

constexpr size_t line_length = 100;

bool is_one_of(char c, std::string_view others) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || others.find(c) != std::string_view::npos;
}

std::string quoted(const std::string& argument) {
  if (!argument.empty() && std::ranges::all_of(argument, [](char c) { return is_one_of(c, "_-+./=:,"); })) {
    return argument;
  }
  std::string text;
  for (const char c : argument) {
    if (c == '\\' || c == '"' || c == '$' || c == ';') text += '\\';
    text += c;
  }
  // A generator expression is evaluated after the escapes are gone.
  return '"' + replace_all(text, "\\$<", "$<1:$><") + '"';
}

std::string joined(const std::vector<std::string>& arguments, std::string_view separator) {
  std::string text;
  for (const std::string& argument : arguments) text.append(separator).append(quoted(argument));
  return text;
}

}  // namespace

void CMakeWriter::comment(std::string_view text) { text_ += fmt::format("# {}\n", text); }

void CMakeWriter::command(std::string_view name, const std::vector<std::string>& head,
                          const std::vector<std::string>& items) {
  const std::string start = fmt::format("{}({}", name, trim(joined(head, " ")));
  const std::string one_line = start + joined(items, " ");
  text_ += (one_line.size() < line_length ? one_line : start + joined(items, "\n  ")) + ")\n";
}

void CMakeWriter::command_if_any(std::string_view name, const std::vector<std::string>& head,
                                 const std::vector<std::string>& items) {
  if (!items.empty()) command(name, head, items);
}

std::string cmake_target_name(std::string_view name) {
  constexpr std::array reserved = {
      "",        "all",        "clean",      "help",           "install",       "test",
      "package", "preinstall", "edit_cache", "package_source", "rebuild_cache", "bin"};
  std::string target(name);
  std::ranges::replace_if(target, [](char c) { return !is_one_of(c, "_-+."); }, '_');
  return std::ranges::find(reserved, target) != reserved.end() ? target + "_target" : target;
}

}  // namespace crosswarp::project

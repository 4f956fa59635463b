#include "recording/lookup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "recording/names.hpp"
#include "support/text.hpp"

namespace crosswarp::recording {
namespace {

using ir::Type;

/// A built-in type as the demangler spells it, or a pointer. `void` stands for any other.
Type type_spelled(std::string_view spelling) {
  static const std::map<std::string, Type, std::less<>> built_in = {{"bool", Type::boolean()},
                                                                    {"char", Type::integer(8, true)},
                                                                    {"signed char", Type::integer(8, true)},
                                                                    {"unsigned char", ir::u8()},
                                                                    {"short", Type::integer(16, true)},
                                                                    {"unsigned short", ir::u16()},
                                                                    {"int", ir::i32()},
                                                                    {"unsigned int", ir::u32()},
                                                                    {"long", ir::i64()},
                                                                    {"unsigned long", ir::u64()},
                                                                    {"long long", ir::i64()},
                                                                    {"unsigned long long", ir::u64()},
                                                                    {"__half", Type::floating(16)},
                                                                    {"float", ir::f32()},
                                                                    {"double", ir::f64()}};
  std::string text(spelling);
  for (const char* qualifier : {" const", " volatile", " restrict"}) text = replace_all(text, qualifier, "");
  const size_t end = text.find_last_not_of('*') + 1;
  const auto found = built_in.find(text.substr(0, end));
  Type type = found != built_in.end() ? found->second : Type();
  for (size_t stars = std::min<size_t>(text.size() - end, 8); stars > 0; --stars)
    type = Type::pointer_to(type);
  return type;
}

bool is_spelled(const Type& type, std::string_view spelling) {
  const Type* innermost = &type;
  while (innermost->is_pointer()) innermost = &innermost->element();
  if (!innermost->is_record()) return type == type_spelled(spelling);
  // The record of a template's instance has the arguments in its name, after an underscore.
  const std::string& name = innermost->record().name;
  return contains(spelling, name.substr(0, name.find('_', 2)));
}

int likeness(const Source::Kernel& kernel, const Name& name, const Launch& launch) {
  const auto bare = [](std::string_view text) {
    return replace_all(replace_all(text, "(anonymous namespace)::", ""), " ", "");
  };
  int score = kernel.variables && bare(kernel.instance) == bare(name.full) ? 1 : 0;
  if (kernel.parameters.size() != launch.arguments.size()) score -= 1000;
  for (size_t i = 0; i < std::min(kernel.parameters.size(), launch.arguments.size()); ++i) {
    const Type& type = kernel.parameters[i].type;
    if (type.is_void()) continue;
    score += type.size() == launch.arguments[i].size() ? 2 : -2;
    if (i < name.parameters.size() && is_spelled(type, name.parameters[i])) score += 4;
  }
  return score;
}

size_t common_ending(const std::filesystem::path& first, const std::filesystem::path& second) {
  const std::vector<std::filesystem::path> left(first.begin(), first.end());
  const std::vector<std::filesystem::path> right(second.begin(), second.end());
  return std::mismatch(left.rbegin(), left.rend(), right.rbegin(), right.rend()).first - left.rbegin();
}

/// The port keeps most lines as they are. So this counts from the nearest such line at or above the given
/// one.
unsigned line_in_source(const Source::File& file, size_t port_line) {
  const std::vector<std::string_view> source = split(file.text, '\n');
  const std::vector<std::string_view> port = split(file.hip_text, '\n');
  if (port_line > port.size()) return 0;
  for (size_t anchor = port_line; anchor > 0; --anchor) {
    const std::string_view text = port[anchor - 1];
    if (trim(text).empty() || std::ranges::count(source, text) != std::ranges::count(port, text)) continue;
    auto earlier = std::count(port.begin(), port.begin() + static_cast<std::ptrdiff_t>(anchor - 1), text);
    const auto same = std::ranges::find_if(source, [&](auto line) { return line == text && earlier-- == 0; });
    return static_cast<unsigned>(same - source.begin() + 1 + port_line - anchor);
  }
  return 0;
}

}  // namespace

Source::Kernel find_kernel(const Source& source, const Launch& launch) {
  const Name name = parse_name(launch.kernel);
  const Source::Kernel* best = nullptr;
  for (const Source::Kernel& kernel : source.kernels) {
    if (kernel.name != name.base) continue;
    if (best == nullptr || likeness(kernel, name, launch) > likeness(*best, name, launch)) best = &kernel;
  }
  Source::Kernel found = best != nullptr ? *best : Source::Kernel{.name = name.base};
  found.instance = name.full;
  found.parameters.resize(launch.arguments.size());
  for (size_t i = 0; i < found.parameters.size(); ++i) {
    auto& [parameter, type] = found.parameters[i];
    if (parameter.empty()) parameter = fmt::format("#{}", i + 1);
    if (type.is_void() && i < name.parameters.size()) type = type_spelled(name.parameters[i]);
    if (!type.is_void() && type.size() != launch.arguments[i].size()) type = {};
  }
  return found;
}

Place find_site(const Source& source, const Source::Kernel& kernel, const Launch& launch,
                std::string_view platform) {
  const bool is_port = platform == "HIP";
  const auto score = [&](const Source::File& file) {
    return common_ending(is_port ? file.hip_path : file.path, launch.file);
  };
  const auto file = std::ranges::max_element(source.files, {}, score);
  if (file != source.files.end() && score(*file) > 0) {
    const unsigned line = is_port ? line_in_source(*file, launch.line) : static_cast<unsigned>(launch.line);
    if (line != 0) return {file->path, line};
  }
  return kernel.launches.size() == 1 ? kernel.launches.front() : Place();
}

}  // namespace crosswarp::recording

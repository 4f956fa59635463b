#include "report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::report {
namespace {

constexpr size_t longest_excerpt = 160;

std::string text_of(const fs::path& file) {
  try {
    return read_file(file);
  } catch (const Error&) {
    return "";  // the diagnostic may be about just that
  }
}

std::string excerpt(std::string_view line, const Diagnostic& diagnostic) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  const size_t column = std::min<size_t>(std::max(diagnostic.column, 1U) - 1, line.size());
  const size_t skipped = column > longest_excerpt ? column - longest_excerpt / 2 : 0;
  std::string lead(line.substr(skipped, column - skipped));
  std::erase_if(lead, [](char c) { return (c & 0xc0) == 0x80; });  // one blank for each UTF-8 character
  std::ranges::replace_if(lead, [](char c) { return c != '\t'; }, ' ');
  return fmt::format("{:5} | {}\n      | {}^\n", diagnostic.line, line.substr(skipped, longest_excerpt),
                     lead);
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

std::string format_diagnostics(const Report& report) {
  std::string out;
  for (const auto& [source, file] : report.files) {
    const bool has_lines =
        std::ranges::any_of(file.diagnostics, [](const Diagnostic& one) { return one.line > 0; });
    const std::string text = has_lines ? text_of(source) : "";
    const std::vector<std::string_view> lines = split(text, '\n');
    for (const Diagnostic& diagnostic : file.diagnostics) {
      out += report.shown(source);
      if (diagnostic.line > 0) out += fmt::format(":{}:{}", diagnostic.line, std::max(diagnostic.column, 1U));
      out += fmt::format(": {}[{}]: {}\n", to_string(diagnostic.severity), to_string(diagnostic.code),
                         diagnostic.message);
      if (diagnostic.line > 0 && diagnostic.line <= lines.size())
        out += excerpt(lines[diagnostic.line - 1], diagnostic);
      if (!diagnostic.help.empty()) out += fmt::format("      = help: {}\n", diagnostic.help);
    }
  }
  return out;
}

std::string format_outputs(const Report& report) {
  std::string out;
  for (const auto& [source, file] : report.files) {
    for (const auto& [target, path] : file.outputs)
      out += fmt::format("{} -> {}\n", report.shown(source), path.string());
  }
  return out;
}

std::string format_summary(const Report& report, bool dry_run) {
  const auto ported =
      std::ranges::count_if(report.files, [](const auto& file) { return !file.second.outputs.empty(); });
  const size_t errors = report.count(Severity::error);
  return fmt::format("{} {} into {}: {}, {}{}\n", dry_run ? "Dry run: would port" : "Ported",
                     counted(ported, "file"), report.output.string(), counted(errors, "error"),
                     counted(report.count(Severity::warning), "warning"),
                     errors > 0 ? ". The port needs a hand where the errors are." : ".");
}

}  // namespace crosswarp::report

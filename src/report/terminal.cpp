#include "report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/source_text.hpp"
#include "support/encoding.hpp"
#include "support/escapes.hpp"

namespace crosswarp::report {
namespace {

constexpr size_t longest_excerpt = 160;

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

size_t start_of_character(std::string_view line, size_t offset) {
  while (offset > 0 && offset < line.size() && continues_character(line[offset])) --offset;
  return offset;
}

std::string excerpt(const SourceText& text, const Diagnostic& diagnostic) {
  const std::string line = text.line(diagnostic.line);
  const size_t column = std::min(text.before(diagnostic).size(), line.size());
  const size_t begin = column > longest_excerpt ? start_of_character(line, column - longest_excerpt / 2) : 0;
  const size_t end = start_of_character(line, begin + longest_excerpt);
  std::string lead = printable(line.substr(begin, column - begin));
  std::erase_if(lead, continues_character);
  std::ranges::replace_if(lead, [](char c) { return c != '\t'; }, ' ');
  return fmt::format("{:5} | {}\n      | {}^\n", diagnostic.line, printable(line.substr(begin, end - begin)),
                     lead);
}

}  // namespace

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_diagnostics(const Report& report) {
  std::string out;
  for (const auto& [source, file] : report.files) {
    if (file.diagnostics.empty()) continue;
    const SourceText text = file.diagnostics.rbegin()->line > 0 ? SourceText::read(source) : SourceText("");
    const std::string name = printable(report.shown(source));
    for (const Diagnostic& diagnostic : file.diagnostics) {
      out += name;
      if (diagnostic.line > 0) out += fmt::format(":{}:{}", diagnostic.line, std::max(diagnostic.column, 1U));
      out += fmt::format(": {}[{}]: {}\n", to_string(diagnostic.severity), to_string(diagnostic.code),
                         printable(to_utf8(diagnostic.message)));
      if (diagnostic.line > 0 && diagnostic.line <= text.line_count()) out += excerpt(text, diagnostic);
      if (!diagnostic.help.empty()) out += fmt::format("      = help: {}\n", printable(diagnostic.help));
    }
  }
  return out;
}

std::string format_outputs(const Report& report) {
  std::string out;
  for (const auto& [source, file] : report.files) {
    for (const auto& [target, path] : file.outputs)
      out += printable(fmt::format("{} -> {}", report.shown(source), path.string())) + '\n';
  }
  return out;
}

std::string format_changes(const Report& report) {
  const FileChanges& changes = report.changes;
  std::string out;
  for (const std::filesystem::path& file : changes.kept) {
    out += fmt::format("Kept {}: the port no longer has it, but it was edited by hand. --force removes it.\n",
                       printable(report.shown(file)));
  }
  if (changes.unchanged == 0 && changes.removed == 0) return out;
  return out + fmt::format("Since the last run: {} written, {} removed, {} unchanged.\n", changes.written,
                           changes.removed, changes.unchanged);
}

std::string format_summary(const Report& report, bool dry_run) {
  const auto ported =
      std::ranges::count_if(report.files, [](const auto& file) { return !file.second.outputs.empty(); });
  const size_t errors = report.count(Severity::error);
  return fmt::format("{} {} into {}: {}, {}{}\n", dry_run ? "Dry run: would port" : "Ported",
                     counted(ported, "file"), printable(report.output.string()), counted(errors, "error"),
                     counted(report.count(Severity::warning), "warning"),
                     errors > 0 ? ". The port needs a hand where the errors are." : ".");
}

}  // namespace crosswarp::report

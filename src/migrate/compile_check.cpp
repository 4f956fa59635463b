#include "migrate/compile_check.hpp"

#include <fmt/format.h>

#include <charconv>

#include "frontend/arguments.hpp"
#include "frontend/quick_check.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate {
namespace {

// Takes ":12" off the end of the text.
unsigned pop_number(std::string_view& text) {
  const size_t colon = text.rfind(':');
  unsigned number = 0;
  if (colon == std::string_view::npos) return 0;
  std::from_chars(text.data() + colon + 1, text.data() + text.size(), number);
  text = text.substr(0, colon);
  return number;
}

// The first error, at the first place in the user's part of the port that it or its notes name.
Diagnostic first_error(const std::string& log, const Port::Check& check, const fs::path& folder,
                       const catalog::Target& target) {
  Diagnostic error{.file = check.source,
                   .code = Code::port_does_not_compile,
                   .help = "mend this in the port, or in the source",
                   .target = std::string(target.name)};
  for (const std::string_view line : split(log, '\n')) {
    const size_t word = line.find(error.message.empty() ? "error: " : "note: ");
    if (word == std::string_view::npos) continue;
    if (error.message.empty())
      error.message = fmt::format("the port does not compile: {}", line.substr(line.find(' ', word) + 1));
    std::string_view place = line.substr(0, line.rfind(':', word));
    const unsigned column = pop_number(place);
    const unsigned number = pop_number(place);
    const fs::path file = normal_path(folder / place);
    if (number == 0 || !is_within(file, folder) || is_within(file, folder / "crosswarp")) continue;
    error.file = file;
    error.line = number;
    error.column = column;
    break;
  }
  if (error.message.empty())
    error.message = fmt::format("{}'s compiler crashed on the port of this file", target.title);
  return error;
}

}  // namespace

Port::Check plan_compile(const project::Unit& unit, const project::Layout& layout, const Settings& settings,
                         const Strings& language) {
  Port::Check check{.source = unit.source, .arguments = settings.options};
  Strings& arguments = check.arguments;
  arguments.insert(arguments.end(), language.begin(), language.end());
  if (language.empty()) arguments.emplace_back(unit.language == project::Language::c ? "-xc" : "-xc++");
  if (settings.openmp) arguments.emplace_back("-fopenmp");
  for (const std::string& folder : settings.include_folders) arguments.push_back("-I" + folder);
  for (const std::string& define : settings.defines) arguments.push_back("-D" + define);
  for (const std::string& file : settings.forced_includes) arguments.push_back("--include=" + file);
  arguments.push_back(("." / layout.file(unit.source)).string());
  return check;
}

Diagnostic compile(Strings compiler, const Port::Check& check, const fs::path& folder,
                   const catalog::Target& target) {
  compiler.insert(compiler.end(),
                  {"-fsyntax-only", "-w", "-ferror-limit=1", "-fno-caret-diagnostics", "-idirafter."});
  compiler.insert(compiler.end(), frontend::leniency_flags().begin(), frontend::leniency_flags().end());
  compiler.insert(compiler.end(), check.arguments.begin(), check.arguments.end());
  if (check.unchecked_library.empty() && frontend::passes_quick_check(compiler, folder)) return {};
  const ProcessResult result = run_process(compiler, folder);
  return result.exit_code == 0 ? Diagnostic{} : first_error(result.err, check, folder, target);
}

Diagnostic not_checked(const Port::Check& check, std::string_view toolchain, const catalog::Target& target) {
  if (check.unchecked_library.empty()) return {};
  return {.file = check.source,
          .code = Code::unchecked_code,
          .severity = Severity::warning,
          .message = fmt::format("this file uses {}, so it was translated without a check of its types",
                                 check.unchecked_library),
          .help = fmt::format("where {} is installed, and this is no dry run, {}'s compiler checks the port",
                              toolchain, target.title),
          .target = std::string(target.name)};
}

}  // namespace crosswarp::migrate

#include "migrate/hip/check.hpp"

#include <fmt/format.h>

#include <charconv>

#include "frontend/arguments.hpp"
#include "migrate/hip/settings.hpp"
#include "migrate/hip/toolchain.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::hip {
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
Diagnostic first_error(const std::string& log, const Port::Check& check, const fs::path& folder) {
  Diagnostic error{.file = check.source,
                   .code = Code::port_does_not_compile,
                   .help = "mend this in the port, or in the source",
                   .target = "hip"};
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
  if (error.message.empty()) error.message = "HIP's compiler crashed on the port of this file";
  return error;
}

Diagnostic not_checked(const Port::Check& check) {
  return {.file = check.source,
          .code = Code::unchecked_code,
          .severity = Severity::warning,
          .message = fmt::format("this file uses {}, so it was translated without a check of its types",
                                 check.unchecked_library),
          .help = "where ROCm is installed, and this is no dry run, HIP's compiler checks the port",
          .target = "hip"};
}

}  // namespace

Port::Check plan_check(const project::Unit& unit, const project::Layout& layout,
                       const rewrite::Needs& needs) {
  const Settings settings = settings_of(unit, layout);
  Port::Check check{.source = unit.source, .arguments = settings.options};
  if (!needs.unchecked_libraries.empty()) check.unchecked_library = *needs.unchecked_libraries.begin();
  check.is_wanted = needs.wants_check || !needs.unchecked_libraries.empty();
  Strings& arguments = check.arguments;
  if (is_compiled_as_hip(unit, needs)) {
    arguments.insert(arguments.end(), {"-xhip", "--offload-arch=gfx90a", "-nogpulib"});
  } else {
    arguments.emplace_back(unit.language == project::Language::c ? "-xc" : "-xc++");
  }
  if (settings.openmp) arguments.emplace_back("-fopenmp");
  for (const std::string& folder : settings.include_folders) arguments.push_back("-I" + folder);
  for (const std::string& define : settings.defines) arguments.push_back("-D" + define);
  for (const std::string& file : settings.forced_includes) arguments.push_back("--include=" + file);
  arguments.push_back(("." / layout.file(unit.source)).string());
  return check;
}

void require_checker() {
  if (!find_rocm()) throw Error("--check needs ROCm's headers; see `crosswarp doctor`");
}

std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks,
                                   const std::optional<fs::path>& folder, unsigned jobs) {
  const std::optional<fs::path> rocm = find_rocm();
  const std::optional<fs::path> clang = rocm ? find_clang(*rocm) : std::nullopt;
  std::vector<Diagnostic> found(checks.size());
  parallel_for(checks.size(), jobs, [&](size_t i) {
    const Port::Check& check = checks[i];
    const bool lacks_library =
        !check.unchecked_library.empty() && clang && !fs::exists(*rocm / "include/rocprim");
    if (!folder || !clang || lacks_library) {
      if (!check.unchecked_library.empty()) found[i] = not_checked(check);
      return;
    }
    Strings command = {clang->string(),
                       "-fsyntax-only",
                       "-w",
                       "-ferror-limit=1",
                       "-fno-caret-diagnostics",
                       "-D__HIP_PLATFORM_AMD__",
                       "--rocm-path=" + rocm->string(),
                       "-idirafter.",
                       "-isystem" + (*rocm / "include").string()};
    if (*rocm == "/usr") command.pop_back();
    command.insert(command.end(), frontend::leniency_flags().begin(), frontend::leniency_flags().end());
    command.insert(command.end(), check.arguments.begin(), check.arguments.end());
    const ProcessResult result = run_process(command, *folder);
    if (result.exit_code != 0) found[i] = first_error(result.err, check, *folder);
  });
  std::erase(found, Diagnostic{});
  return found;
}

}  // namespace crosswarp::migrate::hip

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <system_error>

#include "cli/commands.hpp"
#include "cli/manual.hpp"
#include "migrate/run_time/protocol.hpp"
#include "support/escapes.hpp"
#include "support/large_stack.hpp"
#include "support/temporaries.hpp"

namespace crosswarp::cli {
namespace {

void add_input_options(CLI::App& command, migrate::InputOptions& options,
                       const char* input_names = "-i,--input") {
  project::DiscoveryOptions& discovery = options.discovery;
  const auto is_given = [](const std::string& path) { return path.empty() ? "the path is empty" : ""; };
  command.add_option(input_names, discovery.input, "A CUDA file, or a project's folder")
      ->required()
      ->check(is_given);
  command.add_option("--filter", options.filter, "Take only the sources whose path holds this text");
  command.add_option("-I", discovery.flags.include_folders, "Look for headers in this folder too")
      ->allow_extra_args(false)
      ->transform(
          [&](const std::string& folder) { return folder.empty() ? "." : normal_path(folder).string(); });
  command.add_option("-D", discovery.flags.defines, "Define a macro: NAME or NAME=VALUE")
      ->allow_extra_args(false);
  command.add_option("--std", discovery.flags.standard, "The C++ standard; c++17 unless the build names one")
      ->check(CLI::IsMember({"c++03", "c++11", "c++14", "c++17", "c++20", "c++23"}));
  command.add_option("-p", discovery.compile_commands, "compile_commands.json, or its folder")
      ->check(CLI::ExistingPath)
      ->transform([](const std::string& path) { return path.empty() ? path : normal_path(path).string(); });
  command.add_flag(
      "--run-build-scripts", discovery.run_build_scripts,
      "Run the project's own CMake or Make to learn its flags; only for projects that you trust");
  command.add_option("-j,--jobs", options.jobs, "Threads to use; one for each core by default")
      ->check(CLI::Range(1, 1024));
}

void add_report_option(CLI::App& command, const char* name, std::optional<fs::path>& file,
                       const char* about) {
  command.add_option_function<std::string>(
             name, [&file](const std::string& path) { file = path; }, about)
      ->expected(0, 1)
      ->type_name("[FILE]");
}

void add_verify_options(CLI::App& command, verify::Options& options, std::string& json) {
  const auto add_path = [&](const char* name, fs::path& path, const char* about) {
    return command.add_option(name, path, about)->type_name("FILE")->check([](const std::string& text) {
      return text.empty() ? "the path is empty" : "";
    });
  };
  const auto add_number = [&](const char* name, double& value, bool may_be_zero, const char* about) {
    command.add_option(name, value, about)->capture_default_str()->check([=](const std::string& text) {
      const double number = std::strtod(text.c_str(), nullptr);
      if (std::isfinite(number) && (number > 0 || (may_be_zero && number == 0))) return "";
      return may_be_zero ? "give a number, 0 or more" : "give a number above 0";
    });
  };
  const auto add_patterns = [&](const char* name, std::vector<std::string>& patterns, const char* about) {
    command.add_option(name, patterns, about)
        ->type_name("REGEX")
        ->expected(1)
        ->allow_extra_args(false)
        ->take_all();
  };
  add_input_options(command, options.input, "PATH,-i,--input");
  command.get_option("--input")->required(false)->description(
      "A CUDA file, or a project's folder; with --port, the one that it was made from by default");
  command.add_option("-t,--target", options.targets, "hip, opencl, sycl, rust, a list with commas, or all")
      ->allow_extra_args(false)
      ->delimiter(',');
  add_path("--port", options.port, "Check the ports in this folder as they are, with any edits")
      ->type_name("DIR");
  CLI::Option* expect = add_path("--expect", options.expect, "What the program must print");
  command
      .add_option("--expect-exit", options.expected_exit_code,
                  "The exit code that goes with that; 0 by default")
      ->check(CLI::Range(0, 255))
      ->needs(expect);
  CLI::Option* record = add_path("--record", options.record, "Save a recording of the original's run");
  add_path("--against", options.against, "Take a saved recording as the reference")->excludes(record);
  add_number("--tolerance,--rtol", options.tolerance.relative, true,
             "By how much of the larger two numbers may differ; integers must be equal");
  add_number("--abs-tolerance,--atol", options.tolerance.absolute, true, "By how much more they may differ");
  add_patterns("--ignore", options.ignored,
               "Leave out the lines that match, such as timings; may be repeated");
  add_patterns("--any-order", options.unordered,
               "Let the lines that match come in any order; may be repeated");
  add_number("--timeout", options.time_limit, false, "The time limit of each run, in seconds");
  command.add_option("--json", json, "Write the result as JSON too; - prints it in place of the table")
      ->type_name("FILE");
  command.footer("Arguments after -- go to the program.");
}

int dispatch(int argc, char** argv) {
  CLI::App app("Ports CUDA projects to other GPU languages.", "crosswarp");
  app.set_version_flag("-V,--version", "crosswarp " CROSSWARP_VERSION);
  app.require_subcommand(1);
  app.fallthrough();
  migrate::Options options;
  bool verbose = false;
  bool as_counts = false;
  bool as_ir = false;
  app.add_flag("-v,--verbose", verbose, "List every file written");

  CLI::App& migrate = *app.add_subcommand("migrate", "Port a file or a project");
  add_input_options(migrate, options.input);
  migrate.add_option("-o,--output", options.output, "Each port goes into a folder of its target's name here")
      ->required()
      ->check([](const std::string& path) { return path.empty() ? "the path is empty" : ""; });
  migrate.add_option("-t,--target", options.target, "hip, opencl, sycl, rust, or all");
  migrate.add_flag("--dry-run", options.dry_run,
                   "Show the work that each target would leave, and write no port");
  migrate.add_flag("--check", options.check, "Have the target's compiler check every file of the port")
      ->excludes("--dry-run");
  migrate.add_flag("--force", options.force, "Overwrite files of the port that were edited by hand");
  ReportFiles reports;
  add_report_option(migrate, "--sarif", reports.sarif,
                    "Write the diagnostics as SARIF; to migration-report.sarif in the output by default");
  add_report_option(
      migrate, "--html", reports.html,
      "Write a page with source and port side by side; to migration-report.html in the output by default");
  migrate.add_flag("-v,--verbose", verbose, "List every file written");

  CLI::App& inspect =
      *app.add_subcommand("inspect", "List the kernels, launches and CUDA names in a file or a project");
  add_input_options(inspect, options.input);
  inspect.add_flag("--ir", as_ir, "Print the IR of the device code instead");

  CLI::App& list_apis = *app.add_subcommand("list-apis", "List what each CUDA name becomes");
  list_apis.add_option("-t,--target", options.target, "hip, opencl, sycl, rust, or all");
  list_apis.add_flag("--coverage", as_counts, "Count the names in each group instead, as a Markdown table");

  CLI::App& run = *app.add_subcommand("run", "Port, build and run a program on the best device here");
  std::string run_target;
  add_input_options(run, options.input, "PATH,-i,--input");
  run.add_option("-t,--target", run_target,
                 "hip, opencl, sycl or rust; whichever suits the machine by default");
  run.add_flag("-v,--verbose", verbose, "Say which program runs, and on which device");
  run.footer("Arguments after -- go to the program.");

  CLI::App& verify =
      *app.add_subcommand("verify", "Run a reference and each port, and compare their results");
  verify::Options verification;
  std::string json;
  add_verify_options(verify, verification, json);

  app.add_subcommand("doctor", "Show the toolchains and devices found, and how to get the rest");

  // These are for the executor and for the build. Each takes two paths.
  const std::string_view internal = argc == 4 ? argv[1] : "";
  if (internal == run_time::command_name) return run_translate_kernel(argv[2], argv[3]);
  if (internal == "write-manual") return run_write_manual(usage_of(app), argv[2], argv[3]);

  // CLI11 would give meanings of its own to some arguments, such as [a,b].
  char** const end = argv + argc;
  char** const separator = std::find(argv, end, std::string_view("--"));
  try {
    app.parse(static_cast<int>(separator - argv), argv);
    if (!run.parsed() && !verify.parsed() && end - separator > 1)
      throw CLI::ExtrasError(std::vector<std::string>(separator + 1, end));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? exit_complete : exit_bad_usage;
  }
  const std::vector<std::string> arguments(std::min(separator + 1, end), end);
  if (run.parsed()) return run_program({options.input, run_target}, arguments, verbose);
  verification.arguments = arguments;
  if (verify.parsed()) return run_verify(verification, json);
  if (migrate.parsed()) return run_migrate(options, verbose, reports);
  if (inspect.parsed()) return run_inspect(options.input, as_ir);
  return list_apis.parsed() ? run_list_apis(options.target, as_counts) : run_doctor();
}

}  // namespace
}  // namespace crosswarp::cli

int main(int argc, char** argv) {
  // A write past the limit on file sizes then fails as on a full disk. A handler, unlike SIG_IGN, is not
  // inherited.
  std::signal(SIGXFSZ, [](int) {});
  crosswarp::keep_temporaries_in_cache();
  try {
    int exit_code = 0;
    crosswarp::on_large_stack([&] { exit_code = crosswarp::cli::dispatch(argc, argv); });
    if (std::fflush(stdout) != 0)
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    return exit_code;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "crosswarp: error: %s\n", crosswarp::printable_lines(error.what()).c_str());
    return crosswarp::cli::exit_bad_usage;
  }
}

#include "migrate/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace crosswarp::testing {

Project::Project(const Files& files) { write_tree(path("in"), files); }

ProcessResult Project::run(Strings arguments) const {
  arguments.insert(arguments.begin(), (build_root() / "bin/crosswarp").string());
  return run_process(arguments, folder_.path());
}

ProcessResult Project::migrate(const Strings& flags, const std::string& input) {
  Strings arguments = {"migrate", "-i", input, "-o", "out"};
  if (std::ranges::count(flags, "-t") == 0) arguments.insert(arguments.end(), {"-t", "hip"});
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return run(arguments);
}

std::string Project::ported(const std::string& name) const { return read_file(path("out/hip/" + name)); }

Strings Project::diagnostics() const {
  const auto report = nlohmann::json::parse(read_file(path("out/migration-report.json")));
  Strings lines;
  for (const auto& file : report.at("files")) {
    for (const auto& one : file.at("diagnostics")) {
      lines.push_back(fmt::format("{} {} {}:{}", one.at("severity").get<std::string>(),
                                  one.at("code").get<std::string>(), file.at("source").get<std::string>(),
                                  one.at("line").get<int>()));
    }
  }
  return lines;
}

ProcessResult Project::compile(const std::string& name, const Strings& flags) const {
  Strings command = {"clang++-19",
                     "-xhip",
                     "--cuda-host-only",
                     "-nogpulib",
                     "-fsyntax-only",
                     "-w",
                     "-I.",
                     "--rocm-path=" + rocm_path().string(),
                     name};
  command.insert(command.end(), flags.begin(), flags.end());
  return run_process(command, path("out/hip"));
}

ProcessResult Project::build() const {
  const ProcessResult configured = run_process(
      {"cmake", "-S", "out/hip", "-B", "build", "-G", "Ninja", "-DCMAKE_HIP_ARCHITECTURES=gfx90a"}, path(""));
  return configured.exit_code != 0 ? configured : run_process({"cmake", "--build", "build", "-j1"}, path(""));
}

std::string port_of(const std::string& cuda) {
  Project project(Files{{"main.cu", cuda}});
  const ProcessResult result = project.migrate();
  EXPECT_EQ(result.exit_code, 0) << result.err;
  return project.ported();
}

}  // namespace crosswarp::testing

#include "run/workspace.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "run/file_state.hpp"
#include "run/machine.hpp"
#include "support/error.hpp"

namespace crosswarp::run {
namespace {

constexpr const char* chosen_build = "program";

std::string digest(const std::string& text) { return fmt::format("{:016x}", std::hash<std::string>()(text)); }

template <class Values>
std::string lines_of(const Values& values) {
  std::string text;
  for (const auto& value : values) text.append(value).push_back('\n');
  return text + "\n";
}

// Binding every member makes a new one a compile error here.
std::string describe(const project::CompileFlags& flags) {
  const auto& [include_folders, defines, forced_includes, standard, architectures, host_options, relocatable,
               fast_math, fused_multiply_add, per_thread_stream, openmp] = flags;
  return lines_of(include_folders) + lines_of(defines) + lines_of(forced_includes) + lines_of(host_options) +
         fmt::format("{} {} {} {} {} {} {}\n", standard, fmt::join(architectures, ","), relocatable,
                     fast_math, fused_multiply_add, per_thread_stream, openmp);
}

std::string describe(const std::vector<project::Unit>& units) {
  std::string text;
  for (const project::Unit& unit : units) {
    text +=
        fmt::format("{} {}\n{}", unit.source.string(), static_cast<int>(unit.language), describe(unit.flags));
  }
  return text;
}

// Reading the build files again is quick, and shows new sources and new flags wherever they come from.
std::string build_state(project::DiscoveryOptions options, const fs::path& workspace) {
  options.excluded = workspace;
  options.generated_folder = workspace / "generated";
  fs::remove_all(options.generated_folder);
  const project::Build build = project::discover(options);
  std::string state = describe(build.loose_units);
  for (const project::Artifact& artifact : build.artifacts) {
    state += artifact.name + "\n" + describe(artifact.units) + lines_of(artifact.libraries);
    state += fmt::format("{}\n", fmt::join(artifact.dependencies, " "));
  }
  return state + tree_state(options.generated_folder, read_file);
}

std::string own_state() {
  std::string state = file_state(fs::read_symlink("/proc/self/exe"));
  for (const char* name : {"catalog", "cuda", "runtime"}) state += tree_state(resource_folder(name));
  return state;
}

fs::path folder_for(const Options& options) {
  const project::DiscoveryOptions& discovery = options.input.discovery;
  std::string key = lines_of(std::vector<std::string>{discovery.input, discovery.compile_commands,
                                                      options.target, options.input.filter}) +
                    describe(discovery.flags) + options.port.string();
  // CMake reads these only when it makes a build folder.
  for (const char* name : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS", "ROCM_PATH"}) {
    if (const char* value = std::getenv(name)) key += fmt::format("{}={}\n", name, value);
  }
  return cache_folder() / "run" / digest(key);
}

int lock(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0 && !error) error.assign(errno, std::generic_category());
  if (error)
    throw Error(fmt::format("cannot use the cache folder '{}': {}", folder.string(), error.message()));
  flock(descriptor, LOCK_EX);
  return descriptor;
}

}  // namespace

Workspace::Workspace(const Options& options)
    : folder_(folder_for(options)), lock_(lock(folder_)), opened_at_(fs::file_time_type::clock::now()) {
  try {
    surroundings_ = build_state(options.input.discovery, folder_) + own_state() + machine_state();
  } catch (...) {
    std::error_code not_empty;
    fs::remove(folder_, not_empty);
    close(lock_);
    throw;
  }
}

Workspace::~Workspace() { close(lock_); }

std::optional<Program> Workspace::current_program() const {
  const std::vector<Program> programs = current_programs(chosen_build);
  return programs.empty() ? std::nullopt : std::optional(programs.front());
}

void Workspace::remember(const Program& program, const std::vector<fs::path>& sources) const {
  remember(chosen_build, {program}, sources);
}

std::vector<Program> Workspace::current_programs(const std::string& build) const {
  const fs::path file = folder_ / (build + ".json");
  if (!fs::exists(file)) return {};
  try {
    const auto record = nlohmann::json::parse(read_file(file));
    std::vector<Program> programs;
    for (const auto& program : record.at("programs"))
      programs.push_back({program.at("path"), program.at("target"), program.at("device")});
    if (record.at("fingerprint") == fingerprint(programs, record.at("sources"))) return programs;
    return {};
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

void Workspace::remember(const std::string& build, const std::vector<Program>& programs,
                         const std::vector<fs::path>& sources) const {
  for (const fs::path& source : sources) {
    if (std::error_code gone; fs::last_write_time(source, gone) >= opened_at_) return;
  }
  nlohmann::json record = {
      {"schema_version", 2}, {"sources", sources}, {"fingerprint", fingerprint(programs, sources)}};
  for (const Program& program : programs)
    record["programs"].push_back(
        {{"path", program.path}, {"target", program.target}, {"device", program.device}});
  write_file(folder_ / (build + ".json"),
             record.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

// The programs count too, since another command may have built them again with other flags.
std::string Workspace::fingerprint(const std::vector<Program>& programs,
                                   const std::vector<fs::path>& sources) const {
  std::string state = surroundings_;
  for (const Program& program : programs) state += file_state(program.path);
  for (const fs::path& source : sources) state += file_state(source);
  return digest(state);
}

}  // namespace crosswarp::run

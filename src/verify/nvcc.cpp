#include "verify/nvcc.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "rewrite/header_names.hpp"
#include "run/file_state.hpp"
#include "run/workspace.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace crosswarp::verify {
namespace {

using Words = std::vector<std::string>;

/// Why the original of one program cannot be built.
struct NvccFailure {
  std::string cause;
  std::string log;
};

// nvcc splits its options at commas, and hands them to a shell: paths between double quotes, the rest bare.
constexpr std::string_view special_in_paths = "$`\"'\\,\n";
constexpr std::string_view special_in_words = "$`\"'\\,\n\t ;&|<>()*?[]{}~#";

std::string checked(std::string text, std::string_view special) {
  if (text.find_first_of(special) == std::string::npos) return text;
  throw NvccFailure{fmt::format("nvcc would not take '{}' as plain text", text)};
}

// A definition that a shell would change goes into a header instead.
void add_defines(Words& command, const std::vector<std::string>& defines, const fs::path& header) {
  std::string text;
  for (const std::string& define : defines) {
    const size_t equals = define.find('=');
    if (define.find_first_of(special_in_words) == std::string::npos) {
      command.push_back("-D" + define);
    } else {
      text += fmt::format("#define {} {}\n", define.substr(0, equals),
                          equals == std::string::npos ? "1" : define.substr(equals + 1));
    }
  }
  if (text.empty()) return;
  write_file(header, text);
  command.insert(command.end(), {"-include", header});
}

Words compile_options(const project::Unit& unit, bool is_relocatable, const fs::path& object) {
  const project::CompileFlags& flags = unit.flags;
  const bool is_cuda = unit.language == project::Language::cuda;
  const bool is_c = unit.language == project::Language::c;
  Words command = {"-c", "-x", is_cuda ? "cu" : is_c ? "c" : "c++", "-O3", "-w"};
  if (const std::string standard = checked(frontend::language_standard(unit), special_in_words);
      !standard.empty())
    command.push_back(is_c ? "-Xcompiler=-std=" + standard : "-std=" + replace_all(standard, "gnu", "c"));
  if (is_cuda) {
    command.insert(command.end(), {"--extended-lambda", "--expt-relaxed-constexpr"});
    if (is_relocatable || flags.relocatable) command.emplace_back("-rdc=true");
    if (flags.fast_math) command.emplace_back("--use_fast_math");
    if (!flags.fused_multiply_add) command.emplace_back("-fmad=false");
  }
  if (flags.per_thread_stream) command.emplace_back("--default-stream=per-thread");
  if (flags.openmp) command.emplace_back("-Xcompiler=-fopenmp");
  for (const std::string& option : flags.host_options)
    command.push_back("-Xcompiler=" + checked(option, special_in_words));
  add_defines(command, flags.defines, fs::path(object).replace_extension(".h"));
  for (const fs::path& folder : flags.include_folders)
    command.push_back("-I" + checked(folder, special_in_paths));
  for (const fs::path& file : flags.forced_includes)
    command.insert(command.end(), {"-include", checked(file, special_in_paths)});
  command.insert(command.end(), {checked(unit.source, special_in_paths), "-o", object});
  return command;
}

// With no build file, only its headers say which of NVIDIA's libraries a program needs.
std::set<std::string> libraries_of(const migrate::Analysis& analysis, const Subject& subject) {
  std::set<std::string> names;
  for (const project::Artifact* artifact : subject.artifacts) {
    names.insert(artifact->libraries.begin(), artifact->libraries.end());
    if (std::ranges::any_of(artifact->units, [](const project::Unit& unit) { return unit.flags.openmp; }))
      names.insert("gomp");
  }
  for (const fs::path& path : subject.files) {
    const migrate::SourceFile& file = analysis.sources.at(path);
    for (const rewrite::HeaderName& header : rewrite::find_header_names(*file.tokens)) {
      const catalog::Entry* entry = catalog::Catalog::builtin().find_header(header.name);
      if (entry != nullptr && file.facts.is_active(header.span.begin))
        names.insert(header.name == "cuda.h" ? "cuda" : entry->group->cuda_library);
    }
  }
  std::erase_if(names, [](const std::string& name) { return name.empty() || name.starts_with("cudart"); });
  return names;
}

class NvccBuild {
 public:
  NvccBuild(const Context& context, fs::path folder, bool with_recorder)
      : context_(context), folder_(std::move(folder)), driver_{*context.machine.nvcc} {
    if (with_recorder)
      driver_ = {"env", "CROSSWARP_NVCC=" + driver_.front(), "sh",
                 resource_folder("runtime") / "recorder/nvcc.sh"};
    fs::remove_all(folder_);
    fs::create_directories(folder_ / "bin");
  }

  fs::path link(const Subject& subject) {
    checked(folder_, special_in_paths);
    Words command = compile(*subject.artifacts.front());
    // Twice, for libraries that need each other.
    for (int round = 0; round < 2; ++round) {
      for (size_t i = 1; i < subject.artifacts.size(); ++i) {
        if (!subject.artifacts[i]->units.empty()) command.push_back(archive(*subject.artifacts[i]));
      }
    }
    for (const std::string& library : libraries_of(context_.analysis, subject))
      command.push_back("-l" + checked(library, special_in_words));
    fs::path program = folder_ / "bin" / checked(subject.name, special_in_paths);
    command.insert(command.end(), {"-o", program});
    call(driver_, command);
    return program;
  }

 private:
  static void call(Words command, const Words& options) {
    command.emplace_back("-arch=native");
    command.insert(command.end(), options.begin(), options.end());
    if (const ProcessResult result = run_process(command); result.exit_code != 0)
      throw NvccFailure{"it does not build with nvcc", result.out + result.err};
  }

  [[nodiscard]] std::string stem_of(const project::Artifact& artifact) const {
    return folder_ / std::to_string(&artifact - context_.analysis.build.artifacts.data());
  }

  [[nodiscard]] Words compile(const project::Artifact& artifact) const {
    Words objects(artifact.units.size());
    const bool is_relocatable = context_.analysis.is_relocatable(artifact);
    parallel_for(objects.size(), context_.options.input.jobs, [&](size_t i) {
      objects[i] = fmt::format("{}-{}.o", stem_of(artifact), i);
      call(driver_, compile_options(artifact.units[i], is_relocatable, objects[i]));
    });
    return objects;
  }

  // A shared library is linked statically too, which changes no result.
  [[nodiscard]] std::string archive(const project::Artifact& library) const {
    std::string path = stem_of(library) + ".a";
    if (!fs::exists(path)) call({*context_.machine.nvcc, "-lib", "-o", path}, compile(library));
    return path;
  }

  const Context& context_;
  fs::path folder_;
  Words driver_;
};

}  // namespace

GpuProbe probe_gpu(const Context& context) {
  const fs::path source = resource_folder("runtime") / "probes/nvidia_gpu.cu";
  const fs::path program =
      run::cache_folder() / "probes" /
      fmt::format("{:x}", std::hash<std::string>()(run::file_state(*context.machine.nvcc) +
                                                   run::file_state(source) + run::machine_state()));
  if (!fs::exists(program)) {
    // It takes its name only when it is whole and closed, since another run may start it at once.
    const fs::path draft = fmt::format("{}.{}", program.string(), getpid());
    fs::create_directories(program.parent_path());
    const ProcessResult built = run_process({*context.machine.nvcc, "-arch=native", source, "-o", draft});
    if (built.exit_code != 0) return {false, std::string(split(trim(built.err), '\n').front())};
    fs::rename(draft, program);
  }
  const ProcessResult result = run_process({program});
  return {result.exit_code == 0, std::string(trim(result.out))};
}

Executables build_with_nvcc(const Context& context, bool with_recorder) {
  const run::Workspace workspace(context.workspace_options("cuda", *context.machine.nvcc));
  const std::string name = with_recorder ? "nvcc-recorder" : "nvcc";
  Executables executables;
  std::vector<run::Program> programs = workspace.current_programs(name);
  for (const run::Program& program : programs)
    executables[program.path.filename()] = {.built = Step::yes, .path = program.path};
  if (!programs.empty()) return executables;

  context.log(fmt::format("crosswarp: building the original with nvcc{}\n",
                          with_recorder ? " and the recorder" : ""));
  NvccBuild build(context, workspace.folder() / ("build-" + name), with_recorder);
  for (const Subject& subject : context.subjects) {
    try {
      programs.push_back({build.link(subject), "cuda"});
      executables[subject.name] = {.built = Step::yes, .path = programs.back().path};
    } catch (const NvccFailure& failure) {
      context.log(failure.log);
      executables[subject.name] = {.built = Step::no, .problem = failure.cause};
    }
  }
  std::vector<fs::path> sources;
  for (const auto& [path, file] : context.analysis.sources) {
    if (!is_within(path, context.analysis.generated->path())) sources.push_back(path);
  }
  if (programs.size() == context.subjects.size()) workspace.remember(name, programs, sources);
  return executables;
}

}  // namespace crosswarp::verify

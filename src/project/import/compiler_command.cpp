#include "project/import/compiler_command.hpp"

#include <map>

#include "project/import/compiler_flags.hpp"
#include "project/import/compiler_options.hpp"
#include "project/import/paths.hpp"
#include "project/import/tools.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer {
namespace {

using Action = CompilerCommand::Action;

std::optional<Language> language_named(std::string_view name) {
  if (name == "cu" || name == "cuda") return Language::cuda;
  if (name == "c++") return Language::cxx;
  if (name == "c") return Language::c;
  return std::nullopt;
}

/// Turns the options of one compiler run into a CompilerCommand.
class CommandReader {
 public:
  CommandReader(Tool tool, const fs::path& folder) : tool_(tool) {
    command_.folder = folder;
    command_.other_gpu_model = tool == Tool::other_gpu_compiler;
  }

  void read(const Option& option) {
    if (option.name.empty()) {
      read_input(resolve(command_.folder, option.value));
    } else if (!read_preprocessor_option(option) && !read_output_option(option) &&
               !read_device_option(option)) {
      read_host_option(option);
    }
  }

  CompilerCommand finish(Budget& budget) && {
    for (const fs::path& folder : system_folders_) add_once(flags_.include_folders, folder);
    for (Unit& unit : command_.units) {
      budget.spend(Budget::file_cost * (1 + flags_.include_folders.size() + flags_.defines.size() / 8));
      // Unlike GCC's, nvcc's -x also applies to the files before it.
      if (tool_ == Tool::nvcc && language_) unit.language = *language_;
      if (cxx_is_cuda_ && unit.language == Language::cxx) unit.language = Language::cuda;
      unit.flags = flags_for(unit.language);
    }
    if (!flags_.fast_math) append(command_.unsupported_flags, implied_by_fast_math_);
    if (!output_folder_.empty()) command_.folder = output_folder_;
    if (command_.output.empty() && links_device_code_) command_.output = command_.folder / "a_dlink.o";
    if (command_.output.empty() && command_.output_suffix.empty()) {
      command_.output = command_.folder / (command_.action == Action::static_library ? "a.a" : "a.out");
    }
    if (makes_nothing_ || command_.output == "/dev/null") command_.action = Action::nothing;
    if (links_device_code_) command_.action = Action::device_link;
    return std::move(command_);
  }

 private:
  [[nodiscard]] CompileFlags flags_for(Language language) const {
    CompileFlags flags = flags_;
    for (const std::string& standard : standards_) set_standard(flags, language, standard);
    if (language != Language::cuda) {
      const CompileFlags defaults;
      flags.architectures.clear();
      flags.relocatable = defaults.relocatable;
      flags.fast_math = defaults.fast_math;
      flags.fused_multiply_add = defaults.fused_multiply_add;
    }
    return flags;
  }

  void read_input(const fs::path& file) {
    const bool is_binary = library_name(file) || is_one_of(extension_of(file), {".o", ".obj", ".lo"});
    std::optional<Language> language = language_ ? language_ : language_of(file);
    if (is_other_source(file)) {
      command_.other_sources.push_back(file);
    } else if (language && !is_binary) {
      if (language == Language::c && !language_ && tool_ == Tool::cxx_compiler) language = Language::cxx;
      command_.units.push_back({.source = file, .language = *language});
    } else if (!is_one_of(extension_of(file), {".h", ".hpp", ".cuh"})) {
      command_.inputs.push_back(file);
    }
  }

  bool read_preprocessor_option(const Option& option) {
    const auto& [name, value] = option;
    if (value.empty()) return false;
    if (is_one_of(name, {"-I", "-iquote", "-isystem", "-idirafter"})) {
      const fs::path folder = resolve(command_.folder, value);
      if (is_in_toolkit(folder) || is_one_of(folder.native(), {"/usr/include", "/usr/local/include"}))
        return true;
      add_once(name == "-I" || name == "-iquote" ? flags_.include_folders : system_folders_, folder);
    } else if (name == "-D") {
      define(flags_, value);
    } else if (name == "-U") {
      undefine(flags_, value);
    } else if (name == "-include" || name == "-imacros") {
      // Found later, among the include folders, unless it lies where the compiler runs.
      const fs::path file = resolve(command_.folder, value);
      add_once(flags_.forced_includes, is_file(file) ? file : fs::path(value));
    } else if (name == "-std") {
      std::erase(standards_, value);
      standards_.push_back(value);
    } else if (name == "-x") {
      language_ = language_named(value);
      command_.other_gpu_model |= value == "hip";
      makes_nothing_ |= value.ends_with("-header");
    } else {
      return false;
    }
    return true;
  }

  bool read_output_option(const Option& option) {
    static const std::map<std::string_view, std::pair<Action, std::string_view>> actions = {
        {"-c", {Action::object, ".o"}},
        {"-dc", {Action::object, ".o"}},
        {"-dw", {Action::object, ".o"}},
        {"-r", {Action::object, ".o"}},
        {"-ptx", {Action::device_module, ".ptx"}},
        {"-cubin", {Action::device_module, ".cubin"}},
        {"-fatbin", {Action::device_module, ".fatbin"}},
        {"-lib", {Action::static_library, ""}},
        {"-shared", {Action::shared_library, ""}}};
    const auto& [name, value] = option;
    if (const auto found = actions.find(name); found != actions.end()) {
      // The earliest phase decides: -c wins over -shared, and -ptx over -c.
      const bool decided =
          command_.action == Action::device_module ||
          (command_.action == Action::object && found->second.first != Action::device_module);
      if (!decided) std::tie(command_.action, command_.output_suffix) = found->second;
      flags_.relocatable |= name == "-dc";
    } else if (is_one_of(name, {"-E", "-M", "-MM", "-S", "-fsyntax-only", "-version", "-dryrun"})) {
      makes_nothing_ = true;
    } else if (name == "-dlink") {
      links_device_code_ = command_.action != Action::static_library;
    } else if (name == "-o" && !value.empty()) {
      command_.output = resolve(command_.folder, value);
    } else if (name == "-odir") {
      output_folder_ = resolve(command_.folder, value);
    } else if (name == "-L") {
      command_.library_folders.push_back(resolve(command_.folder, value));
    } else if (name == "-l" && !value.empty()) {
      add_once(command_.libraries,
               value.starts_with(':') ? library_name(value.substr(1)).value_or(value) : value);
    } else if (name == "-cudalib") {
      for (const std::string& library : words_of(replace_all(value, ",", " ")))
        add_once(command_.libraries, library);
    } else if (name == "@") {
      command_.unread_files.push_back(resolve(command_.folder, value));
    } else {
      return false;
    }
    return true;
  }

  bool read_device_option(const Option& option) {
    const auto& [name, value] = option;
    if (is_one_of(name, {"-arch", "-gencode", "-cuda-gpu-arch", "-offload-arch", "-gpu"})) {
      add_architectures(flags_, value);
    } else if (is_one_of(name, {"-rdc", "-fgpu-rdc", "-fcuda-rdc"})) {
      flags_.relocatable = value != "false";
    } else if (name == "-use_fast_math" || name == "-use-fast-math") {
      flags_.fast_math = true;
    } else if (name == "-fmad") {
      flags_.fused_multiply_add = value != "false";
    } else if (name == "-default-stream" || name == "-fgpu-default-stream") {
      flags_.per_thread_stream = value == "per-thread";
    } else if (name == "-cuda") {
      (tool_ == Tool::nvcc ? makes_nothing_ : cxx_is_cuda_) = true;
    } else if ((name == "-ftz" && value == "true") || (name.starts_with("-prec-") && value == "false")) {
      implied_by_fast_math_.push_back(name + "=" + value);
    } else {
      return false;
    }
    return true;
  }

  void read_host_option(const Option& option) {
    const std::string text = option.value.empty() ? option.name : option.name + "=" + option.value;
    if (is_one_of(option.name, {"-fsycl", "-fopenmp-targets", "-foffload"}) || text == "-mp=gpu") {
      command_.other_gpu_model = true;
    } else if (is_one_of(option.name, {"-fopenmp", "-qopenmp", "-fiopenmp", "-openmp", "-mp"})) {
      flags_.openmp = true;
    } else if (is_meaningful_host_option(text)) {
      add_once(flags_.host_options, text);
    } else if (is_one_of(text, {"-m32", "-m=32"}) ||
               is_one_of(option.name, {"-default-device", "-stdpar", "-acc", "-fopenacc", "-optix-ir",
                                       "-fsingle-precision-constant", "-fexec-charset", "-nostdinc"})) {
      command_.unsupported_flags.push_back(text);
    }
  }

  Tool tool_;
  CompilerCommand command_;
  CompileFlags flags_;
  std::vector<fs::path> system_folders_;  ///< Searched after every -I.
  Words standards_;
  Words implied_by_fast_math_;
  std::optional<Language> language_;
  fs::path output_folder_;
  bool cxx_is_cuda_ = false;
  bool makes_nothing_ = false;
  bool links_device_code_ = false;
};

CompilerCommand parse_archiver(WordSpan arguments, const fs::path& folder, Budget& budget) {
  CompilerCommand command{.action = Action::nothing, .folder = folder};
  const std::string operation = word_at(arguments, 0);
  for (const Option& option : split_options(words_from(arguments, 1), OptionSyntax::gcc, folder, budget)) {
    if (option.name.empty()) command.inputs.push_back(resolve(folder, option.value));
  }
  if (command.inputs.empty() || operation.starts_with("--") || operation.find_first_of("dtx") != npos)
    return command;
  command.action = Action::static_library;
  command.output = command.inputs.front();
  command.inputs.erase(command.inputs.begin());
  return command;
}

}  // namespace

std::optional<CompilerCommand> parse_compiler_command(WordSpan words, const fs::path& folder,
                                                      Budget& budget) {
  words = without_launchers(words);
  const Tool tool = words.empty() ? Tool::other : identify_tool(words[0]);
  if (tool == Tool::other) return std::nullopt;
  if (tool == Tool::archiver) return parse_archiver(words.subspan(1), folder, budget);

  CommandReader reader(tool, folder);
  const OptionSyntax syntax = tool == Tool::nvcc ? OptionSyntax::nvcc : OptionSyntax::gcc;
  if (is_one_of(program_name(words[0]), {"as", "nasm", "yasm"})) reader.read({"-c", ""});
  for (const Option& option : split_options(words.subspan(1), syntax, folder, budget)) reader.read(option);
  if (program_name(words[0]).starts_with("mpi")) reader.read({"-l", "mpi"});
  return std::move(reader).finish(budget);
}

std::optional<std::string> library_name(const fs::path& file) {
  std::string name = file.filename();
  if (const size_t version = name.find(".so."); version != npos && leading_number(name.substr(version + 4))) {
    name.resize(version + 3);
  }
  if (!is_one_of(extension_of(name), {".a", ".so", ".dylib", ".lib"})) return std::nullopt;
  name = fs::path(name).stem();
  return name.starts_with("lib") && name.size() > 3 ? name.substr(3) : name;
}

}  // namespace crosswarp::project::importer

// Works out each target's compiler commands, with what it takes from the targets that it links.
#include <set>

#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

using Action = CompilerCommand::Action;

const std::map<std::string, Action>& actions() {
  static const std::map<std::string, Action> by_type = {{"EXECUTABLE", Action::program},
                                                        {"STATIC_LIBRARY", Action::static_library},
                                                        {"SHARED_LIBRARY", Action::shared_library},
                                                        {"MODULE_LIBRARY", Action::shared_library},
                                                        {"OBJECT_LIBRARY", Action::object}};
  return by_type;
}

bool is_built(const Target& target) { return !target.imported && actions().contains(target.type); }

/// 98 comes before 11.
std::int64_t standard_year(std::string_view digits) {
  const std::int64_t year = leading_number(digits.substr(0, 2)).value_or(0);
  return year == 0 ? 0 : year + (year >= 89 ? 1900 : 2000);
}

class TargetGenerator {
 public:
  TargetGenerator(Project& project, const Target& target) : project_(project), target_(target) {
    for (const std::string& item : link_items(target, "LINK_LIBRARIES")) add_provider(item);
  }

  void generate() {
    CompilerCommand command{.action = actions().at(target_.type),
                            .folder = target_.directory->binary,
                            .output = output_of(target_)};
    const Words sources = usage("SOURCES", "");
    for (const std::string& source : without_repeats(sources)) add_source(command, source);
    std::set<const Target*> linked = {&target_};
    add_links(command, target_, "LINK_LIBRARIES", linked);
    project_.graph.set_optional(target_.directory->excluded_from_all || is_on("EXCLUDE_FROM_ALL"));
    if (const std::optional<std::string> suffix = device_module_suffix()) {
      command.action = Action::device_module;
      command.output.clear();
      command.output_suffix = *suffix;
    }
    project_.graph.add(command, target_.place);
  }

 private:
  [[nodiscard]] std::string own(const std::string& name) const { return property(target_.properties, name); }
  [[nodiscard]] bool is_on(const std::string& name) const { return !is_false_constant(own(name)); }
  [[nodiscard]] std::string setting(const std::string& name) const {
    return property(target_.directory->settings, name);
  }

  [[nodiscard]] std::optional<std::string> device_module_suffix() const {
    for (const std::string kind : {"PTX", "CUBIN", "FATBIN"}) {
      if (is_on("CUDA_" + kind + "_COMPILATION")) return "." + to_lower(kind);
    }
    return std::nullopt;
  }

  Words items(const Properties& properties, const std::string& name, const std::string& language) {
    return split_list(
        evaluate_generator_expressions(project_, property(properties, name), {&target_, language}));
  }

  Words link_items(const Target& target, const std::string& name) {
    Words result;
    const Words all = items(target.properties, name, "");
    for (size_t i = 0; i < all.size(); ++i) {
      if (all[i] == "debug") {
        ++i;
      } else if (!is_one_of(all[i], {"optimized", "general"})) {
        result.push_back(all[i]);
      }
    }
    return result;
  }

  void add_provider(const std::string& name) {
    const Budget::Level level(project_.budget());
    const Target* provider = project_.find_target(name);
    project_.budget().spend(providers_.size());
    if (provider == nullptr || provider == &target_ || std::ranges::count(providers_, provider) > 0) return;
    providers_.push_back(provider);
    for (const std::string& item : link_items(*provider, "INTERFACE_LINK_LIBRARIES")) add_provider(item);
  }

  /// The target's own property, and the INTERFACE_ one of each provider.
  Words usage(const std::string& name, const std::string& language) {
    Words all = items(target_.properties, name, language);
    for (const Target* provider : providers_)
      append(all, items(provider->properties, "INTERFACE_" + name, language));
    return all;
  }

  /// A static library's private links are still needed by whatever links it.
  void add_links(CompilerCommand& command, const Target& target, const std::string& name,
                 std::set<const Target*>& linked) {
    const Budget::Level level(project_.budget());
    for (const std::string& item : link_items(target, name)) {
      const Target* library = project_.find_target(item);
      if (library == nullptr) {
        add_outside_library(command, item);
      } else if (linked.insert(library).second) {
        const bool has_objects = library->type == "OBJECT_LIBRARY";
        const bool takes_it = !has_objects || (&target == &target_ && command.action != Action::object);
        if (is_built(*library) && takes_it) command.inputs.push_back(output_of(*library));
        if (library->imported)
          add_outside_library(command, property(library->properties, "IMPORTED_LOCATION"));
        if (has_objects || library->type == "STATIC_LIBRARY")
          add_links(command, *library, "LINK_LIBRARIES", linked);
        add_links(command, *library, "INTERFACE_LINK_LIBRARIES", linked);
      }
    }
  }

  static void add_outside_library(CompilerCommand& command, const std::string& item) {
    for (const std::string& word : item.starts_with('-') ? words_of(item) : Words{item}) {
      if (is_false_constant(word) || (word.starts_with('-') && !word.starts_with("-l"))) continue;
      const std::string name = word.starts_with("-l") ? word.substr(2) : library_name(word).value_or(word);
      for (const std::string& library :
           contains(name, "::") ? libraries_of_package_target(name) : Words{name}) {
        if (!contains(library, "/")) add_once(command.libraries, library);
      }
    }
  }

  void add_source(CompilerCommand& command, const std::string& name) {
    fs::path source = resolve(target_.directory->source, name);
    const Properties properties = project_.source_properties[source];
    if (const fs::path generated = resolve(target_.directory->binary, name);
        !is_file(source) && (project_.graph.generated(generated) != nullptr || name.ends_with(".o"))) {
      source = generated;
    }
    const std::string language = language_name(source, properties);
    if (extension_of(source) == ".o") command.inputs.push_back(source);
    if (is_other_source(source)) command.other_sources.push_back(source);
    if (language.empty() || !is_false_constant(property(properties, "HEADER_FILE_ONLY"))) return;

    Words words = {language == "CUDA" ? "nvcc" : language == "C" ? "cc" : "c++"};
    append(words, flags(language, properties));
    append(words, Words{"-x", language == "CUDA" ? "cu" : language == "C" ? "c" : "c++", source});
    const CompilerCommand compile = *parse_compiler_command(words, command.folder, project_.budget());
    // A stray word among the flags is no source.
    if (!compile.units.empty()) command.units.push_back(compile.units.back());
    for (const std::string& flag : compile.unsupported_flags) add_once(command.unsupported_flags, flag);
    command.other_gpu_model |= compile.other_gpu_model || language == "HIP";
  }

  static std::string language_name(const fs::path& source, const Properties& properties) {
    if (properties.contains("LANGUAGE")) return properties.at("LANGUAGE");
    if (properties.contains("CUDA_SOURCE_PROPERTY_FORMAT")) return "CUDA";
    if (extension_of(source) == ".hip") return "HIP";
    const std::optional<Language> language = language_of(source);
    return !language ? "" : language == Language::cuda ? "CUDA" : language == Language::c ? "C" : "CXX";
  }

  Words flags(const std::string& language, const Properties& source) {
    const Directory& directory = *target_.directory;
    Words words;
    const auto add_each = [&](const std::string& prefix, const Words& values) {
      for (const std::string& value : values) {
        // These are single values, even where nvcc would see a list.
        words.push_back(prefix + replace_all(value.starts_with("-D") ? value.substr(2) : value, ",",
                                             language == "CUDA" ? "\\," : ","));
      }
    };
    add_each("-D", items(directory.properties, "COMPILE_DEFINITIONS", language));
    add_each("-D", usage("COMPILE_DEFINITIONS", language));
    add_each("-D", items(source, "COMPILE_DEFINITIONS", language));
    if (!is_false_constant(setting("CMAKE_INCLUDE_CURRENT_DIR")))
      add_each("-I", {directory.binary, directory.source});
    add_each("-I", items(source, "INCLUDE_DIRECTORIES", language));
    for (const std::string& folder : usage("INCLUDE_DIRECTORIES", language))
      add_each("-I", {resolve(directory.source, folder)});

    const bool is_find_cuda = language == "CUDA" && target_.properties.contains("CUDA_NVCC_FLAGS");
    const std::string variable = "CMAKE_" + language + "_FLAGS";
    append(words, is_find_cuda
                      ? split_list(own("CUDA_NVCC_FLAGS"))
                      : split_quoted(replace_all(setting(variable), ";", " ") + " " +
                                     setting(variable + "_" + to_upper(setting("CMAKE_BUILD_TYPE")))));
    append(words, split_quoted(join(items(directory.properties, "DEFINITION_FLAGS", language))));
    append(words, standard_flag(language));
    if (language == "CUDA") append(words, cuda_flags());

    Words options = usage("COMPILE_OPTIONS", language);
    append(options, items(source, "COMPILE_OPTIONS", language));
    for (const std::string& option : options)
      append(words, option.starts_with("SHELL:") ? split_quoted(option.substr(6)) : Words{option});
    for (const Properties* holder : {&target_.properties, &source})
      append(words, split_quoted(join(items(*holder, "COMPILE_FLAGS", language))));
    return words;
  }

  Words standard_flag(const std::string& language) {
    const std::int64_t asked = standard_year(own(language + "_STANDARD"));
    std::int64_t year = asked;
    for (const std::string& feature : usage("COMPILE_FEATURES", language)) {
      // CUDA takes its standard from C++ when it has none of its own.
      const std::string prefix = feature.substr(0, feature.find("_std_"));
      const bool applies = prefix == to_lower(language) || (language == "CUDA" && prefix == "cxx");
      if (applies) year = std::max(year, standard_year(feature.substr(feature.rfind('_') + 1)));
    }
    if (language == "CUDA" && asked == 0 && standard_year(own("CXX_STANDARD")) > 2017)
      year = std::max(year, standard_year(own("CXX_STANDARD")));
    // A feature is only a lower limit, and the compilers' default is 2017.
    if (asked == 0 && year < 2017) return {};
    return {(language == "C" ? "-std=gnu" : "-std=c++") + std::to_string(year).substr(2)};
  }

  [[nodiscard]] Words cuda_flags() const {
    Words words;
    for (const std::string& architecture : split_list(own("CUDA_ARCHITECTURES")))
      words.push_back("-arch=sm_" + architecture);
    if (is_on("CUDA_SEPARABLE_COMPILATION")) words.emplace_back("-rdc=true");
    return words;
  }

  Project& project_;
  const Target& target_;
  std::vector<const Target*> providers_;  ///< The targets whose INTERFACE_ properties apply.
};

void run_custom_command(Project& project, const CustomCommand& command) {
  Words words;
  for (const std::string& word :
       split_list(evaluate_generator_expressions(project, join_list(command.words), {}))) {
    // Without VERBATIM, a string of several flags often works as several arguments.
    append(words, word.starts_with('-') && contains(word, " -") ? split_quoted(word) : Words{word});
  }
  project.graph.set_optional(command.optional);
  project.graph.run(words, command.folder, command.place);
}

}  // namespace

Words setting_names(const std::string& build_type) {
  Words names = {"CMAKE_BUILD_TYPE", "CMAKE_INCLUDE_CURRENT_DIR"};
  for (const std::string flags : {"CMAKE_C_FLAGS", "CMAKE_CXX_FLAGS", "CMAKE_CUDA_FLAGS"}) {
    append(names, Words{flags, flags + "_" + to_upper(build_type)});
  }
  return names;
}

fs::path output_of(const Target& target) {
  const std::string renamed = property(target.properties, "OUTPUT_NAME");
  const std::string name = renamed.empty() || contains(renamed, "$<") ? target.name : renamed;
  // A folder for each target keeps apart those that share an output name.
  const fs::path folder = target.directory->binary / (target.name + ".dir");
  if (target.type == "EXECUTABLE") return normal_path(folder / name);
  if (target.type == "OBJECT_LIBRARY") return normal_path(folder / (name + ".o"));
  return normal_path(folder / ("lib" + name + (target.type == "STATIC_LIBRARY" ? ".a" : ".so")));
}

void generate(Project& project) {
  for (const CustomCommand& command : project.custom_commands) run_custom_command(project, command);
  // Objects must be known before what links them.
  Words names = project.target_order;
  move_to_front(names,
                [&](const std::string& name) { return project.targets[name].type == "OBJECT_LIBRARY"; });
  for (const std::string& name : names) {
    if (is_built(project.targets[name])) TargetGenerator(project, project.targets[name]).generate();
  }
}

}  // namespace crosswarp::project::importer::cmake

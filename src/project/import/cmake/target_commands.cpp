// The commands that define targets and set properties.
#include "project/import/cmake/project.hpp"
#include "project/import/paths.hpp"
#include "support/text.hpp"

namespace crosswarp::project::importer::cmake {
namespace {

/// Relative paths are fixed when they are given, since the folder may be another when they are used.
Words absolute_paths(const Project& project, WordSpan items) {
  Words paths;
  int open_expressions = 0;
  for (const std::string& item : split_list(join_list(items))) {
    const bool is_plain = open_expressions <= 0 && !item.starts_with("$<");
    paths.push_back(is_plain && !item.starts_with('/') ? (project.directory->source / item).string() : item);
    open_expressions += static_cast<int>(std::ranges::count(item, '<') - std::ranges::count(item, '>'));
  }
  return paths;
}

Words without(WordSpan arguments, std::initializer_list<std::string_view> keywords) {
  Words rest(arguments.begin(), arguments.end());
  std::erase_if(rest, [&](const std::string& word) { return is_one_of(word, keywords); });
  return rest;
}

void add_items(Project& project, std::string& list, const Words& items, bool before = false) {
  const std::string more = join_list(items);
  project.budget().spend(more.size() + (before ? list.size() : 0));
  if (before && !items.empty()) {
    list.insert(0, more + ";");
  } else {
    append_to_list(list, items);
  }
}

void inherit_from_directory(Project& project, Target& target) {
  for (const char* name : {"INCLUDE_DIRECTORIES", "COMPILE_OPTIONS", "LINK_LIBRARIES"}) {
    add_items(project, target.properties[name], split_list(property(project.directory->properties, name)));
  }
  for (const std::string name :
       {"C_STANDARD", "CXX_STANDARD", "CUDA_STANDARD", "CUDA_ARCHITECTURES", "CUDA_SEPARABLE_COMPILATION"}) {
    target.properties[name] = project.get("CMAKE_" + name);
  }
}

/// FindCUDA runs nvcc itself, with the flags of the moment. Returns them.
Words find_cuda_flags(Project& project, const Words& options) {
  Words flags = split_quoted(join(split_list(project.get("CUDA_NVCC_FLAGS"))));
  append(flags, split_list(project.get("CUDA_NVCC_FLAGS_" + to_upper(project.get("CMAKE_BUILD_TYPE")))));
  append(flags, options);
  if (project.is_on("CUDA_SEPARABLE_COMPILATION")) flags.emplace_back("-rdc=true");
  if (project.variables.find("CUDA_PROPAGATE_HOST_FLAGS") == nullptr ||
      project.is_on("CUDA_PROPAGATE_HOST_FLAGS")) {
    Words host = words_of(project.get("CMAKE_CXX_FLAGS") + " " +
                          project.get("CMAKE_CXX_FLAGS_" + to_upper(project.get("CMAKE_BUILD_TYPE"))));
    flags.insert(flags.begin(), "-Xcompiler=" + join(host, ","));
  }
  return flags;
}

void add_target(const Call& call) {
  Project& project = call.project;
  if (call[1] == "ALIAS") {
    project.aliases[call[0]] = call[2];
    return;
  }
  std::string type = project.is_on("BUILD_SHARED_LIBS") ? "SHARED" : "STATIC";
  if (is_one_of(call[1], {"STATIC", "SHARED", "MODULE", "OBJECT", "INTERFACE"})) type = call[1];
  if (call.name == "pybind11_add_module") type = "MODULE";
  Target& target =
      project.add_target(call[0], call.name.ends_with("executable") ? "EXECUTABLE" : type + "_LIBRARY");
  target.imported = has_word(call.arguments, "IMPORTED");
  if (target.imported || type == "INTERFACE") return;

  inherit_from_directory(project, target);
  const Keywords keywords(call.from(1), {"OPTIONS"});
  if (has_word(call.arguments, "EXCLUDE_FROM_ALL")) target.properties["EXCLUDE_FROM_ALL"] = "ON";
  add_items(project, target.properties["SOURCES"],
            without(keywords.all(""),
                    {"STATIC", "SHARED", "MODULE", "OBJECT", "WIN32", "MACOSX_BUNDLE", "EXCLUDE_FROM_ALL"}));
  if (call.name.starts_with("cuda_"))
    target.properties["CUDA_NVCC_FLAGS"] = join_list(find_cuda_flags(project, keywords.all("OPTIONS")));
}

/// cuda_compile() and its _ptx, _cubin and _fatbin forms.
void cuda_compile(const Call& call) {
  Project& project = call.project;
  const std::string kind = call.name == "cuda_compile" ? "" : call.name.substr(call.name.rfind('_') + 1);
  const Keywords keywords(call.from(1), {"OPTIONS"});
  Words outputs;
  for (const std::string& source : without(keywords.all(""), {"STATIC", "SHARED", "MODULE"})) {
    if (extension_of(source) != ".cu") continue;
    outputs.push_back(project.directory->binary /
                      (call.name + "_1_generated_" + fs::path(source).filename().string() + "." +
                       (kind.empty() ? "o" : kind)));
    Words words = {"nvcc", kind.empty() ? "-c" : "-" + kind, project.source_path(source), "-o",
                   outputs.back()};
    append(words, find_cuda_flags(project, keywords.all("OPTIONS")));
    for (const std::string& folder : split_list(project.directory->properties["INCLUDE_DIRECTORIES"]))
      words.push_back("-I" + folder);
    for (const std::string& name : split_list(project.directory->properties["COMPILE_DEFINITIONS"]))
      words.push_back("-D" + name);
    project.budget().spend(join(words).size());
    project.custom_commands.push_back({words, project.directory->binary, project.place_in_directory()});
  }
  project.set(call[0], join_list(outputs));
}

/// target_sources(), target_link_libraries() and the others that take PUBLIC, PRIVATE and INTERFACE.
void add_to_target(const Call& call) {
  Project& project = call.project;
  Target* target = project.find_target(call[0]);
  if (target == nullptr) return;
  const std::string name = to_upper(call.name.substr(call.name.find('_') + 1));
  const bool has_paths = name == "SOURCES" || name == "INCLUDE_DIRECTORIES";
  const Words arguments = without(call.from(1), {"SYSTEM", "BEFORE", "AFTER"});
  const Keywords keywords(arguments, {"PUBLIC", "PRIVATE", "INTERFACE", "LINK_PUBLIC", "LINK_PRIVATE",
                                      "FILE_SET", "BASE_DIRS", "FILES"});
  const bool before = has_word(call.arguments, "BEFORE");
  for (const std::string scope : {"", "PUBLIC", "LINK_PUBLIC", "PRIVATE", "LINK_PRIVATE", "INTERFACE"}) {
    const Words items = has_paths ? absolute_paths(project, keywords.all(scope)) : keywords.all(scope);
    if (scope != "INTERFACE") add_items(project, target->properties[name], items, before);
    if (!scope.ends_with("PRIVATE"))
      add_items(project, target->properties["INTERFACE_" + name], items, before);
  }
  if (keywords.has("FILE_SET")) {
    const Words folders =
        absolute_paths(project, keywords.has("BASE_DIRS") ? keywords.all("BASE_DIRS") : Words{"."});
    for (const char* list : {"INCLUDE_DIRECTORIES", "INTERFACE_INCLUDE_DIRECTORIES"})
      add_items(project, target->properties[list], folders);
  }
}

void include_directories(const Call& call) {
  Project& project = call.project;
  const Words folders = absolute_paths(project, without(call.arguments, {"SYSTEM", "BEFORE", "AFTER"}));
  const bool before = has_word(call.arguments, "BEFORE");
  add_items(project, project.directory->properties["INCLUDE_DIRECTORIES"], folders, before);
  project.budget().spend(project.targets.size());
  for (auto& [name, target] : project.targets) {
    if (target.directory == project.directory)
      add_items(project, target.properties["INCLUDE_DIRECTORIES"], folders, before);
  }
}

/// add_compile_options(), add_compile_definitions(), add_link_options() and link_libraries().
void add_to_directory(const Call& call) {
  const std::string name = to_upper(call.name.starts_with("add_") ? call.name.substr(4) : call.name);
  add_items(call.project, call.project.directory->properties[name], without(call.arguments, {}));
}

void add_definitions(const Call& call) {
  Properties& properties = call.project.directory->properties;
  for (const std::string& word : split_list(join_list(call.arguments))) {
    const bool is_one_definition =
        word.starts_with("-D") && !contains(word, " -") && !contains(word, "\\\"") && word != "-D";
    const std::string item = is_one_definition ? word.substr(2) : word;
    std::string& list = properties[is_one_definition ? "COMPILE_DEFINITIONS" : "DEFINITION_FLAGS"];
    if (call.name == "add_definitions") {
      append_to_list(list, Words{item});
    } else {
      call.project.budget().spend(list.size());
      list = join_list(without(split_list(list), {item}));
    }
  }
}

/// The properties of each thing that a property command names.
std::vector<Properties*> property_holders(Project& project, std::string_view kind, const Words& names) {
  if (kind == "GLOBAL") return {&project.global_properties};
  if (kind == "DIRECTORY") return {&project.directory->properties};
  std::vector<Properties*> holders;
  for (const std::string& name : names) {
    project.budget().spend(Budget::file_cost);
    if (kind == "SOURCE") holders.push_back(&project.source_properties[project.source_path(name)]);
    if (Target* target = project.find_target(name); kind == "TARGET" && target != nullptr)
      holders.push_back(&target->properties);
  }
  return holders;
}

void set_properties(const Call& call) {
  const Keywords keywords(call.arguments, {"PROPERTIES", "DIRECTORY", "TARGET_DIRECTORY"});
  const std::string_view kind = contains(call.name, "target")   ? "TARGET"
                                : contains(call.name, "source") ? "SOURCE"
                                                                : "DIRECTORY";
  const Words pairs = keywords.all("PROPERTIES");
  for (Properties* properties : property_holders(call.project, kind, keywords.all(""))) {
    call.project.budget().spend(join(pairs).size());
    for (size_t i = 0; i + 1 < pairs.size(); i += 2) (*properties)[pairs[i]] = pairs[i + 1];
  }
}

void set_property(const Call& call) {
  const Keywords keywords(call.from(1), {"APPEND", "APPEND_STRING", "PROPERTY"});
  const Words assignment = keywords.all("PROPERTY");
  const std::string value = join_list(words_from(assignment, 1));
  for (Properties* properties : property_holders(call.project, call[0], keywords.all(""))) {
    call.project.budget().spend(value.size());
    std::string& list = (*properties)[word_at(assignment, 0)];
    if (!keywords.has("APPEND") && !keywords.has("APPEND_STRING")) list.clear();
    list += (keywords.has("APPEND") && !list.empty() ? ";" : "") + value;
  }
}

std::string read_property(Project& project, const std::string& kind, const std::string& holder,
                          const std::string& name) {
  if (kind == "CACHE") return name == "VALUE" ? property(project.variables.cache, holder) : "";
  if (const Target* target = project.find_target(holder);
      kind == "TARGET" && target != nullptr && name == "TYPE")
    return target->type;
  const std::vector<Properties*> holders = property_holders(project, kind, {holder});
  return holders.empty() ? "" : property(*holders[0], name);
}

void get_property(const Call& call) {
  Project& project = call.project;
  if (call.name == "get_property") {
    const Keywords keywords(call.from(2), {"PROPERTY", "SET"});
    const std::string value = read_property(project, call[1], keywords.first(""), keywords.first("PROPERTY"));
    project.set(call[0], !keywords.has("SET") ? value : value.empty() ? "0" : "1");
  } else if (call.name == "get_directory_property") {
    project.set(call[0], call[1] == "PARENT_DIRECTORY" && project.directory != &project.directories.front()
                             ? project.directory->source.parent_path().string()
                             : property(project.directory->properties, call.last()));
  } else {
    const std::string value = read_property(project, call.name == "get_target_property" ? "TARGET" : "SOURCE",
                                            call[1], call.last());
    project.set(call[0], value.empty() ? call[0] + "-NOTFOUND" : value);
  }
}

void add_custom(const Call& call) {
  Project& project = call.project;
  const bool is_target = call.name == "add_custom_target";
  if (is_target) project.add_target(call[0], "UTILITY");
  const fs::path folder = resolve(project.directory->binary,
                                  Keywords(call.arguments, {"WORKING_DIRECTORY"}).first("WORKING_DIRECTORY"));
  const bool optional = project.directory->excluded_from_all || (is_target && call[1] != "ALL");
  bool in_command = false;
  for (const std::string& word : call.arguments) {
    if (word == "COMMAND" || (in_command && word == "&&")) {
      project.budget().spend(Budget::file_cost);
      project.custom_commands.push_back(
          {.folder = folder, .place = project.place_in_directory(), .optional = optional});
      in_command = true;
    } else if (is_one_of(word, {"OUTPUT", "DEPENDS", "MAIN_DEPENDENCY", "IMPLICIT_DEPENDS", "BYPRODUCTS",
                                "WORKING_DIRECTORY", "COMMENT", "VERBATIM", "COMMAND_EXPAND_LISTS", "DEPFILE",
                                "SOURCES", "USES_TERMINAL"})) {
      in_command = false;
    } else if (in_command && word != "ARGS") {
      project.custom_commands.back().words.push_back(word);
    }
  }
}

}  // namespace

Commands target_commands() {
  Commands commands = {{"set_property", set_property}};
  add_commands(
      commands, add_target,
      {"add_executable", "add_library", "cuda_add_executable", "cuda_add_library", "pybind11_add_module"});
  add_commands(commands, cuda_compile,
               {"cuda_compile", "cuda_compile_ptx", "cuda_compile_cubin", "cuda_compile_fatbin"});
  add_commands(
      commands, add_to_target,
      {"target_sources", "target_include_directories", "target_compile_definitions", "target_compile_options",
       "target_compile_features", "target_link_libraries", "target_link_options"});
  add_commands(commands, include_directories, {"include_directories", "cuda_include_directories"});
  add_commands(commands, add_to_directory,
               {"add_compile_options", "add_compile_definitions", "add_link_options", "link_libraries"});
  add_commands(commands, add_definitions, {"add_definitions", "remove_definitions"});
  add_commands(commands, set_properties,
               {"set_target_properties", "set_source_files_properties", "set_directory_properties"});
  add_commands(commands, get_property,
               {"get_property", "get_target_property", "get_source_file_property", "get_directory_property"});
  add_commands(commands, add_custom, {"add_custom_command", "add_custom_target"});
  return commands;
}

}  // namespace crosswarp::project::importer::cmake

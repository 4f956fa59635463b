#include "migrate/build_file.hpp"

#include <fmt/format.h>

#include "project/libraries.hpp"
#include "project/output/plain_names.hpp"

namespace crosswarp::migrate {

using project::Artifact;
using project::ArtifactKind;
using project::Unit;

TargetNames name_targets(const project::Build& build) {
  TargetNames names;
  std::map<std::string, int> last_numbers;
  for (const Artifact& artifact : build.artifacts) {
    const std::string stem = project::cmake_target_name(artifact.name);
    std::string name = stem;
    for (int& number = last_numbers.try_emplace(stem, 1).first->second; !names.all.insert(name).second;)
      name = fmt::format("{}_{}", stem, ++number);
    names.of_artifacts.push_back(std::move(name));
  }
  return names;
}

BuildFile::BuildFile(const Analysis& analysis, const project::Layout& layout, const catalog::Target& target)
    : analysis_(analysis), layout_(layout), target_(target), project_names_(analysis.share.target_names) {
  if (!project_names_) {
    project_names_ = std::make_shared<TargetNames>(name_targets(analysis.build));
    names_ = project_names_->of_artifacts;
  }
  for (const size_t number : analysis.share.artifacts) names_.push_back(project_names_->of_artifacts[number]);
}

std::string BuildFile::write(const Strings& usage, bool finds_compiler) {
  if (analysis_.share.number == 0) write_opening(usage, finds_compiler);
  for (size_t i = 0; i < names_.size(); ++i) {
    if (!analysis_.build.artifacts[i].units.empty()) write_artifact(analysis_.build.artifacts[i], names_[i]);
  }
  return cmake_.text();
}

void BuildFile::write_opening(const Strings& usage, bool finds_compiler) {
  for (const std::string& line : usage) cmake_.comment(line);
  cmake_.command("cmake_minimum_required", {"VERSION", "3.21"});
  if (finds_compiler) cmake_.command("include", {"crosswarp/cmake/compiler.cmake"});
  cmake_.command("project",
                 {project::cmake_target_name(analysis_.root.filename().string()), "LANGUAGES", "C", "CXX"});
  cmake_.command("include", {fmt::format("crosswarp/cmake/{}.cmake", target_.name)});
}

void BuildFile::add_argument(Strings& arguments, const char* keyword, const Strings& values) {
  if (!values.empty()) arguments.emplace_back(keyword);
  arguments.insert(arguments.end(), values.begin(), values.end());
}

Strings BuildFile::cxx_sources(const Part& part) const {
  Strings files;
  for (const Unit* unit : part.units) {
    const std::string file = project::plain_name(layout_.file(unit->source));
    if (unit->language == project::Language::cxx && file.ends_with(".c")) files.push_back(file);
  }
  return files;
}

std::string BuildFile::new_name(const std::string& wanted) {
  const std::string stem = project::cmake_target_name(wanted);
  std::string name = stem;
  for (int number = 2; project_names_->all.contains(name) || !taken_.insert(name).second; ++number)
    name = fmt::format("{}_{}", stem, number);
  return name;
}

void BuildFile::write_artifact(const Artifact& artifact, const std::string& name) {
  // CMake sets flags once for a target, so units that differ in them go into object libraries.
  std::map<Settings, std::vector<const Unit*>> groups;
  for (const Unit& unit : artifact.units) groups[settings_of(unit)].push_back(&unit);

  Strings linked;
  for (const auto& [settings, units] : groups) {
    const bool is_first = &settings == &groups.begin()->first;
    const Part part{is_first ? name : linked.emplace_back(new_name(name + "_objects")), artifact, settings,
                    units};
    cmake_.blank_line();
    declare(part, is_first);
    write_settings(part.name, settings);
    cmake_.command(fmt::format("crosswarp_{}_target", target_.name), {part.name}, target_arguments(part));
  }
  for (const size_t index : artifact.dependencies) {
    if (!analysis_.build.artifacts[index].units.empty()) linked.push_back(names_[index]);
  }
  for (const std::string& library : foreign_libraries(artifact)) linked.push_back("-l" + library);
  cmake_.command_if_any("target_link_libraries", {name, "PUBLIC"}, linked);
  if (artifact.kind == ArtifactKind::device_module) {
    write_module(name, artifact);
  } else if (name != artifact.name) {
    cmake_.command("set_target_properties", {name, "PROPERTIES", "OUTPUT_NAME", artifact.name});
  }
}

void BuildFile::declare(const Part& part, bool is_artifact) {
  Strings files;
  for (const Unit* unit : part.units) files.push_back(project::plain_name(layout_.file(unit->source)));
  const ArtifactKind kind = part.artifact.kind;
  if (!is_artifact || kind == ArtifactKind::device_module) {
    cmake_.command("add_library", {part.name, "OBJECT"}, files);
  } else if (kind == ArtifactKind::program) {
    cmake_.command("add_executable", {part.name}, files);
  } else {
    cmake_.command("add_library", {part.name, kind == ArtifactKind::shared_library ? "SHARED" : "STATIC"},
                   files);
  }
}

void BuildFile::write_settings(const std::string& name, const Settings& settings) {
  // CMake drops a definition that has parameters.
  Strings defines;
  Strings options = settings.options;
  for (const std::string& define : settings.defines) {
    const bool has_parameters = define.find('(') < define.find('=') || define.find('#') != std::string::npos;
    (has_parameters ? options : defines).push_back(has_parameters ? "-D" + define : define);
  }
  cmake_.command_if_any("target_include_directories", {name, "PRIVATE"}, settings.include_folders);
  cmake_.command_if_any("target_compile_definitions", {name, "PRIVATE"}, defines);
  cmake_.command_if_any("target_compile_options", {name, "PRIVATE"}, options);
}

}  // namespace crosswarp::migrate

#include "migrate/hip/build_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "migrate/hip/settings.hpp"
#include "project/libraries.hpp"
#include "project/output/cmake_writer.hpp"

namespace crosswarp::migrate::hip {
namespace {

using project::Artifact;
using project::ArtifactKind;
using project::Language;
using project::Unit;

class BuildFile {
 public:
  BuildFile(const Analysis& analysis, const project::Layout& layout, const NeedsByUnit& needs)
      : analysis_(analysis), layout_(layout), needs_(needs) {
    for (const Artifact& artifact : analysis.build.artifacts) targets_.push_back(new_target(artifact.name));
  }

  std::string write() {
    cmake_.comment(
        "For AMD GPUs:  cmake -S . -B build -DCMAKE_HIP_ARCHITECTURES=gfx90a && cmake --build build");
    cmake_.comment("For the CPU:   cmake -S . -B build -DCROSSWARP_SIMULATE=64 && cmake --build build");
    cmake_.command("cmake_minimum_required", {"VERSION", "3.21"});
    cmake_.command("include", {"crosswarp/cmake/compiler.cmake"});
    cmake_.command("project",
                   {project::cmake_target_name(analysis_.root.filename().string()), "LANGUAGES", "C", "CXX"});
    cmake_.command("include", {"crosswarp/cmake/hip.cmake"});
    for (size_t i = 0; i < targets_.size(); ++i) {
      if (!analysis_.build.artifacts[i].units.empty())
        write_artifact(analysis_.build.artifacts[i], targets_[i]);
    }
    return cmake_.text();
  }

 private:
  std::string new_target(const std::string& name) {
    const std::string stem = project::cmake_target_name(name);
    std::string target = stem;
    for (int number = 2; !taken_.insert(target).second; ++number) target = fmt::format("{}_{}", stem, number);
    return target;
  }

  void write_artifact(const Artifact& artifact, const std::string& target) {
    // CMake sets flags once for a target, so units that differ in them go into object libraries.
    std::map<Settings, std::vector<const Unit*>> groups;
    for (const Unit& unit : artifact.units) groups[settings_of(unit, layout_)].push_back(&unit);

    Strings linked;
    for (const auto& [settings, units] : groups) {
      const bool is_first = &settings == &groups.begin()->first;
      const std::string name = is_first ? target : linked.emplace_back(new_target(target + "_objects"));
      cmake_.blank_line();
      declare(name, is_first ? std::optional(artifact.kind) : std::nullopt, units);
      write_settings(name, settings);
      write_hip_target(name, artifact, settings, units);
    }
    for (const size_t index : artifact.dependencies) {
      if (!analysis_.build.artifacts[index].units.empty()) linked.push_back(targets_[index]);
    }
    for (const std::string& library : foreign_libraries(artifact)) linked.push_back("-l" + library);
    cmake_.command_if_any("target_link_libraries", {target, "PUBLIC"}, linked);
    if (artifact.kind == ArtifactKind::device_module) {
      cmake_.command("crosswarp_hip_module", {target, artifact.name});
    } else if (target != artifact.name) {
      cmake_.command("set_target_properties", {target, "PROPERTIES", "OUTPUT_NAME", artifact.name});
    }
  }

  void declare(const std::string& target, std::optional<ArtifactKind> kind,
               const std::vector<const Unit*>& units) {
    Strings files;
    for (const Unit* unit : units) files.push_back(layout_.file(unit->source).string());
    if (kind == ArtifactKind::program) {
      cmake_.command("add_executable", {target}, files);
    } else if (!kind || kind == ArtifactKind::device_module) {
      cmake_.command("add_library", {target, "OBJECT"}, files);
    } else {
      cmake_.command("add_library", {target, kind == ArtifactKind::shared_library ? "SHARED" : "STATIC"},
                     files);
    }
  }

  void write_settings(const std::string& target, const Settings& settings) {
    // CMake drops a definition that has parameters.
    Strings defines;
    Strings options = settings.options;
    for (const std::string& define : settings.defines) {
      const bool has_parameters =
          define.find('(') < define.find('=') || define.find('#') != std::string::npos;
      (has_parameters ? options : defines).push_back(has_parameters ? "-D" + define : define);
    }
    cmake_.command_if_any("target_include_directories", {target, "PRIVATE"}, settings.include_folders);
    cmake_.command_if_any("target_compile_definitions", {target, "PRIVATE"}, defines);
    cmake_.command_if_any("target_compile_options", {target, "PRIVATE"}, options);
  }

  void write_hip_target(const std::string& target, const Artifact& artifact, const Settings& settings,
                        const std::vector<const Unit*>& units) {
    std::set<std::string> libraries;
    Strings device_sources;
    Strings cxx_sources;
    for (const Unit* unit : units) {
      libraries.insert(needs_.at(*unit).libraries.begin(), needs_.at(*unit).libraries.end());
      const std::string file = layout_.file(unit->source).string();
      if (is_compiled_as_hip(*unit, needs_.at(*unit)) && !file.ends_with(".hip.cpp"))
        device_sources.push_back(file);
      if (unit->language == Language::cxx && file.ends_with(".c")) cxx_sources.push_back(file);
    }
    Strings arguments;
    const auto add = [&](const char* keyword, const auto& values) {
      if (!values.empty()) arguments.emplace_back(keyword);
      arguments.insert(arguments.end(), values.begin(), values.end());
    };
    if (analysis_.is_relocatable(artifact)) arguments.emplace_back("RELOCATABLE");
    if (settings.openmp) arguments.emplace_back("OPENMP");
    add("DEVICE_SOURCES", device_sources);
    add("CXX_SOURCES", cxx_sources);
    add("DEVICE_OPTIONS", settings.device_options);
    add("INCLUDE_FIRST", settings.forced_includes);
    add("LIBRARIES", libraries);
    cmake_.command("crosswarp_hip_target", {target}, arguments);
  }

  const Analysis& analysis_;
  const project::Layout& layout_;
  const NeedsByUnit& needs_;
  std::set<std::string> taken_;
  Strings targets_;
  project::CMakeWriter cmake_;
};

}  // namespace

std::string build_file(const Analysis& analysis, const project::Layout& layout, const NeedsByUnit& needs) {
  return BuildFile(analysis, layout, needs).write();
}

}  // namespace crosswarp::migrate::hip

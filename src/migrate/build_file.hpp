#pragma once

#include "migrate/analysis.hpp"
#include "migrate/settings.hpp"
#include "project/output/cmake_writer.hpp"

namespace crosswarp::migrate {

TargetNames name_targets(const project::Build& build);

/// Writes a port's CMakeLists.txt, or the section of it that a part of the project has. That includes
/// `crosswarp/cmake/<target>.cmake`, and hands each of its CMake targets to the function
/// `crosswarp_<target>_target` there.
class BuildFile {
 public:
  BuildFile(const Analysis& analysis, const project::Layout& layout, const catalog::Target& target);
  virtual ~BuildFile() = default;

  /// `usage` is its first comment. With `finds_compiler`, it includes `crosswarp/cmake/compiler.cmake` before
  /// `project()`.
  std::string write(const Strings& usage, bool finds_compiler);

 protected:
  /// The units of an artifact that are compiled alike: one CMake target.
  struct Part {
    std::string name;
    const project::Artifact& artifact;
    Settings settings;
    std::vector<const project::Unit*> units;
  };

  [[nodiscard]] virtual Settings settings_of(const project::Unit& unit) const = 0;
  /// What `crosswarp_<target>_target` gets after the name.
  [[nodiscard]] virtual Strings target_arguments(const Part& part) const = 0;
  /// Has the object library of a device module made into the file that a program loads.
  virtual void write_module(const std::string& /*name*/, const project::Artifact& /*artifact*/) {}

  /// Appends the keyword and the values, if there are any.
  static void add_argument(Strings& arguments, const char* keyword, const Strings& values);
  /// The .c files that are compiled as C++.
  [[nodiscard]] Strings cxx_sources(const Part& part) const;

  const Analysis& analysis_;
  const project::Layout& layout_;
  project::CMakeWriter cmake_;

 private:
  void write_opening(const Strings& usage, bool finds_compiler);
  std::string new_name(const std::string& wanted);
  void write_artifact(const project::Artifact& artifact, const std::string& name);
  void declare(const Part& part, bool is_artifact);
  void write_settings(const std::string& name, const Settings& settings);

  catalog::Target target_;
  std::shared_ptr<const TargetNames> project_names_;
  std::set<std::string> taken_;  ///< By object libraries.
  Strings names_;                ///< Of each artifact's CMake target.
};

}  // namespace crosswarp::migrate

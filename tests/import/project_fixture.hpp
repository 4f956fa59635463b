#pragma once

#include <gmock/gmock.h>

#include <map>
#include <string>
#include <vector>

#include "project/discover.hpp"
#include "testing/environment.hpp"

namespace crosswarp::project {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A small project in a temporary folder, and what is discovered in it as lines of text.
class ProjectFixture : public ::testing::Test {
 protected:
  using Lines = std::vector<std::string>;

  [[nodiscard]] const fs::path& root() const { return folder_.path(); }

  void write(const std::map<std::string, std::string>& files) const { testing::write_tree(root(), files); }

  /// Creates empty files.
  void touch(const Lines& names) const {
    for (const std::string& name : names) write_file(root() / name, "");
  }

  /// One line for each artifact, followed by one for each of its units; then the loose units.
  Lines discover_in(const std::string& input = ".") {
    options.input = normal_path(root() / input);
    build = discover(options);
    Lines lines;
    for (const Artifact& artifact : build.artifacts) {
      lines.push_back(describe(artifact));
      for (const Unit& unit : artifact.units) lines.push_back("  " + describe(unit));
    }
    for (const Unit& unit : build.loose_units) lines.push_back("loose " + describe(unit));
    return lines;
  }

  [[nodiscard]] Lines diagnostics() const {
    Lines lines;
    for (const Diagnostic& diagnostic : build.diagnostics) {
      lines.push_back(shown(diagnostic.file) + ":" + std::to_string(diagnostic.line) + " " +
                      std::string(to_string(diagnostic.severity)) + " " + to_string(diagnostic.code) + " " +
                      diagnostic.message);
    }
    return lines;
  }

  [[nodiscard]] std::string describe(const Unit& unit) const {
    const CompileFlags& flags = unit.flags;
    std::string text = shown(unit.source);
    const auto add_if = [&](bool holds, const std::string& word) { text += holds ? " " + word : ""; };
    add_if(unit.language == Language::cuda && unit.source.extension() != ".cu", "as CUDA");
    add_if(unit.language == Language::cxx && unit.source.extension() != ".cpp", "as C++");
    add_if(!flags.standard.empty(), flags.standard);
    for (const fs::path& folder : flags.include_folders) text += " -I" + shown(folder);
    for (const std::string& definition : flags.defines) text += " -D" + definition;
    for (const fs::path& file : flags.forced_includes) text += " -include " + shown(file);
    for (const std::string& option : flags.host_options) text += " " + option;
    for (const int architecture : flags.architectures) text += " sm" + std::to_string(architecture);
    add_if(flags.relocatable, "rdc");
    add_if(flags.fast_math, "fast-math");
    add_if(!flags.fused_multiply_add, "no-fma");
    add_if(flags.per_thread_stream, "per-thread");
    add_if(flags.openmp, "openmp");
    return text;
  }

  DiscoveryOptions options;
  Build build;

 private:
  [[nodiscard]] std::string shown(const fs::path& path) const { return path.lexically_proximate(root()); }

  [[nodiscard]] std::string describe(const Artifact& artifact) const {
    const Lines kinds = {"program ", "static ", "shared ", "module "};
    std::string text = kinds.at(static_cast<size_t>(artifact.kind)) + artifact.name;
    if (artifact.folder != root()) text += " in " + shown(artifact.folder);
    for (const size_t dependency : artifact.dependencies) text += " +" + build.artifacts.at(dependency).name;
    for (const std::string& library : artifact.libraries) text += " -l" + library;
    return text;
  }

  TemporaryFolder folder_;
};

}  // namespace crosswarp::project

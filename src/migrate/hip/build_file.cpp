#include "migrate/hip/build_file.hpp"

#include "migrate/build_file.hpp"
#include "migrate/hip/settings.hpp"
#include "project/output/plain_names.hpp"

namespace crosswarp::migrate::hip {
namespace {

class HipBuildFile : public BuildFile {
 public:
  HipBuildFile(const Analysis& analysis, const project::Layout& layout, const NeedsByUnit& needs)
      : BuildFile(analysis, layout, catalog::hip), needs_(needs) {}

 private:
  [[nodiscard]] Settings settings_of(const project::Unit& unit) const override {
    return hip::settings_of(unit, layout_);
  }

  [[nodiscard]] Strings target_arguments(const Part& part) const override {
    std::set<std::string> libraries;
    Strings device_sources;
    for (const project::Unit* unit : part.units) {
      const rewrite::Needs& needs = needs_.at(*unit);
      for (const catalog::Group& group : catalog::Catalog::builtin().groups()) {
        if (needs.libraries.contains(group.cuda_library)) libraries.insert(group.hip_library);
      }
      const std::string file = project::plain_name(layout_.file(unit->source));
      if (is_compiled_as_hip(*unit, needs) && !file.ends_with(".hip.cpp")) device_sources.push_back(file);
    }
    Strings arguments;
    if (analysis_.is_relocatable(part.artifact)) arguments.emplace_back("RELOCATABLE");
    if (part.settings.openmp) arguments.emplace_back("OPENMP");
    add_argument(arguments, "DEVICE_SOURCES", device_sources);
    add_argument(arguments, "CXX_SOURCES", cxx_sources(part));
    add_argument(arguments, "DEVICE_OPTIONS", part.settings.device_options);
    add_argument(arguments, "INCLUDE_FIRST", part.settings.forced_includes);
    add_argument(arguments, "LIBRARIES", {libraries.begin(), libraries.end()});
    return arguments;
  }

  void write_module(const std::string& name, const project::Artifact& artifact) override {
    cmake_.command("crosswarp_hip_module", {name, artifact.name});
  }

  const NeedsByUnit& needs_;
};

}  // namespace

std::string build_file(const Analysis& analysis, const project::Layout& layout, const NeedsByUnit& needs) {
  const Strings usage = {
      "For AMD GPUs:  cmake -S . -B build -DCMAKE_HIP_ARCHITECTURES=gfx90a && cmake --build build",
      "For the CPU:   cmake -S . -B build -DCROSSWARP_SIMULATE=64 && cmake --build build"};
  return HipBuildFile(analysis, layout, needs).write(usage, true);
}

}  // namespace crosswarp::migrate::hip

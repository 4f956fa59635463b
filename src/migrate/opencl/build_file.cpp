#include "migrate/opencl/build_file.hpp"

#include <fmt/format.h>

#include "migrate/build_file.hpp"
#include "rewrite/host/rules.hpp"

namespace crosswarp::migrate::opencl {
namespace {

class OpenClBuildFile : public BuildFile {
 public:
  OpenClBuildFile(const Analysis& analysis, const project::Layout& layout, const Bindings& bindings)
      : BuildFile(analysis, layout, catalog::opencl), bindings_(bindings) {}

 private:
  [[nodiscard]] Settings settings_of(const project::Unit& unit) const override {
    return opencl::settings_of(unit, layout_, bindings_);
  }

  [[nodiscard]] Strings target_arguments(const Part& part) const override {
    std::set<std::string> programs;
    Strings sources = cxx_sources(part);
    for (const project::Unit* unit : part.units) {
      if (const auto binding = bindings_.find(*unit);
          binding != bindings_.end() && !binding->second.program.empty())
        programs.insert(binding->second.program.string());
      const fs::path file = layout_.file(unit->source);
      if (unit->language == project::Language::cuda && file.extension() != ".cpp")
        sources.push_back(file.string());
    }
    Strings arguments;
    add_argument(arguments, "KERNELS", {programs.begin(), programs.end()});
    if (part.settings.openmp) arguments.emplace_back("OPENMP");
    add_argument(arguments, "CXX_SOURCES", sources);
    add_argument(arguments, "INCLUDE_FIRST", part.settings.forced_includes);
    return arguments;
  }

  const Bindings& bindings_;
};

}  // namespace

Settings settings_of(const project::Unit& unit, const project::Layout& layout, const Bindings& bindings) {
    Settings settings = migrate::settings_of(unit, layout, catalog::opencl);
    for (std::string& define : settings.defines) define = rewrite::host::without_attributes(define);
    const auto binding = bindings.find(unit);
    if (binding != bindings.end() && binding->second.variant != 0)
      settings.defines.push_back(fmt::format("CW_UNIT={}", binding->second.variant));
    return settings;
}

std::string build_file(const Analysis& analysis, const project::Layout& layout, const Bindings& bindings) {
  return OpenClBuildFile(analysis, layout, bindings)
      .write({"To build:  cmake -S . -B build && cmake --build build"}, false);
}

}  // namespace crosswarp::migrate::opencl

#include "migrate/opencl/build_file.hpp"

#include "migrate/build_file.hpp"
#include "project/output/plain_names.hpp"

namespace crosswarp::migrate::opencl {
namespace {

class OpenClBuildFile : public BuildFile {
 public:
  OpenClBuildFile(const Analysis& analysis, const project::Layout& layout, const Bindings& bindings)
      : BuildFile(analysis, layout, catalog::opencl), bindings_(bindings) {}

 private:
  [[nodiscard]] Settings settings_of(const project::Unit& unit) const override {
    return stubs::settings_of(unit, layout_, catalog::opencl, bindings_.at(unit).table.variant);
  }

  [[nodiscard]] Strings target_arguments(const Part& part) const override {
    std::set<std::string> programs;
    Strings sources = cxx_sources(part);
    for (const project::Unit* unit : part.units) {
      if (const fs::path& program = bindings_.at(*unit).program; !program.empty())
        programs.insert(project::plain_name(program));
      const fs::path file = layout_.file(unit->source);
      if (unit->language == project::Language::cuda && file.extension() != ".cpp")
        sources.push_back(project::plain_name(file));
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

std::string build_file(const Analysis& analysis, const project::Layout& layout, const Bindings& bindings) {
  return OpenClBuildFile(analysis, layout, bindings)
      .write({"To build:  cmake -S . -B build && cmake --build build"}, false);
}

}  // namespace crosswarp::migrate::opencl

#include "migrate/sycl/build_file.hpp"

#include <algorithm>

#include "migrate/build_file.hpp"
#include "project/output/plain_names.hpp"

namespace crosswarp::migrate::sycl {
namespace {

class SyclBuildFile : public BuildFile {
 public:
  SyclBuildFile(const Analysis& analysis, const project::Layout& layout,
                const rewrite::sycl::Summary& summary)
      : BuildFile(analysis, layout, catalog::sycl), summary_(summary) {}

 private:
  [[nodiscard]] Settings settings_of(const project::Unit& unit) const override {
    return sycl::settings_of(unit, layout_);
  }

  [[nodiscard]] Strings target_arguments(const Part& part) const override {
    Strings device_sources;
    for (const project::Unit* unit : part.units) {
      std::string file = project::plain_name(layout_.file(unit->source));
      if (unit->language == project::Language::cuda && !file.ends_with(".sycl.cpp"))
        device_sources.push_back(std::move(file));
    }
    Strings arguments;
    if (!summary_.warp_kernels.empty()) arguments.emplace_back("WARPS");
    if (summary_.has_flat_blocks) arguments.emplace_back("FLAT_BLOCKS");
    if (part.settings.openmp) arguments.emplace_back("OPENMP");
    add_argument(arguments, "DEVICE_SOURCES", device_sources);
    add_argument(arguments, "CXX_SOURCES", cxx_sources(part));
    add_argument(arguments, "DEVICE_OPTIONS", part.settings.device_options);
    add_argument(arguments, "INCLUDE_FIRST", part.settings.forced_includes);
    return arguments;
  }

  const rewrite::sycl::Summary& summary_;
};

}  // namespace

Settings settings_of(const project::Unit& unit, const project::Layout& layout) {
  Settings settings = migrate::settings_of(unit, layout, catalog::sycl);
  // SYCL needs C++17.
  if (unit.language == project::Language::cuda)
    std::ranges::replace(settings.options, "-std=gnu++14", "-std=gnu++17");
  if (!unit.flags.fused_multiply_add) settings.device_options.emplace_back("-ffp-contract=off");
  return settings;
}

std::string build_file(const Analysis& analysis, const project::Layout& layout,
                       const rewrite::sycl::Summary& summary) {
  const Strings usage = {"With DPC++ installed:  cmake -S . -B build && cmake --build build"};
  return SyclBuildFile(analysis, layout, summary).write(usage, true);
}

}  // namespace crosswarp::migrate::sycl

#include "migrate/hip/port.hpp"

#include "migrate/hip/build_file.hpp"
#include "migrate/hip/check.hpp"
#include "migrate/runtime_files.hpp"
#include "rewrite/hip/rules.hpp"

namespace crosswarp::migrate::hip {
namespace {

class HipPorter : public Porter {
 public:
  HipPorter(Analysis analysis, unsigned jobs, std::shared_ptr<Site> site = {})
      : Porter(std::move(analysis), rewrite::hip::profile, jobs, std::move(site)) {}

 private:
  void rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const override {
    rewrite::hip::rewrite_file(file, layout_, disabled_arms);
  }

  void add_build() override {
    add_cmake_section(build_file(analysis_, layout_, unit_needs_));
    for (const auto& [unit, needs] : unit_needs_) port_.checks.push_back(plan_check(unit, layout_, needs));
    if (!is_first_part()) return;
    add_shared_cmake_files(port_.tree);
    add_runtime_folder(port_.tree, "hip/cmake", "cmake");
    add_runtime_folder(port_.tree, "simulator", "simulator");
  }
};

}  // namespace

Port make_port(const Analysis& analysis, unsigned jobs) { return HipPorter(analysis, jobs).run(); }

Porters porters(const Analysis& project) {
  return porters_on<HipPorter>(std::make_shared<Site>(project, catalog::hip));
}

}  // namespace crosswarp::migrate::hip

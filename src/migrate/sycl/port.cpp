#include "migrate/sycl/port.hpp"

#include "migrate/runtime_files.hpp"
#include "migrate/sycl/build_file.hpp"
#include "migrate/sycl/check.hpp"
#include "migrate/sycl/convergence.hpp"
#include "migrate/sycl/summary.hpp"
#include "rewrite/sycl/rules.hpp"
#include "support/files.hpp"

namespace crosswarp::migrate::sycl {
namespace {

class SyclPorter : public Porter {
 public:
  SyclPorter(Analysis analysis, unsigned jobs, std::shared_ptr<Site> site = {})
      : Porter(std::move(analysis), rewrite::sycl::profile, jobs, std::move(site)) {}

 private:
  void prepare() override {
    // Local memory runs no constructor, so these need no mending.
    for (auto& [path, file] : analysis_.sources) file.facts.constructed_shared.clear();
    summary_ = summarize(analysis_);
  }

  void rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const override {
    rewrite::sycl::rewrite_file(file, summary_, layout_, disabled_arms);
  }

  std::vector<lower::Task> plan_lowerings() override { return convergence_.plan(disabled_arms_); }

  void rewrite_units() override {
    convergence_.mend();
    std::set<fs::path> done;
    for (const auto& [unit, facts] : analysis_.units) {
      const auto file = files_.find(unit.source);
      if (file == files_.end() || unit.language != project::Language::cuda ||
          !done.insert(unit.source).second)
        continue;
      rewrite::Needs needs;
      for (const fs::path& path : analysis_.files_of(unit)) needs.merge(files_.at(path).needs);
      rewrite::sycl::hide_defines(file->second, unit.flags.defines, needs);
      rewrite::sycl::add_kernel_table(file->second, facts.sycl.kernel_addresses, summary_);
    }
  }

  void add_build() override {
    add_cmake_section(build_file(analysis_, layout_, summary_));
    for (const auto& [unit, needs] : unit_needs_)
      port_.checks.push_back(plan_check(unit, layout_, needs, summary_));
    if (!is_first_part()) return;
    add_runtime_sources(port_.tree, "sycl", {"host"});
    add_runtime_folder(port_.tree, "sycl/cmake", "cmake");
    add_runtime_headers(port_.tree, "sycl", {"backend.cpp"});
    add_shared_cmake_files(port_.tree);
  }

  rewrite::sycl::Summary summary_;
  Convergence convergence_{analysis_, files_};
};

}  // namespace

Port make_port(const Analysis& analysis, unsigned jobs) { return SyclPorter(analysis, jobs).run(); }

Porters porters(const Analysis& project) {
  return porters_on<SyclPorter>(std::make_shared<Site>(project, catalog::sycl));
}

}  // namespace crosswarp::migrate::sycl

#include "migrate/hip/port.hpp"

#include <fmt/format.h>

#include "migrate/hip/build_file.hpp"
#include "migrate/hip/check.hpp"
#include "migrate/input_files.hpp"
#include "migrate/runtime_files.hpp"
#include "rewrite/conditionals.hpp"
#include "rewrite/hip/rules.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate::hip {
namespace {

using rewrite::FileRewrite;
using rewrite::Needs;

constexpr const char* target = "hip";

project::Layout layout_of(const Analysis& analysis) {
  std::set<fs::path> files = analysis.other_files;
  for (const auto& file : analysis.sources) files.insert(file.first);
  return {analysis.root, analysis.generated->path(), files, ".hip.cpp"};
}

class Porter {
 public:
  Porter(Analysis& analysis, unsigned jobs)
      : analysis_(analysis), jobs_(jobs), layout_(layout_of(analysis)) {}

  Port run() {
    rewrite_sources();
    while (take_portable_arms()) {
      layout_ = layout_of(analysis_);  // a portable arm may include other files
      rewrite_sources();
    }
    add_preludes();
    add_sources();
    add_runtime();
    return std::move(port_);
  }

 private:
  void rewrite_sources() {
    files_.clear();
    std::vector<std::pair<FileRewrite*, const std::set<unsigned>*>> work;
    work.reserve(analysis_.sources.size());
    for (const auto& [path, file] : analysis_.sources) {
      work.emplace_back(&files_.try_emplace(path, analysis_.source(path), target).first->second,
                        &disabled_arms_[path]);
    }
    parallel_for(work.size(), jobs_,
                 [&](size_t i) { rewrite::hip::rewrite_file(*work[i].first, layout_, *work[i].second); });
  }

  // Returns whether any arm was given up; the next arm of its conditional may have to go too.
  bool take_portable_arms() {
    bool any = false;
    for (const auto& [path, file] : files_) {
      if (file.refused.empty()) continue;
      frontend::Substitutes texts = substitutes_;
      std::set<unsigned> arms = disabled_arms_[path];
      for (const size_t token : file.refused) {
        const frontend::Directive* arm = rewrite::find_nvidia_arm(file.tokens, token);
        if (arm == nullptr || !arms.insert(file.tokens[arm->first].offset).second) continue;
        rewrite::disable_arm(texts.try_emplace(path, file.tokens.text()).first->second, file.tokens, *arm);
      }
      if (arms == disabled_arms_[path] || !try_substitutes(analysis_, texts, jobs_)) continue;
      substitutes_ = std::move(texts);
      disabled_arms_[path] = std::move(arms);
      any = true;
    }
    return any;
  }

  void add_preludes() {
    std::map<fs::path, Needs> by_main_file;
    for (const auto& [unit, facts] : analysis_.units) {
      Needs& needs = unit_needs_[unit];
      for (const fs::path& path : analysis_.files_of(unit)) needs.merge(files_.at(path).needs);
      by_main_file[unit.source].merge(needs);
      port_.checks.push_back(plan_check(unit, layout_, needs));
    }
    for (auto& [path, file] : files_) {
      if (!analysis_.sources.at(path).is_parsed && extension_of(path) == ".cu") {
        by_main_file[path] = file.needs;
        report(path, Code::unchecked_code, Severity::warning,
               "the build does not compile this file, so it was translated from its tokens alone",
               "to have it checked, port it by itself with -i");
      }
      const auto needs = by_main_file.find(path);
      rewrite::hip::add_prelude(file, needs != by_main_file.end() ? &needs->second : nullptr);
    }
  }

  void add_sources() {
    for (auto& [path, file] : files_) {
      place(path, file.finish());
      if (!is_within(path, analysis_.generated->path())) port_.outputs[path] = layout_.file(path);
      port_.diagnostics.insert(port_.diagnostics.end(), file.diagnostics.begin(), file.diagnostics.end());
    }
    for (const fs::path& path : analysis_.other_files) place(path, path);
    for (const fs::path& path : sources_read_at_run_time(analysis_))
      port_.tree.emplace(layout_.folder(path), path);
  }

  void place(const fs::path& source, project::FileContent content) {
    const fs::path name = layout_.file(source);
    if (*name.begin() == "crosswarp" || !port_.tree.emplace(name, std::move(content)).second) {
      report(source, Code::output_collision, Severity::error,
             fmt::format("its place in the port, '{}', is taken", name.string()),
             "rename the file or its folder");
    }
  }

  void add_runtime() {
    std::set<std::string> headers;
    for (const auto& [path, file] : files_)
      headers.insert(file.needs.named_headers.begin(), file.needs.named_headers.end());
    add_runtime_headers(port_.tree, target, headers);
    add_runtime_folder(port_.tree, "hip/cmake", "cmake");
    add_runtime_folder(port_.tree, "simulator", "simulator");
    port_.tree["CMakeLists.txt"] = build_file(analysis_, layout_, unit_needs_);
  }

  void report(const fs::path& file, Code code, Severity severity, std::string message, std::string help) {
    port_.diagnostics.push_back({file, 0, 0, code, severity, std::move(message), std::move(help), target});
  }

  Analysis& analysis_;
  unsigned jobs_;
  project::Layout layout_;
  std::map<fs::path, FileRewrite> files_;
  std::map<fs::path, std::set<unsigned>> disabled_arms_;
  frontend::Substitutes substitutes_;
  NeedsByUnit unit_needs_;
  Port port_;
};

}  // namespace

Port make_port(Analysis& analysis, unsigned jobs) { return Porter(analysis, jobs).run(); }

}  // namespace crosswarp::migrate::hip

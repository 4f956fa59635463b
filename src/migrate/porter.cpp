#include "migrate/porter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "migrate/guards.hpp"
#include "migrate/input_files.hpp"

#include "migrate/saved_form.hpp"
#include "rewrite/conditionals.hpp"
#include "rewrite/rules/rules.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate {

using rewrite::FileRewrite;
using rewrite::Needs;

Porter::Porter(Analysis analysis, const rewrite::Profile& profile, unsigned jobs, std::shared_ptr<Site> site)
    : analysis_(std::move(analysis)),
      profile_(profile),
      jobs_(jobs),
      site_(site ? std::move(site) : std::make_shared<Site>(analysis_, profile.target)),
      layout_(site_->layout()) {}

void Porter::rewrite_files() {
  rewrite_sources();
  for (size_t known = analysis_.sources.size(); take_portable_arms(); rewrite_sources()) {
    // A portable arm may include other files.
    if (std::exchange(known, analysis_.sources.size()) == analysis_.sources.size()) continue;
    if (analysis_.share.count > 1) throw Entangled();
    site_ = std::make_shared<Site>(analysis_, profile_.target);
    layout_ = site_->layout();
  }
}

Port Porter::run() {
  lower::lower_together(begin(), jobs_);
  return end();
}

std::vector<lower::Task> Porter::begin() {
  rewrite_files();
  return plan_lowerings();
}

Port Porter::end() {
  rewrite_units();
  add_preludes();
  add_sources();
  add_build();
  match_line_ends(analysis_, port_);
  return std::move(port_);
}

void Porter::add_cmake_section(std::string text) {
  if (std::optional<std::string> whole = site_->add_section(analysis_.share, std::move(text)))
    port_.tree["CMakeLists.txt"] = std::move(*whole);
}

void Porter::rewrite_sources() {
  files_.clear();
  prepare();
  std::vector<std::pair<FileRewrite*, const std::set<unsigned>*>> work;
  work.reserve(analysis_.sources.size());
  for (const auto& [path, file] : analysis_.sources) {
    work.emplace_back(&files_.try_emplace(path, analysis_.source(path), profile_).first->second,
                      &disabled_arms_[path]);
  }
  parallel_for(work.size(), jobs_, [&](size_t i) {
    guard_rewrite(*work[i].first, [&] { rewrite_file(*work[i].first, *work[i].second); });
  });
  mark_stopped_units(analysis_, files_);
}

// Returns whether any arm was given up; the next arm of its conditional may have to go too.
bool Porter::take_portable_arms() {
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

void Porter::add_preludes() {
  std::map<fs::path, Needs> by_main_file;
  for (const auto& [unit, facts] : analysis_.units) {
    Needs& needs = unit_needs_[unit];
    for (const fs::path& path : analysis_.files_of(unit)) needs.merge(files_.at(path).needs);
    by_main_file[unit.source].merge(needs);
  }
  for (auto& [path, file] : files_) {
    if (!analysis_.sources.at(path).is_parsed && extension_of(path) == ".cu") {
      by_main_file[path] = file.needs;
      report(path, Code::unchecked_code, Severity::warning,
             "the build does not compile this file, so it was translated from its tokens alone",
             "to have it checked, port it by itself with -i");
    }
    const auto needs = by_main_file.find(path);
    rewrite::add_prelude(file, needs != by_main_file.end() ? &needs->second : nullptr);
  }
}

void Porter::add_sources() {
  for (auto& [path, file] : files_) {
    std::string text = as_saved(analysis_, file, file.finish());
    port_.diagnostics.insert(port_.diagnostics.end(), file.diagnostics.begin(), file.diagnostics.end());
    if (omitted_.contains(path)) continue;
    place(path, layout_.file(path), std::move(text));
    site_->add_runtime_headers(port_.tree, file.needs.named_headers);
    if (!is_within(path, analysis_.generated->path())) port_.outputs.emplace(path, layout_.file(path));
  }
  for (const fs::path& path : analysis_.other_files) place(path, layout_.file(path), path);
  for (const fs::path& path : sources_read_at_run_time(analysis_)) {
    if (site_->claim(layout_.folder(path))) port_.tree.emplace(layout_.folder(path), path);
  }
}

void Porter::place(const fs::path& source, const fs::path& name, project::FileContent content) {
  if (site_->claim(name)) {
    port_.tree.emplace(name, std::move(content));
    return;
  }
  report(source, Code::output_collision, Severity::error,
         fmt::format("its place in the port, '{}', is taken", name.string()),
         "rename the file or its folder");
}

bool Porter::is_users(const fs::path& name) const { return site_->is_users(name); }

void Porter::report(const fs::path& file, Code code, Severity severity, std::string message,
                    std::string help) {
  port_.diagnostics.push_back(
      {file, 0, 0, code, severity, std::move(message), std::move(help), std::string(profile_.target.name)});
}

}  // namespace crosswarp::migrate

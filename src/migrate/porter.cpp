#include "migrate/porter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "migrate/guards.hpp"
#include "migrate/input_files.hpp"
#include "migrate/runtime_files.hpp"
#include "migrate/saved_form.hpp"
#include "rewrite/conditionals.hpp"
#include "rewrite/rules/rules.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate {
namespace {

using rewrite::FileRewrite;
using rewrite::Needs;

project::Layout layout_of(const Analysis& analysis, const catalog::Target& target) {
  std::set<fs::path> files = analysis.other_files;
  for (const auto& file : analysis.sources) files.insert(file.first);
  return {analysis.root, analysis.generated->path(), files, fmt::format(".{}.cpp", target.name)};
}

}  // namespace

Porter::Porter(Analysis analysis, const rewrite::Profile& profile, unsigned jobs)
    : analysis_(std::move(analysis)),
      profile_(profile),
      jobs_(jobs),
      layout_(layout_of(analysis_, profile.target)) {}

void Porter::rewrite_files() {
  rewrite_sources();
  while (take_portable_arms()) {
    layout_ = layout_of(analysis_, profile_.target);  // a portable arm may include other files
    rewrite_sources();
  }
  for (const fs::path& path : analysis_.other_files) users_names_.insert(layout_.file(path));
  for (const auto& file : analysis_.sources) users_names_.insert(layout_.file(file.first));
}

Port Porter::run() {
  rewrite_files();
  rewrite_units();
  add_preludes();
  add_sources();
  add_build();
  match_line_ends(analysis_, port_);
  return std::move(port_);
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
    add_runtime_headers(port_.tree, profile_.target.name, file.needs.named_headers);
    if (!is_within(path, analysis_.generated->path())) port_.outputs.emplace(path, layout_.file(path));
  }
  for (const fs::path& path : analysis_.other_files) place(path, layout_.file(path), path);
  for (const fs::path& path : sources_read_at_run_time(analysis_))
    port_.tree.emplace(layout_.folder(path), path);
}

void Porter::place(const fs::path& source, const fs::path& name, project::FileContent content) {
  if (*name.begin() == "crosswarp" || !port_.tree.emplace(name, std::move(content)).second) {
    report(source, Code::output_collision, Severity::error,
           fmt::format("its place in the port, '{}', is taken", name.string()),
           "rename the file or its folder");
  }
}

bool Porter::is_users(const fs::path& name) const { return users_names_.contains(name); }

void Porter::report(const fs::path& file, Code code, Severity severity, std::string message,
                    std::string help) {
  port_.diagnostics.push_back(
      {file, 0, 0, code, severity, std::move(message), std::move(help), std::string(profile_.target.name)});
}

}  // namespace crosswarp::migrate

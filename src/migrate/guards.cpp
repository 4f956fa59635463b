#include "migrate/guards.hpp"

#include <list>
#include <utility>

#include "support/guard.hpp"

namespace crosswarp::migrate {
namespace {

bool is_stop(const Diagnostic& diagnostic) {
  return diagnostic.code == Code::limit_exceeded || diagnostic.code == Code::crashed ||
         diagnostic.code == Code::unreadable_file;
}

void give_up(rewrite::FileRewrite& file, const Stop& stop) {
  const rewrite::Source source = file.source;
  abandon(file, source, file.profile);
  file.mark(0, stop.code, stop.cause);
  file.diagnostics.emplace_back(stop.about(source.path)).target = file.profile.target.name;
}

/// Modules whose functions are written in the same files.
struct Group {
  std::set<fs::path> files;
  std::vector<ir::Module> modules;
};

std::list<Group> group_by_files(std::vector<ir::Module> modules) {
  std::list<Group> groups;
  std::map<fs::path, std::list<Group>::iterator> group_of;
  for (ir::Module& module : modules) {
    std::set<fs::path> files;
    for (const ir::Function& function : module.functions) {
      if (function.location.file) files.insert(*function.location.file);
    }
    auto group = groups.emplace(groups.end());
    for (const fs::path& file : files) {
      const auto other = group_of.try_emplace(file, group).first->second;
      if (other != group) {
        for (const fs::path& moved : group->files) group_of[moved] = other;
        other->files.merge(group->files);
        std::ranges::move(group->modules, std::back_inserter(other->modules));
        groups.erase(std::exchange(group, other));
      }
      group->files.insert(file);
    }
    group->modules.push_back(std::move(module));
  }
  return groups;
}

}  // namespace

void guard_rewrite(rewrite::FileRewrite& file, const std::function<void()>& rules) {
  const std::optional<Stop> stop = run_guarded([&] {
    allow_for_text(file.tokens.text().size());
    rules();
  });
  if (stop) give_up(file, *stop);
}

void guard_mending(std::vector<ir::Module> modules, std::map<fs::path, rewrite::FileRewrite>& files,
                   const std::function<void(std::span<ir::Module>)>& mend) {
  for (Group& group : group_by_files(std::move(modules))) {
    std::erase_if(group.files, [&](const fs::path& path) { return !files.contains(path); });
    const std::optional<Stop> stop = run_guarded([&] {
      for (const fs::path& path : group.files) allow_for_text(files.at(path).tokens.text().size());
      mend(group.modules);
    });
    if (!stop) continue;
    abandon(group.modules);
    for (const fs::path& path : group.files) give_up(files.at(path), *stop);
  }
}

void guard_emitter(const lower::Request& request, lower::Result& result, const std::function<void()>& emit) {
  const fs::path& source = request.units.front().source;
  const std::optional<Stop> stop = run_guarded([&] {
    std::error_code error;
    if (const size_t size = fs::file_size(source, error); !error) allow_for_text(size);
    emit();
  });
  if (!stop) return;
  std::vector<Diagnostic> diagnostics = std::move(result.diagnostics);
  diagnostics.push_back(stop->about(source));
  abandon(result);
  result.diagnostics = std::move(diagnostics);
  emit();
}

void stop_if_too_deep_for_c(const std::string& code) {
  constexpr int deepest = 256;
  int round = 0;
  int curly = 0;
  for (const frontend::Token& token : frontend::lex(code)) {
    round += token == "(" ? 1 : token == ")" ? -1 : 0;
    curly += token == "{" ? 1 : token == "}" ? -1 : 0;
    if (std::max(round, curly) <= deepest) continue;
    stop_guarded({Code::limit_exceeded,
                  "the code nests too deeply: its port would pass the compilers' limit of 256 brackets",
                  "split the deepest expression or statement into several"});
  }
}

void mark_stopped_units(const Analysis& analysis, std::map<fs::path, rewrite::FileRewrite>& files) {
  for (const auto& [unit, facts] : analysis.units) {
    for (const Diagnostic& diagnostic : facts.diagnostics) {
      const auto file = files.find(unit.source);
      if (is_stop(diagnostic) && file != files.end())
        file->second.mark(0, diagnostic.code, diagnostic.message);
    }
  }
}

}  // namespace crosswarp::migrate

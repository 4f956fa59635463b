#include "migrate/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "migrate/input_files.hpp"
#include "support/error.hpp"
#include "support/escapes.hpp"
#include "support/parallel.hpp"
#include "support/saved_text.hpp"

namespace crosswarp::migrate {
namespace {

using frontend::UnitFacts;
using project::Unit;
using FactsByUnit = std::map<Unit, UnitFacts>;

template <typename Predicate>
void erase_units(project::Build& build, Predicate is_unwanted) {
  std::erase_if(build.loose_units, is_unwanted);
  for (project::Artifact& artifact : build.artifacts) std::erase_if(artifact.units, is_unwanted);
}

void parse_all(FactsByUnit& units, const frontend::Substitutes& substitutes, unsigned jobs,
               const report::Progress& progress = {}) {
  std::vector<FactsByUnit::value_type*> work;
  for (auto& unit : units) work.push_back(&unit);
  report::Step parsing(progress, "Parsing", work.size());
  parallel_for(work.size(), jobs, [&](size_t i) {
    work[i]->second = frontend::parse(work[i]->first, substitutes);
    parsing.advance();
  });
}

void parse_build(Analysis& analysis, const InputOptions& options) {
  for (const Unit& unit : analysis.build.loose_units) analysis.units[unit];
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    for (const Unit& unit : artifact.units) analysis.units[unit];
  }
  parse_all(analysis.units, {}, options.jobs, options.progress);
}

// A source that another includes is compiled there. One that a build names too keeps its place only if the
// build could have linked it: if it stands alone, and defines nothing that its includer also does.
void drop_included_units(Analysis& analysis) {
  std::multimap<fs::path, const Unit*> includers;
  for (const auto& [unit, facts] : analysis.units) {
    for (const auto& file : facts.files) {
      if (file.first != unit.source) includers.emplace(file.first, &unit);
    }
  }
  std::set<Unit> kept;
  std::erase_if(analysis.build.loose_units, [&](const Unit& unit) {
    return includers.contains(unit.source) && !analysis.units.at(unit).symbols.defined.contains("main");
  });
  kept.insert(analysis.build.loose_units.begin(), analysis.build.loose_units.end());
  for (project::Artifact& artifact : analysis.build.artifacts) {
    const std::set<Unit> together(artifact.units.begin(), artifact.units.end());
    std::erase_if(artifact.units, [&](const Unit& unit) {
      const auto [first, last] = includers.equal_range(unit.source);
      const UnitFacts& facts = analysis.units.at(unit);
      return std::any_of(first, last, [&](const auto& includer) {
        const auto& others = analysis.units.at(*includer.second).symbols.defined;
        return together.contains(*includer.second) &&
               (!facts.diagnostics.empty() ||
                std::ranges::any_of(facts.symbols.defined,
                                    [&](const auto& symbol) { return others.contains(symbol); }));
      });
    });
    kept.insert(artifact.units.begin(), artifact.units.end());
  }
  std::erase_if(analysis.units, [&](const auto& unit) { return !kept.contains(unit.first); });
}

// Finds all the sources, and what each includes.
void link_sources(Analysis& analysis) {
  for (auto& [path, file] : analysis.sources)
    file = {.tokens = std::move(file.tokens), .text_hash = file.text_hash};
  for (const auto& [unit, facts] : analysis.units) {
    analysis.redeclared.insert(facts.redeclared.begin(), facts.redeclared.end());
    for (const auto& [path, file_facts] : facts.files) {
      if (SourceFile* file = add_source(analysis, path)) {
        file->facts.includes.insert(file_facts.includes.begin(), file_facts.includes.end());
        file->is_parsed = true;
      }
    }
  }
  follow_inactive_includes(analysis);
}

}  // namespace

std::shared_ptr<const frontend::TokenFile> SourceFile::read(const fs::path& path) const {
  if (tokens) return tokens;
  std::string text = read_source(path).text;
  if (std::hash<std::string>()(text) != text_hash)
    throw Error(
        fmt::format("'{}' was changed during the run; run crosswarp again", printable(path.string())));
  return std::make_shared<frontend::TokenFile>(std::move(text));
}

rewrite::Source Analysis::source(const fs::path& path) const {
  const auto& [stored_path, file] = *sources.find(path);
  return {stored_path, *file.tokens, file.facts, redeclared};
}

project::SymbolsByUnit Analysis::symbols() const {
  project::SymbolsByUnit all;
  for (const auto& [unit, facts] : units) all.emplace(unit, facts.symbols);
  return all;
}

bool Analysis::is_relocatable(const project::Artifact& artifact) const {
  const auto needs_others = [&](const Unit& unit) {
    const UnitFacts& facts = units.at(unit);
    return (unit.flags.relocatable && !facts.type_checked) ||
           std::ranges::any_of(facts.symbols.undefined, [](const auto& use) { return use.second.on_device; });
  };
  return std::ranges::any_of(build.artifacts, [&](const project::Artifact& user) {
    const bool links_it =
        &user == &artifact || std::ranges::count(user.dependencies, &artifact - build.artifacts.data()) > 0;
    return links_it && std::ranges::any_of(user.units, needs_others);
  });
}

std::set<fs::path> Analysis::files_of(const Unit& unit) const {
  std::vector<fs::path> pending;
  for (const auto& file : units.at(unit).files) pending.push_back(file.first);
  std::set<fs::path> files;
  while (!pending.empty()) {
    const auto file = sources.find(pending.back());
    pending.pop_back();
    if (file == sources.end() || !files.insert(file->first).second) continue;
    for (const auto& [offset, include] : file->second.facts.includes) {
      if (!file->second.facts.is_active(offset)) pending.push_back(include.file);
    }
  }
  return files;
}

Analysis survey(const InputOptions& options) {
  const fs::path& input = options.discovery.input;
  if (!fs::exists(input))
    throw Error(fmt::format("cannot read '{}': there is no such file or folder", input.string()));
  Analysis analysis{.root = fs::is_directory(input) ? input : input.parent_path(),
                    .generated = std::make_shared<TemporaryFolder>()};
  project::DiscoveryOptions discovery = options.discovery;
  discovery.generated_folder = analysis.generated->path();
  analysis.build = project::discover(discovery);
  analysis.diagnostics = analysis.build.diagnostics;

  erase_units(analysis.build, [&](const Unit& unit) {
    return !passes_filter(unit.source, analysis.root, options.filter) ||
           add_source(analysis, unit.source) == nullptr;
  });
  add_input_files(analysis, options);
  if (analysis.sources.empty() && analysis.diagnostics.empty()) {
    throw Error(
        fmt::format("'{}' holds no CUDA, C++ or C source{}", input.string(),
                    options.filter.empty() ? "" : fmt::format(" whose path has '{}'", options.filter)));
  }
  parse_build(analysis, options);
  drop_included_units(analysis);
  project::assemble_artifacts(analysis.build, analysis.symbols(), analysis.root);
  if (analysis.units.empty()) {
    analysis.units = header_units(analysis, options.discovery.flags);
    parse_all(analysis.units, {}, options.jobs, options.progress);
  }
  link_sources(analysis);
  return analysis;
}

void fill_in(Analysis& surveyed) {
  for (auto& [path, file] : surveyed.sources) file.tokens = file.read(path);
  for (const auto& [unit, facts] : surveyed.units) {
    for (const auto& [path, file_facts] : facts.files) {
      if (const auto file = surveyed.sources.find(path); file != surveyed.sources.end())
        file->second.facts.merge(file_facts);
    }
  }
  guess_unparsed_facts(surveyed);
  for (const project::Artifact& artifact : surveyed.build.artifacts) {
    if (!surveyed.is_relocatable(artifact)) continue;
    for (const Unit& unit : artifact.units) {
      for (const fs::path& path : surveyed.files_of(unit))
        surveyed.sources.at(path).facts.is_relocatable = true;
    }
  }
}

Analysis analyze(const InputOptions& options) {
  Analysis analysis = survey(options);
  fill_in(analysis);
  return analysis;
}

bool try_substitutes(Analysis& analysis, const frontend::Substitutes& substitutes, unsigned jobs) {
  FactsByUnit affected;
  for (const auto& [unit, facts] : analysis.units) {
    if (std::ranges::any_of(substitutes, [&](const auto& text) { return facts.files.contains(text.first); }))
      affected[unit];
  }
  parse_all(affected, substitutes, jobs);
  if (std::ranges::any_of(affected, [&](const auto& unit) {
        return unit.second.diagnostics.size() > analysis.units.at(unit.first).diagnostics.size();
      })) {
    return false;
  }
  for (auto& [unit, facts] : affected) analysis.units.at(unit) = std::move(facts);
  link_sources(analysis);
  fill_in(analysis);
  return true;
}

}  // namespace crosswarp::migrate

#include "migrate/requests.hpp"

#include <algorithm>

#include "rewrite/stubs/rules.hpp"

namespace crosswarp::migrate {
namespace {

using project::Artifact;
using project::Unit;

void add_units(const Analysis& analysis, const Artifact& artifact, UnitGroup& group) {
  for (const Unit& unit : artifact.units) {
    if (unit.language == project::Language::cuda && std::ranges::count(group, unit) == 0)
      group.push_back(unit);
  }
  for (const size_t index : artifact.dependencies) {
    const Artifact& library = analysis.build.artifacts[index];
    const bool is_new = std::ranges::any_of(library.units, [&](const Unit& unit) {
      return unit.language == project::Language::cuda && std::ranges::count(group, unit) == 0;
    });
    if (is_new && analysis.is_relocatable(library)) add_units(analysis, library, group);
  }
}

// A unit has one table, so groups that share it become one.
void add_group(UnitGroup group, std::vector<UnitGroup>& groups) {
  std::erase_if(groups, [&](const UnitGroup& other) {
    if (std::ranges::find_first_of(group, other) == group.end()) return false;
    std::ranges::copy_if(other, std::back_inserter(group),
                         [&](const Unit& unit) { return std::ranges::count(group, unit) == 0; });
    return true;
  });
  groups.push_back(std::move(group));
}

bool has_kernels_or_variables(const Unit& unit, const Analysis& analysis) {
  const frontend::UnitFacts& facts = analysis.units.at(unit);
  return !facts.host_side.empty() || (unit.language == project::Language::cuda && !facts.type_checked);
}

bool may_export(const Unit& unit, const Analysis& analysis) {
  const auto source = analysis.sources.find(unit.source);
  return source == analysis.sources.end() || source->second.facts.is_relocatable;
}

bool is_host_apart(const Unit& unit, const Analysis& analysis) {
  const frontend::UnitFacts& facts = analysis.units.at(unit);
  return facts.type_checked && facts.diagnostics.empty() && !facts.host.shapes_device_code &&
         !may_export(unit, analysis);
}

// The first unit gives the module its opening comment, so it is always parsed.
std::set<size_t> find_host_only(const UnitGroup& units, const Analysis& analysis) {
  std::set<size_t> numbers;
  for (size_t number = 1; number < units.size(); ++number) {
    if (!may_export(units[number], analysis) && !has_kernels_or_variables(units[number], analysis))
      numbers.insert(number);
  }
  return numbers;
}

}  // namespace

std::vector<UnitGroup> group_units(const Analysis& analysis) {
  std::vector<UnitGroup> groups;
  for (const Artifact& artifact : analysis.build.artifacts) {
    if (!analysis.is_relocatable(artifact)) continue;
    UnitGroup group;
    add_units(analysis, artifact, group);
    add_group(std::move(group), groups);
  }
  std::set<Unit> linked;
  for (const UnitGroup& group : groups) linked.insert(group.begin(), group.end());
  for (const auto& [unit, facts] : analysis.units) {
    if (!linked.contains(unit)) groups.push_back({unit});
  }
  const auto has_device_code = [&](const Unit& unit) { return has_kernels_or_variables(unit, analysis); };
  std::erase_if(groups, [&](const UnitGroup& group) { return std::ranges::none_of(group, has_device_code); });
  // The first unit gives the program its name.
  for (UnitGroup& group : groups) std::ranges::rotate(group, std::ranges::find_if(group, has_device_code));
  return groups;
}

std::vector<lower::Request> make_requests(std::vector<UnitGroup> groups, const Analysis& analysis,
                                          const std::map<fs::path, rewrite::FileRewrite>& files,
                                          const std::map<fs::path, std::set<unsigned>>& disabled_arms) {
  std::map<fs::path, rewrite::stubs::DeviceText> texts;
  const auto add_file = [&](const rewrite::FileRewrite& file, lower::Additions& additions) {
    const fs::path& path = file.source.path;
    const auto [text, is_new] = texts.try_emplace(path);
    if (is_new) text->second = rewrite::stubs::device_text(file.source, disabled_arms.at(path));
    if (text->second.text) additions.substitutes.emplace(path, *text->second.text);
    additions.library_headers.insert(text->second.headers.begin(), text->second.headers.end());
    for (const std::string& header : file.needs.used_headers) {
      if (header.starts_with(file.profile.device_folder)) additions.library_headers.insert(header);
    }
  };
  std::vector<lower::Request> requests;
  for (UnitGroup& units : groups) {
    lower::Request& request = requests.emplace_back(lower::Request{.units = std::move(units)});
    request.host_only = find_host_only(request.units, analysis);
    for (const Unit& unit : request.units) {
      if (is_host_apart(unit, analysis)) request.host_apart.insert(request.additions.size());
      lower::Additions& additions = request.additions.emplace_back();
      // SYCL's rules do not ask for it, and targets share a parse only if they ask for the same.
      additions.library_headers.insert("portable/block.h");
      for (const auto& [path, facts] : analysis.units.at(unit).files) {
        if (files.contains(path)) add_file(files.at(path), additions);
      }
    }
  }
  return requests;
}

}  // namespace crosswarp::migrate

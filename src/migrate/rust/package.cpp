#include "migrate/rust/package.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "project/libraries.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::rust {
namespace {

using project::Artifact;
using project::Unit;

/// Hands out each name once.
class Names {
 public:
  explicit Names(std::set<std::string> reserved) : taken_(std::move(reserved)) {}

  std::string take(const std::string& wanted) {
    std::string name = wanted;
    for (int& number = last_numbers_.try_emplace(wanted, 1).first->second; !taken_.insert(name).second;)
      name = fmt::format("{}_{}", wanted, ++number);
    return name;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> last_numbers_;
};

// A crate or a module of one of these names would hide the crate that a port's code means by it.
const std::set<std::string> crates = {"alloc",           "core",          "crosswarp",
                                      "crosswarp_build", "crosswarp_cxx", "crosswarp_macros",
                                      "proc_macro",      "std",           "test"};

// Cargo takes letters, digits, `-` and `_`, and a letter first.
std::string package_name(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '-'; }, '_');
  return !name.empty() && std::isalpha(static_cast<unsigned char>(name.front())) != 0 ? name : "port_" + name;
}

std::string crate_name(const std::string& package) {
  std::string name = to_lower(replace_all(package, "-", "_"));
  while (contains(name, "__")) name = replace_all(name, "__", "_");
  return emit::rust::identifier_for(name) == name ? name : name + "_port";
}

void add_artifact(const Analysis& analysis, size_t index, std::set<size_t>& seen, Package& package) {
  if (!seen.insert(index).second) return;
  const Artifact& artifact = analysis.build.artifacts[index];
  std::vector<Unit>& units = package.request.units;
  for (const Unit& unit : artifact.units) {
    if (std::ranges::count(units, unit.source, &Unit::source) == 0 ||
        std::ranges::count(artifact.units, unit.source, &Unit::source) > 1)
      units.push_back(unit);
  }
  for (const std::string& library : project::foreign_libraries(artifact)) package.libraries.insert(library);
  for (const size_t library : artifact.dependencies) add_artifact(analysis, library, seen, package);
}

bool is_linked_by_another(const project::Build& build, size_t index) {
  return std::ranges::any_of(build.artifacts, [&](const Artifact& user) {
    return std::ranges::count(user.dependencies, index) > 0;
  });
}

}  // namespace

std::deque<Package> plan_packages(const Analysis& analysis) {
  std::deque<Package> packages;
  Names libraries(crates);
  // Cargo has folders of the first four names.
  Names names({"build", "deps", "examples", "incremental", "crosswarp", "crosswarp-build", "crosswarp-cxx",
               "crosswarp-macros"});
  for (size_t i = 0; i < analysis.build.artifacts.size(); ++i) {
    const Artifact& artifact = analysis.build.artifacts[i];
    const bool is_program = artifact.kind == project::ArtifactKind::program;
    if (artifact.units.empty() || (!is_program && is_linked_by_another(analysis.build, i))) continue;
    Package& package = packages.emplace_back();
    package.kind = is_program ? Package::Kind::program : Package::Kind::library;
    package.artifact = i;
    package.name = names.take(package_name(artifact.name));
    std::set<size_t> seen;
    add_artifact(analysis, i, seen, package);
    const auto has_main = [&](const Unit& unit) {
      return analysis.units.at(unit).symbols.defined.contains("main");
    };
    std::ranges::rotate(package.request.units, std::ranges::find_if(package.request.units, has_main));
  }
  if (packages.empty() && !analysis.units.empty()) {
    Package& package = packages.emplace_back();
    package.kind = Package::Kind::headers;
    package.name = names.take(package_name(analysis.root.filename().string()));
    for (const auto& unit : analysis.units) package.request.units.push_back(unit.first);
  }
  for (Package& package : packages) {
    package.crate = libraries.take(crate_name(package.name));
    if (packages.size() > 1) package.folder = fs::path("programs") / package.name;
  }
  return packages;
}

std::map<fs::path, std::string> name_modules(const std::set<fs::path>& sources) {
  Names names(crates);
  std::map<fs::path, std::string> by_stem;
  std::map<fs::path, std::string> modules;
  for (const fs::path& source : sources) {
    const auto [module, is_new] = by_stem.try_emplace(source.parent_path() / source.stem());
    if (is_new) module->second = names.take(emit::rust::identifier_for(source.stem().string()));
    modules.emplace(source, module->second);
  }
  return modules;
}

}  // namespace crosswarp::migrate::rust

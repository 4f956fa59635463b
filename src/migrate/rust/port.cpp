#include "migrate/rust/port.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "migrate/guards.hpp"
#include "migrate/runtime_files.hpp"
#include "migrate/rust/cargo_files.hpp"

#include "migrate/rust/format.hpp"
#include "migrate/rust/host_api.hpp"
#include "migrate/rust/workspace.hpp"
#include "support/encoding.hpp"

namespace crosswarp::migrate::rust {
namespace {

constexpr rewrite::Profile profile = rewrite::stubs::profile_of(target);

stubs::Listing list_items(const emit::rust::Program& program) {
  stubs::Listing listing;
  for (const auto& [function, item] : program.kernels)
    listing.kernels[function].arguments = {stubs::string_literal(item.name)};
  for (const auto& [variable, item] : program.variables) listing.variables.emplace(variable, item.name);
  return listing;
}

// The crates of `runtime/rust`, without their C++.
void add_crates(project::Tree& tree) {
  const fs::path runtime = resource_folder("runtime") / "rust";
  for (fs::recursive_directory_iterator entry(runtime), end; entry != end; ++entry) {
    const fs::path& path = entry->path();
    if (path.filename() == "target") entry.disable_recursion_pending();
    if (path.extension() == ".rs" || path.extension() == ".ll" || path.filename() == "Cargo.toml")
      tree.emplace("crosswarp" / path.lexically_relative(runtime), path);
  }
}

class RustPorter : public stubs::StubPorter {
 public:
  RustPorter(Analysis analysis, unsigned jobs, std::shared_ptr<Workspace> workspace,
             std::shared_ptr<Site> site = {})
      : StubPorter(std::move(analysis), profile, jobs, std::move(site)), workspace_(std::move(workspace)) {}

  Port end() override {
    Port port = StubPorter::end();
    return workspace_->format(std::move(port), std::move(unformatted_), analysis_.share.count);
  }

 private:
  std::vector<lower::Task> plan_lowerings() override {
    packages_ = workspace_->packages_of(analysis_);
    std::vector<UnitGroup> groups;
    groups.reserve(packages_.size());
    for (const Package& package : packages_) groups.push_back(package.request.units);
    std::vector<lower::Request> requests =
        make_requests(std::move(groups), analysis_, files_, disabled_arms_);
    std::vector<lower::Task> tasks;
    for (Package& package : packages_) {
      package.request = std::move(requests[tasks.size()]);
      package.request.includes_host = package.kind == Package::Kind::program && !known_obstacle(package);
      tasks.push_back(task_for(package, [this, &package] { translate(package); }));
    }
    return tasks;
  }

  void rewrite_units() override {
    std::vector<stubs::Table*> tables;
    for (Package& package : packages_) {
      place_modules(package);
      list_for_host(package);
      for (stubs::Table& table : package.tables) tables.push_back(&table);
    }
    add_tables(tables);
    omit_translated_sources();
  }

  // The first unit is the one with `main`.
  [[nodiscard]] std::optional<Diagnostic> known_obstacle(const Package& package) const {
    if (package.kind != Package::Kind::program) return std::nullopt;
    const frontend::UnitFacts& facts = analysis_.units.at(package.request.units.front());
    return facts.type_checked && facts.diagnostics.empty() ? facts.host.obstacle : std::nullopt;
  }

  void translate(Package& package) const {
    if (!package.request.includes_host) package.result.host_obstacle = known_obstacle(package);
    if (std::optional<Diagnostic> missing =
            package.keeps_cxx() ? std::nullopt : find_missing_api(package.result.module)) {
      package.request.includes_host = false;
      lower(package);
      package.result.host_obstacle = std::move(missing);
    }
    package.module_of = name_modules(files_of(package.request));
    const auto module_of = [&](const fs::path& file) {
      const auto found = package.module_of.find(file);
      return found != package.module_of.end() ? std::optional(found->second) : std::nullopt;
    };
    guard_emitter(package.request, package.result, [&] {
      package.emitted = emit::rust::emit(
          package.result.module,
          {module_of, module_of(package.request.units.front().source).value_or("kernels"), is_in_runtime});
    });
  }

  fs::path free_name(fs::path name) {
    name = to_utf8(name.native());  // Cargo takes no other, even through a link
    while (is_users(name) || !taken_.insert(name).second)
      name.replace_filename(name.stem().string() + "_.rs");
    return name;
  }

  // A module lies where its source did, unless other packages have their own version of that.
  void place_modules(Package& package) {
    for (const auto& [source, module] : package.module_of) {
      if (!package.emitted.modules.contains(module)) continue;
      const auto has_it = [&, &path = source](const Package& other) {
        return other.module_of.contains(path);
      };
      const auto [file, is_new] = package.module_files.try_emplace(module);
      if (is_new) {
        const bool is_shared = std::ranges::count_if(packages_, has_it) > 1;
        file->second = free_name(is_shared ? package.folder / "src" / (module + ".rs")
                                           : layout_.folder(source).replace_extension(".rs"));
      }
      if (!is_within(source, analysis_.generated->path())) port_.outputs.emplace(source, file->second);
    }
  }

  void list_for_host(Package& package) {
    const std::vector<project::Unit>& units = package.request.units;
    stubs::Listing listing = list_items(package.emitted);
    stubs::Diagnostics found = package.emitted.diagnostics;
    for (size_t i = 0; i < units.size() && package.keeps_cxx(); ++i) {
      listing.file = layout_.folder(units[i].source).replace_extension(".rs");
      package.tables.push_back({units[i], table_of(package, i, listing, found)});
    }
    if (std::optional<Diagnostic> note = package.result.host_obstacle) {
      if (note->file.empty()) note = Diagnostic{.file = units.front().source, .message = note->message};
      found.push_back({note->file, note->line, note->column, Code::unsupported_construct, Severity::note,
                       fmt::format("the host code stays C++, since {}", note->message),
                       "the package builds it, and links it to the Rust kernels"});
    }
    package.markers = report_faults(package, found);
  }

  void omit_translated_sources() {
    std::set<fs::path> kept;
    for (const Package& package : packages_) {
      for (const project::Unit& unit : package.request.units)
        (package.keeps_cxx() ? kept : omitted_).merge(analysis_.files_of(unit));
    }
    for (const auto& file : analysis_.sources) {
      if (kept.empty() && !packages_.empty()) omitted_.insert(file.first);
      if (kept.contains(file.first)) omitted_.erase(file.first);
    }
  }

  void add_build() override {
    std::string manifest = is_first_part() ? workspace_->manifest() : "";
    for (Package& package : packages_) {
      package.build_script = free_name(package.folder / "build.rs");
      package.library_root = free_name(package.folder / "src/lib.rs");
      package.binary_root = free_name(package.folder / "src/main.rs");
      for (const auto& [module, file] : package.module_files)
        add_file(unformatted_.emplace_back(file), std::move(package.emitted.modules.at(module)));
      add_file(unformatted_.emplace_back(package.build_script), build_script(package, layout_));
      add_file(package.library_root, library_root(package));
      if (package.kind == Package::Kind::program) add_file(package.binary_root, binary_root(package));
      if (package.folder.empty()) {
        manifest.insert(0, package_manifest(package) + "\n");
      } else {
        add_file(package.folder / "Cargo.toml", package_manifest(package));
      }
      for (const stubs::Table& table : package.tables) add_check(table.unit, table.variant);
    }
    if (std::ranges::any_of(packages_, &Package::keeps_cxx) && workspace_->is_first_with_cxx()) {
      add_runtime_sources(port_.tree, target.name, {"host"});
      add_runtime_folder(port_.tree, "recorder", "recorder");
      add_runtime_headers(port_.tree, target.name, {"backend.cpp", "runtime.h"});
    }
    if (!is_first_part()) return;
    add_file("Cargo.toml", manifest);
    add_crates(port_.tree);
    if (!packages_.empty() && !has_rustfmt()) {
      report(packages_.front().request.units.front().source, Code::unchecked_code, Severity::note,
             "rustfmt was not found, so the Rust is not formatted", "run `cargo fmt` in the port");
    }
  }

  void add_file(const fs::path& name, std::string text) {
    place(analysis_.root / name, name, std::move(text));
  }

  std::shared_ptr<Workspace> workspace_;
  std::deque<Package> packages_;
  std::vector<fs::path> unformatted_;
  std::set<fs::path> taken_;
};

}  // namespace

Port make_port(const Analysis& analysis, unsigned jobs) {
  return RustPorter(analysis, jobs, std::make_shared<Workspace>(analysis)).run();
}

Porters porters(const Analysis& project) {
  return [workspace = std::make_shared<Workspace>(project), site = std::make_shared<Site>(project, target)](
             Analysis part, unsigned jobs) {
    return std::make_unique<RustPorter>(std::move(part), jobs, workspace, site);
  };
}

}  // namespace crosswarp::migrate::rust

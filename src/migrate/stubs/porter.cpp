#include "migrate/stubs/porter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "migrate/compile_check.hpp"

namespace crosswarp::migrate::stubs {
namespace {

using project::Unit;

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; }

}  // namespace

Settings settings_of(const Unit& unit, const project::Layout& layout, const catalog::Target& target,
                     int variant) {
  Settings settings = migrate::settings_of(unit, layout, target);
  for (std::string& define : settings.defines) define = rewrite::host::without_attributes(define);
  if (variant != 0) settings.defines.push_back(fmt::format("CW_UNIT={}", variant));
  return settings;
}

std::string error_directives(const Strings& markers) {
  std::string lines;
  for (const std::string& marker : markers) lines += fmt::format("#error \"{}\"\n", marker);
  return lines;
}

void StubPorter::prepare() {
  std::vector<rewrite::Source> sources;
  sources.reserve(analysis_.sources.size());
  for (const auto& file : analysis_.sources) sources.push_back(analysis_.source(file.first));
  std::map<std::string, frontend::NameSet> mentions;
  for (const auto& [unit, facts] : analysis_.units) {
    for (const auto& [key, names] : facts.mentions) mentions[key].insert(names.begin(), names.end());
  }
  plan_ = rewrite::stubs::make_plan(sources, std::move(mentions));
}

void StubPorter::rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const {
  rewrite::stubs::rewrite_file(file, layout_, disabled_arms, plan_);
  const auto is_its_unit = [&](const auto& unit) {
    return unit.first.source == file.source.path && unit.first.language == project::Language::cuda;
  };
  if (std::ranges::any_of(analysis_.units, is_its_unit) || extension_of(file.source.path) == ".cu")
    file.needs.device_headers.insert("host/nvcc.h");
}

// Without a library's declarations there is nothing to lower, and the rules have said what is missing.
bool StubPorter::has_hope(const lower::Request& request) const {
  const auto is_unchecked = [&](const Unit& unit) { return !analysis_.units.at(unit).type_checked; };
  return std::ranges::none_of(request.units, is_unchecked) || known_errors(request).empty();
}

void StubPorter::lower(Lowering& lowering) const {
  if (has_hope(lowering.request)) lowering.result = lower::lower(lowering.request);
}

lower::Task StubPorter::task_for(Lowering& lowering, std::function<void()> then) const {
  static const lower::Request nothing;
  const auto take = [&lowering, then = std::move(then)](lower::Result result) {
    lowering.result = std::move(result);
    then();
    for (ir::Module* module : {&lowering.result.module, &lowering.result.discarded}) {
      for (ir::Function& function : module->functions) function.body = ir::Block();
    }
  };
  return {has_hope(lowering.request) ? &lowering.request : &nothing, take};
}

std::string StubPorter::table_of(const Lowering& lowering, size_t unit, const Listing& listing,
                                 Diagnostics& found) const {
  const std::vector<lower::HostView>& views = lowering.result.host_views;
  if (unit >= views.size()) return "";
  return write_table(listing, views[unit], {analysis_, lowering.request.units[unit], plan_, profile_.target},
                     found);
}

std::set<fs::path> StubPorter::files_of(const lower::Request& request) const {
  std::set<fs::path> paths;
  for (const Unit& unit : request.units) {
    for (const auto& file : analysis_.units.at(unit).files) {
      if (files_.contains(file.first)) paths.insert(file.first);
    }
  }
  return paths;
}

// Those of the parse and of the rules.
Diagnostics StubPorter::known_errors(const lower::Request& request) const {
  Diagnostics errors;
  for (const Unit& unit : request.units)
    std::ranges::copy_if(analysis_.units.at(unit).diagnostics, std::back_inserter(errors), is_error);
  for (const fs::path& path : files_of(request))
    std::ranges::copy_if(files_.at(path).diagnostics, std::back_inserter(errors), is_error);
  return errors;
}

Strings StubPorter::report_faults(const Lowering& lowering, Diagnostics found) {
  const Diagnostics known = known_errors(lowering.request);
  found.insert(found.end(), lowering.result.diagnostics.begin(), lowering.result.diagnostics.end());
  // What was refused once fails the lowering too, in other words.
  std::erase_if(found, [&](const Diagnostic& one) {
    return std::ranges::any_of(known, [&](const Diagnostic& other) {
      return one.code == Code::source_error || (one.file == other.file && one.line == other.line);
    });
  });
  for (Diagnostic& diagnostic : found) diagnostic.target = profile_.target.name;
  port_.diagnostics.insert(port_.diagnostics.end(), found.begin(), found.end());

  found.insert(found.end(), known.begin(), known.end());
  Strings markers;
  for (const Diagnostic& error : std::set(found.begin(), found.end())) {
    if (is_error(error))
      markers.push_back(rewrite::marker_text(
          error.code, fmt::format("{}:{}: {}", error.file.filename().string(), error.line, error.message)));
  }
  return markers;
}

bool StubPorter::is_built(const Unit& unit) const {
  return std::ranges::any_of(analysis_.build.artifacts, [&](const project::Artifact& artifact) {
    return std::ranges::count(artifact.units, unit) > 0;
  });
}

// Whether the table is right wherever its file is compiled.
bool StubPorter::is_for_all(const Table& table, const std::vector<Table*>& tables) const {
  const fs::path& source = table.unit.source;
  const auto differs = [&](const Table* other) {
    return other->unit.source == source && other->text != table.text;
  };
  const auto has_no_use_for_it = [&](const auto& other) {
    const auto is_its = [&](const Table* one) { return one->unit == other.first; };
    return other.second.files.contains(source) &&
           (other.first.source != source || std::ranges::none_of(tables, is_its));
  };
  return std::ranges::none_of(tables, differs) && std::ranges::none_of(analysis_.units, has_no_use_for_it);
}

void StubPorter::add_tables(const std::vector<Table*>& tables) {
  std::map<fs::path, std::string> endings;
  int variants = 0;
  for (Table* table : tables) {
    const fs::path& source = table->unit.source;
    if (table->text.empty()) continue;
    if (is_built(table->unit) && is_for_all(*table, tables)) {
      endings[source] = "\n" + table->text;
      continue;
    }
    table->variant = ++variants;
    endings[source] += fmt::format("\n#if CW_UNIT == {}\n{}#endif\n", variants, table->text);
    if (is_built(table->unit)) continue;
    report(source, Code::unchecked_code, Severity::warning,
           "no source includes this header, so the port has only the kernels that it instantiates itself",
           fmt::format(
               "port it together with a program, or compile one source that includes it with -DCW_UNIT={}",
               variants));
  }
  for (const auto& [path, ending] : endings) {
    rewrite::FileRewrite& file = files_.at(path);
    const std::string& text = file.tokens.text();
    file.edits.insert(text.size(), text.ends_with('\n') ? ending : "\n" + ending);
  }
}

void StubPorter::add_check(const Unit& unit, int variant) {
  Port::Check& check = port_.checks.emplace_back(
      plan_compile(unit, layout_, settings_of(unit, layout_, profile_.target, variant), {}));
  check.is_wanted = !analysis_.units.at(unit).type_checked;
  if (check.is_wanted) check.unchecked_library = "code that the front end cannot follow";
}

}  // namespace crosswarp::migrate::stubs

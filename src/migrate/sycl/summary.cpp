#include "migrate/sycl/summary.hpp"

#include <algorithm>

#include "rewrite/sycl/rules.hpp"

namespace crosswarp::migrate::sycl {
namespace {

using frontend::NameSet;
using frontend::sycl::DeviceFunction;
using rewrite::sycl::Summary;
using CallGraph = std::map<std::string, DeviceFunction, std::less<>>;

void join(DeviceFunction& to, const DeviceFunction& from) {
  to.callees.insert(from.callees.begin(), from.callees.end());
  to.is_kernel |= from.is_kernel;
  to.uses_warps |= from.uses_warps;
  to.uses_shared |= from.uses_shared;
  to.uses_volatile |= from.uses_volatile;
}

// A kernel stays right when its owner switches to another arm.
void add_uncompiled_warps(const rewrite::Source& source, CallGraph& graph, Summary& summary) {
  for (size_t i = 0; i < source.tokens.size(); ++i) {
    if (!frontend::sycl::is_warp_function(source.tokens[i].text) || source.is_compiled(i)) continue;
    summary.has_uncompiled_warps = true;
    for (const frontend::sycl::Body& body : source.facts.sycl.bodies) {
      if (body.text.contains(source.tokens[i].offset)) graph[body.function].uses_warps = true;
    }
  }
}

void add_kernel(const std::string& kernel, const CallGraph& graph, Summary& summary) {
  DeviceFunction whole{.callees = {kernel}};
  NameSet seen;
  while (!whole.callees.empty()) {
    const auto [name, is_new] = seen.insert(whole.callees.extract(whole.callees.begin()).value());
    const auto function = graph.find(*name);
    if (is_new && function != graph.end()) join(whole, function->second);
  }
  summary.kernels.insert(kernel);
  // Threads that talk through volatile shared memory count on running in step.
  if (whole.uses_warps || (whole.uses_shared && whole.uses_volatile)) summary.warp_kernels.insert(kernel);
  summary.reached.merge(seen);
}

void add_functions(const Analysis& analysis, Summary& summary) {
  CallGraph graph;
  for (const auto& [unit, facts] : analysis.units) {
    for (const auto& [name, function] : facts.sycl.functions) join(graph[name], function);
  }
  for (const auto& [path, file] : analysis.sources)
    add_uncompiled_warps(analysis.source(path), graph, summary);
  for (const auto& [name, function] : graph) {
    if (function.is_kernel) add_kernel(name, graph, summary);
  }
  const auto uses_warps = [&](const std::string& kernel) { return summary.warp_kernels.contains(kernel); };
  for (const auto& [unit, facts] : analysis.units) {
    const frontend::sycl::UnitFacts& own = facts.sycl;
    std::ranges::set_intersection(own.imported, summary.reached,
                                  std::inserter(summary.exported, summary.exported.end()));
    summary.addressed_kernels.insert(own.addressed_kernels.begin(), own.addressed_kernels.end());
    summary.has_flat_blocks |= std::ranges::any_of(own.kernels_with_rows, uses_warps) ||
                               std::ranges::any_of(own.addressed_kernels, uses_warps);
  }
}

void add_tables(const Analysis& analysis, Summary& summary) {
  NameSet others;
  for (const auto& [unit, facts] : analysis.units)
    others.insert(facts.sycl.exposed_variables.begin(), facts.sycl.exposed_variables.end());
  for (const auto& [path, file] : analysis.sources) {
    // `const` holds for all the variables of a statement.
    std::map<unsigned, NameSet> statements;
    for (const frontend::sycl::VariableDefinition& definition : file.facts.sycl.variables) {
      statements[definition.text.begin].insert(definition.variable.name);
      (definition.variable.is_table ? summary.tables : others).insert(definition.variable.name);
    }
    for (auto& [offset, names] : statements) {
      if (std::ranges::any_of(names, [&](const std::string& name) { return others.contains(name); }))
        others.merge(names);
    }
  }
  std::erase_if(summary.tables, [&](const std::string& name) { return others.contains(name); });
}

void add_repeated(const Analysis& analysis, Summary& summary) {
  for (const project::Artifact& artifact : analysis.build.artifacts) {
    NameSet defined;
    for (const project::Unit& unit : artifact.units) {
      for (const std::string& symbol : analysis.units.at(unit).symbols.defined) {
        if (!defined.insert(symbol).second) summary.repeated.insert(symbol);
      }
    }
  }
}

}  // namespace

Summary summarize(const Analysis& analysis) {
  Summary summary;
  add_functions(analysis, summary);
  add_tables(analysis, summary);
  add_repeated(analysis, summary);
  // One such macro may be defined by another, in any file.
  for (size_t known = SIZE_MAX; known != summary.shared_macros.size();) {
    known = summary.shared_macros.size();
    for (const auto& [path, file] : analysis.sources)
      rewrite::sycl::find_shared_macros(*file.tokens, summary.shared_macros);
  }
  return summary;
}

}  // namespace crosswarp::migrate::sycl

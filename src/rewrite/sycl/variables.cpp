// __constant__ float taps[8];  ->  float taps[8]; CW_DEVICE_VARIABLE(taps);
//
// A function that uses it starts with `auto& taps = cw::on_device<::taps>();`. One that is never written
// becomes const instead, which SYCL's kernels may read as it is.
#include <fmt/format.h>

#include <algorithm>

#include "rewrite/lines.hpp"
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

using frontend::sycl::DeviceVariable;
using frontend::sycl::Storage;
using frontend::sycl::VariableDefinition;
using frontend::sycl::VariableUse;

std::string_view own_name(std::string_view qualified) { return qualified.substr(qualified.rfind(':') + 1); }

bool is_shared(const DeviceVariable& variable) {
  return variable.storage == Storage::shared || variable.storage == Storage::dynamic_shared;
}

std::string access(FileRewrite& file, const DeviceVariable& variable, std::string_view name) {
  file.needs.host_headers.insert(is_shared(variable) ? "local_memory.h" : "variables.h");
  switch (variable.storage) {
    case Storage::device:
      return fmt::format("cw::on_device<{}>()", name);
    case Storage::managed:
      return fmt::format("cw::in_managed_memory<{}>()", name);
    case Storage::shared:
      return fmt::format("cw::in_local_memory<{}>()", name);
    case Storage::dynamic_shared:
      return fmt::format("cw::dynamic_local_memory<decltype({})>()", name);
  }
  return {};
}

void register_variable(FileRewrite& file, const VariableDefinition& definition) {
  const frontend::TokenFile& tokens = file.tokens;
  const DeviceVariable& variable = definition.variable;
  const std::string_view name = own_name(variable.name);
  if (definition.holds_address) {
    file.refuse(
        tokens.index_at(definition.text.begin), Code::unsupported_construct,
        fmt::format(
            "the initial value of '{}' holds an address, which SYCL's devices do not share with the host",
            name),
        "make the variable const, or store the address in a kernel");
  }
  if (variable.is_local) {
    file.refuse(tokens.index_at(definition.text.begin), Code::unsupported_construct,
                fmt::format("a SYCL kernel cannot have the static variable '{}' unless it is const", name),
                "move it out of the function, as a __device__ variable");
  }
  if (is_shared(variable) || variable.is_local || definition.is_template) return;
  const size_t next = tokens.index_at(definition.text.end);
  const bool ends_line = next == tokens.size() || tokens[next].starts_line;

  const std::string gap = ends_line ? line_break_at(tokens, definition.text.begin) : " ";
  const bool may_be_in_std = variable.name == name && file.source.facts.used_namespaces.contains("std");
  file.edits.insert(
      after_comment(tokens, definition.text.end),
      fmt::format("{}CW_{}_VARIABLE({}{});", gap, variable.storage == Storage::managed ? "MANAGED" : "DEVICE",
                  may_be_in_std ? "::" : "", name));
  file.needs.host_headers.insert("variables.h");
}

void rewrite_definitions(FileRewrite& file, const Summary& summary) {
  std::set<unsigned> begun;
  NameSet seen;
  for (const VariableDefinition& definition : file.source.facts.sycl.variables) {
    const std::string& name = definition.variable.name;
    if (!seen.insert(fmt::format("{} {}", definition.text.begin, name)).second) continue;
    // nvcc keeps the variables of two units apart, unless it is told to link them.
    const bool is_table = summary.tables.contains(name);
    const bool adds_specifier =
        is_table ? !definition.is_const : definition.is_external && summary.repeated.contains(name);
    if (adds_specifier && begun.insert(definition.text.begin).second)
      file.edits.insert(definition.text.begin, is_table ? "const " : "static ");
    if (!is_table) register_variable(file, definition);
  }
}

void rewrite_use(FileRewrite& file, Bodies& bodies, const VariableUse& use) {
  const DeviceVariable& variable = use.variable;
  const size_t token = file.tokens.index_at(use.text.begin);
  const std::string_view name = own_name(variable.name);
  const std::string_view text = file.source.text(use.text);
  const frontend::sycl::Body* body = bodies.around(token);
  const bool can_declare =
      body != nullptr && body->takes_declarations && !file.source.facts.sycl.local_names.contains(name);
  if (can_declare && (use.is_pasted || (text == name && bodies.has_room(*body)))) {
    bodies.declare(*body, fmt::format("auto& {} = {};", name, access(file, variable, "::" + variable.name)));
  } else if (!use.is_pasted) {
    // The function around a lambda or a macro may have a reference of this name.
    file.edits.replace(use.text,
                       access(file, variable, text == name ? "::" + variable.name : std::string(text)));
  } else {
    file.refuse(token, Code::unsupported_construct,
                fmt::format("a macro puts together the name of the device variable '{}'", name),
                "write the name out");
  }
}

}  // namespace

void rewrite_variables(FileRewrite& file, Bodies& bodies, const Summary& summary) {
  const frontend::sycl::FileFacts& facts = file.source.facts.sycl;
  rewrite_definitions(file, summary);
  std::map<std::string_view, const DeviceVariable*> by_name;
  for (const VariableDefinition& definition : facts.variables)
    by_name[own_name(definition.variable.name)] = &definition.variable;

  Span last;
  for (const VariableUse& use : facts.variable_uses) {
    by_name[own_name(use.variable.name)] = &use.variable;
    if (summary.tables.contains(use.variable.name) || (use.text == last && !use.is_pasted)) continue;
    rewrite_use(file, bodies, use);
    last = use.text;
  }

  for (size_t i = 0; i < file.tokens.size() && !by_name.empty(); ++i) {
    const auto found = by_name.find(file.tokens[i].text);
    if (found == by_name.end() || summary.tables.contains(found->second->name) ||
        facts.local_names.contains(found->first))
      continue;
    if (bodies.is_uncompiled_device_code(i) && !is_member(file.tokens, i) && file.tokens[i - 1] != "::") {
      file.replace(i, i + 1, access(file, *found->second, "::" + found->second->name));
    }
  }
}

}  // namespace crosswarp::rewrite::sycl

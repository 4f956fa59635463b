#include "migrate/opencl/listing.hpp"

#include <fmt/format.h>

#include <array>

namespace crosswarp::migrate::opencl {
namespace {

using emit::opencl::Kernel;
using stubs::string_literal;
using stubs::table_call;

std::string traits_of(const Kernel& kernel) {
  const std::array<std::pair<bool, const char*>, 6> all = {
      {{kernel.uses_warps, "uses_warps"},
       {kernel.uses_doubles, "uses_doubles"},
       {kernel.prints, "prints"},
       {kernel.follows_stored_pointers, "follows_stored_pointers"},
       {kernel.takes_status, "takes_status"},
       {kernel.takes_dynamic_shared, "takes_dynamic_shared"}}};
  Strings names;
  for (const auto& [has, name] : all) {
    if (has) names.push_back(fmt::format("cw::{}", name));
  }
  return names.empty() ? "0" : fmt::format("{}", fmt::join(names, " | "));
}

std::string variables_of(const Kernel& kernel) {
  Strings names;
  for (const ir::Variable* variable : kernel.variables) names.push_back(string_literal(variable->name));
  return fmt::format("{{{}}}", fmt::join(names, ", "));
}

stubs::Listing::Kernel list_kernel(const ir::Function& function, const Kernel& kernel) {
  stubs::Listing::Kernel entry{{string_literal(kernel.name)}};
  if (traits_of(kernel) != "0" || !kernel.variables.empty()) entry.arguments.push_back(traits_of(kernel));
  if (!kernel.variables.empty()) entry.arguments.push_back(variables_of(kernel));
  if (function.most_threads != 0) {
    Strings bounds = {string_literal(kernel.name), std::to_string(function.most_threads)};
    if (function.least_blocks != 0) bounds.push_back(std::to_string(function.least_blocks));
    entry.sequel = table_call("launch_bounds", bounds);
  }
  return entry;
}

}  // namespace

stubs::Listing list_program(const emit::opencl::Program& program, const lower::Result& lowered) {
  stubs::Listing listing{.allocates_variables = true};
  for (const auto& [function, kernel] : program.kernels)
    listing.kernels.emplace(function, list_kernel(*function, kernel));
  for (const lower::HostView& view : lowered.host_views) {
    for (const lower::HostView::Variable& one : view.variables)
      listing.variables.emplace(one.variable, one.variable->name);
  }
  if (const std::optional<Kernel>& kernel = program.initializer) {
    Strings arguments = {string_literal(kernel->name), variables_of(*kernel)};
    if (traits_of(*kernel) != "0") arguments.push_back(traits_of(*kernel));
    listing.ending = table_call("initializer", arguments);
  }
  if (!program.options.empty()) listing.ending += table_call("options", {string_literal(program.options)});
  return listing;
}

}  // namespace crosswarp::migrate::opencl

#include "frontend/facts.hpp"

#include <algorithm>

namespace crosswarp::frontend {
namespace {

template <typename Set>
void add(Set& to, const Set& from) {
  to.insert(from.begin(), from.end());
}

void add_each(std::map<unsigned, NameSet>& to, const std::map<unsigned, NameSet>& from) {
  for (const auto& [offset, names] : from) add(to[offset], names);
}

}  // namespace

void DeviceFacts::merge(const DeviceFacts& other) {
  add(declarations, other.declarations);
  add(host_functions, other.host_functions);
  add(kernels, other.kernels);
  add(unnamed_parameters, other.unnamed_parameters);
  add(lambdas, other.lambdas);
  add(macro_lambdas, other.macro_lambdas);
  add(shadows, other.shadows);
  add(managed, other.managed);
  add(hidden_kernels, other.hidden_kernels);
  add(hidden_variables, other.hidden_variables);
}

bool FileFacts::is_active(unsigned offset) const {
  return std::ranges::any_of(passes, [&](const std::vector<Span>& skipped) {
    const auto next = std::ranges::upper_bound(skipped, offset, {}, &Span::begin);
    return next == skipped.begin() || !next[-1].contains(offset);
  });
}

void FileFacts::merge(const FileFacts& other) {
  add(passes, other.passes);
  add(includes, other.includes);
  add(used_macros, other.used_macros);
  add_each(pastes, other.pastes);
  add(config_commas, other.config_commas);
  add(cuda_names, other.cuda_names);
  add(user_names, other.user_names);
  add(user_globals, other.user_globals);
  add(namespace_aliases, other.namespace_aliases);
  add(used_namespaces, other.used_namespaces);
  add(kernels, other.kernels);
  add(launches, other.launches);
  add(config_macros, other.config_macros);
  device.merge(other.device);
  add(assemblies, other.assemblies);
  add(overloads, other.overloads);
  add(vector_initializers, other.vector_initializers);
  add(operator_uses, other.operator_uses);
  add(vector_fields, other.vector_fields);
  add(hazards, other.hazards);
  add(conversions, other.conversions);
  add(shifts, other.shifts);
  add(names_also_in_std, other.names_also_in_std);
  add_each(static_device_variables, other.static_device_variables);
  sycl.merge(other.sycl);
  add_each(missing_keywords, other.missing_keywords);
  add(ignored_pragmas, other.ignored_pragmas);
  add(constructed_shared, other.constructed_shared);
  is_in_nvcc_dialect |= other.is_in_nvcc_dialect;
  needs_plain_vectors |= other.needs_plain_vectors;
  compiled_as_cuda |= other.compiled_as_cuda;
  compiled_as_host |= other.compiled_as_host;
  compiled_as_c |= other.compiled_as_c;
  sees_cuda |= other.sees_cuda;
}

}  // namespace crosswarp::frontend

#pragma once

#include <optional>

#include "catalog/catalog.hpp"
#include "migrate/port.hpp"

/// Has Clang look at the host's C++ in a written port, without generating code.
namespace crosswarp::migrate::stubs {

void require_checker();

std::vector<Diagnostic> check_host_code(const std::vector<Port::Check>& checks,
                                        const std::optional<std::filesystem::path>& folder, unsigned jobs,
                                        const catalog::Target& target);

template <const catalog::Target& target>
std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks,
                                   const std::optional<std::filesystem::path>& folder, unsigned jobs) {
  return check_host_code(checks, folder, jobs, target);
}

}  // namespace crosswarp::migrate::stubs

#include "migrate/targets.hpp"

#include <fmt/format.h>

#include "migrate/hip/check.hpp"
#include "migrate/hip/port.hpp"
#include "migrate/opencl/port.hpp"
#include "migrate/rust/port.hpp"
#include "migrate/stubs/check.hpp"
#include "migrate/sycl/check.hpp"
#include "migrate/sycl/port.hpp"
#include "support/error.hpp"

namespace crosswarp::migrate {

std::vector<Target> resolve_targets(const std::string& name) {
  std::vector<Target> all = {
      {catalog::hip, hip::make_port, hip::run_checks, hip::require_checker, hip::porters},
      {catalog::opencl, opencl::make_port, stubs::run_checks<catalog::opencl>, stubs::require_checker,
       opencl::porters},
      {catalog::sycl, sycl::make_port, sycl::run_checks, sycl::require_checker, sycl::porters},
      {rust::target, rust::make_port, stubs::run_checks<rust::target>, stubs::require_checker, rust::porters},
  };
  if (name == "all") return all;
  std::string names;
  for (const Target& target : all) {
    if (target.name == name) return {target};
    names += fmt::format("{}, ", target.name);
  }
  throw Error(fmt::format("there is no target '{}'; the targets are: {}all", name, names));
}

}  // namespace crosswarp::migrate

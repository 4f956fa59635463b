#include "migrate/opencl/check.hpp"

#include "migrate/compile_check.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"

namespace crosswarp::migrate::opencl {
namespace {

std::optional<fs::path> find_clang() {
  const std::optional<fs::path> pinned = find_program("clang++-19");
  return pinned ? pinned : find_program("clang++");
}

}  // namespace

Port::Check plan_check(const project::Unit& unit, const project::Layout& layout, const Bindings& bindings, bool is_parsed) {
  Port::Check check = plan_compile(unit, layout, settings_of(unit, layout, bindings), {});
  check.is_wanted = !is_parsed;
  if (!is_parsed) check.unchecked_library = "code that the front end cannot follow";
  return check;
}

void require_checker() {
  if (!find_clang()) throw Error("--check needs clang++ for OpenCL; see `crosswarp doctor`");
}

std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks, const std::optional<fs::path>& folder, unsigned jobs) {
  const std::optional<fs::path> clang = folder ? find_clang() : std::nullopt;
  std::vector<Diagnostic> found(checks.size());
  parallel_for(checks.size(), jobs, [&](size_t i) {
    found[i] = clang ? compile({clang->string(), "-DCW_SOURCES=sources"}, checks[i], *folder, catalog::opencl)
                     : not_checked(checks[i], "Clang", catalog::opencl);
  });
  std::erase(found, Diagnostic{});
  return found;
}

}  // namespace crosswarp::migrate::opencl

#include "migrate/sycl/check.hpp"

#include "migrate/compile_check.hpp"
#include "migrate/sycl/build_file.hpp"
#include "support/cache.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"

namespace crosswarp::migrate::sycl {

std::optional<fs::path> find_icpx() {
  if (std::optional<fs::path> on_path = find_program("icpx")) return on_path;
  const fs::path chosen = path_in_environment("ONEAPI_ROOT");
  return first_existing({(chosen.empty() ? "/opt/intel/oneapi" : chosen) / "compiler/latest/bin/icpx",
                         cache_folder() / "intel-2025.3/bin/icpx"});
}

Port::Check plan_check(const project::Unit& unit, const project::Layout& layout, const rewrite::Needs& needs,
                       const rewrite::sycl::Summary& summary) {
  // The device's pass reads the host's code too.
  Strings language;
  if (unit.language == project::Language::cuda) language = {"-xc++", "-fsycl", "-fsycl-device-only"};
  if (!language.empty() && summary.has_flat_blocks) language.emplace_back("-DCW_FLAT_BLOCKS");
  Port::Check check = plan_compile(unit, layout, settings_of(unit, layout), language);
  check.is_wanted = !needs.unchecked_libraries.empty();
  if (check.is_wanted) check.unchecked_library = *needs.unchecked_libraries.begin();
  return check;
}

void require_checker() {
  if (!find_icpx()) throw Error("--check needs DPC++ for SYCL; see `crosswarp doctor`");
}

std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks,
                                   const std::optional<fs::path>& folder, unsigned jobs) {
  const std::optional<fs::path> icpx = folder ? find_icpx() : std::nullopt;
  std::vector<Diagnostic> found(checks.size());
  parallel_for(checks.size(), jobs, [&](size_t i) {
    found[i] = icpx ? compile({icpx->string()}, checks[i], *folder, catalog::sycl)
                    : not_checked(checks[i], "DPC++", catalog::sycl);
  });
  std::erase(found, Diagnostic{});
  return found;
}

}  // namespace crosswarp::migrate::sycl

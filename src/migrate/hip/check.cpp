#include "migrate/hip/check.hpp"

#include <algorithm>

#include "migrate/compile_check.hpp"
#include "migrate/hip/settings.hpp"
#include "migrate/hip/toolchain.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate::hip {

Port::Check plan_check(const project::Unit& unit, const project::Layout& layout,
                       const rewrite::Needs& needs) {
  const Strings as_hip = {"-xhip", "--offload-arch=gfx90a", "-nogpulib"};
  Port::Check check = plan_compile(unit, layout, settings_of(unit, layout),
                                   is_compiled_as_hip(unit, needs) ? as_hip : Strings());
  if (!needs.unchecked_libraries.empty()) check.unchecked_library = *needs.unchecked_libraries.begin();
  check.is_wanted = needs.wants_check || !needs.unchecked_libraries.empty();
  return check;
}

void require_checker() {
  if (!find_rocm()) throw Error("--check needs ROCm's headers; see `crosswarp doctor`");
}

std::vector<Diagnostic> run_checks(const std::vector<Port::Check>& checks,
                                   const std::optional<fs::path>& folder, unsigned jobs) {
  const std::optional<fs::path> rocm = find_rocm();
  const std::optional<fs::path> clang = rocm ? find_clang(*rocm) : std::nullopt;
  // The device's side and the host's are compiled apart, so that one long check can use two cores.
  std::vector<Diagnostic> found(2 * checks.size());
  parallel_for(found.size(), jobs, [&](size_t i) {
    const Port::Check& check = checks[i / 2];
    const bool is_for_device = i % 2 == 0;
    const bool has_sides = std::ranges::count(check.arguments, "-xhip") > 0;
    if (is_for_device && !has_sides) return;
    const bool lacks_library =
        !check.unchecked_library.empty() && clang && !fs::exists(*rocm / "include/rocprim");
    if (!folder || !clang || lacks_library) {
      found[i] = not_checked(check, "ROCm", catalog::hip);
      return;
    }
    Strings command = {clang->string(), "-D__HIP_PLATFORM_AMD__", "--rocm-path=" + rocm->string()};
    if (*rocm != "/usr") command.push_back("-isystem" + (*rocm / "include").string());
    if (has_sides) command.emplace_back(is_for_device ? "--offload-device-only" : "--offload-host-only");
    found[i] = compile(command, check, *folder, catalog::hip);
  });
  // A unit gets only its first error.
  for (size_t i = 0; i < found.size(); i += 2) {
    if (found[i] != Diagnostic{}) found[i + 1] = {};
  }
  std::erase(found, Diagnostic{});
  return found;
}

}  // namespace crosswarp::migrate::hip

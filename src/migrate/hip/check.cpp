#include "migrate/hip/check.hpp"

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
  std::vector<Diagnostic> found(checks.size());
  parallel_for(checks.size(), jobs, [&](size_t i) {
    const Port::Check& check = checks[i];
    const bool lacks_library =
        !check.unchecked_library.empty() && clang && !fs::exists(*rocm / "include/rocprim");
    if (!folder || !clang || lacks_library) {
      found[i] = not_checked(check, "ROCm", catalog::hip);
      return;
    }
    Strings command = {clang->string(), "-D__HIP_PLATFORM_AMD__", "--rocm-path=" + rocm->string()};
    if (*rocm != "/usr") command.push_back("-isystem" + (*rocm / "include").string());
    found[i] = compile(command, check, *folder, catalog::hip);
  });
  std::erase(found, Diagnostic{});
  return found;
}

}  // namespace crosswarp::migrate::hip

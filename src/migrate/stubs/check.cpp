#include "migrate/stubs/check.hpp"

#include "migrate/compile_check.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/process.hpp"

namespace crosswarp::migrate::stubs {
namespace {

std::optional<fs::path> find_clang() {
  const std::optional<fs::path> pinned = find_program("clang++-19");
  return pinned ? pinned : find_program("clang++");
}

}  // namespace

void require_checker() {
  if (!find_clang()) throw Error("--check needs clang++; see `crosswarp doctor`");
}

std::vector<Diagnostic> check_host_code(const std::vector<Port::Check>& checks,
                                        const std::optional<fs::path>& folder, unsigned jobs,
                                        const catalog::Target& target) {
  const std::optional<fs::path> clang = folder ? find_clang() : std::nullopt;
  std::vector<Diagnostic> found(checks.size());
  parallel_for(checks.size(), jobs, [&](size_t i) {
    found[i] = clang ? compile({clang->string(), "-DCW_SOURCES=sources"}, checks[i], *folder, target)
                     : not_checked(checks[i], "Clang", target);
  });
  std::erase(found, Diagnostic{});
  return found;
}

}  // namespace crosswarp::migrate::stubs

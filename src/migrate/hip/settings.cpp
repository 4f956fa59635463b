#include "migrate/hip/settings.hpp"

namespace crosswarp::migrate::hip {

bool is_compiled_as_hip(const project::Unit& unit, const rewrite::Needs& needs) {
  // rocThrust and hipCUB compile only as HIP, even where just their host parts are used.
  return unit.language == project::Language::cuda || !needs.unchecked_libraries.empty();
}

Settings settings_of(const project::Unit& unit, const project::Layout& layout) {
  const project::CompileFlags& flags = unit.flags;
  Settings settings = migrate::settings_of(unit, layout, catalog::hip);
  if (flags.per_thread_stream) settings.defines.emplace_back("HIP_API_PER_THREAD_DEFAULT_STREAM");
  if (flags.fast_math)
    settings.device_options = {"-fgpu-approx-transcendentals", "-fgpu-flush-denormals-to-zero"};
  if (!flags.fused_multiply_add) settings.device_options.emplace_back("-ffp-contract=off");
  return settings;
}

}  // namespace crosswarp::migrate::hip

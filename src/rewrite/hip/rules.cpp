#include "rewrite/hip/rules.hpp"

#include <array>

namespace crosswarp::rewrite::hip {
namespace {

// HIP's compiler defines these and nvcc does not. An arm under one was written for the hardware's warp width,
// which the rest of the port does not use.
constexpr std::array<std::string_view, 9> hip_macros = {"__HIPCC__",
                                                        "__HIP__",
                                                        "__HIP_DEVICE_COMPILE__",
                                                        "__HIP_PLATFORM_AMD__",
                                                        "__HIP_PLATFORM_HCC__",
                                                        "__AMDGCN__",
                                                        "__AMDGPU__",
                                                        "HIP_VERSION",
                                                        "__AMDGCN_WAVEFRONT_SIZE"};

}  // namespace

const Profile profile = {.target = catalog::hip,
                         .api_prefix = "hip",
                         .runtime_header = "runtime.h",
                         .target_header = "hip/hip_runtime.h",
                         .implied_header = "config.h",
                         .compiler_macros = hip_macros,
                         .has_execution_spaces = true,
                         .mends_barriers = false,
                         .device = "an AMD GPU",
                         .warp = "wavefront"};

void rewrite_file(FileRewrite& file, const project::Layout& layout, const std::set<unsigned>& disabled_arms) {
  rewrite_names(file);
  rewrite_pasted_names(file);
  rewrite_includes(file, layout);
  rewrite_vectors(file);
  rewrite_overloads(file);
  rewrite_conversions(file);
  rewrite_launches(file);
  rewrite_shifts(file, "crosswarp", "conversions.h");
  qualify_standard_names(file);
  report_hazards(file);
  report_types(file);
  // These move text that the rules above may have edited.
  rewrite_dialect(file);
  rewrite_variables(file);
  rewrite_conditions(file, disabled_arms);
  rewrite_inline_ptx(file);

  realign_wrapped_launches(file);
}

}  // namespace crosswarp::rewrite::hip

#include "rewrite/sycl/rules.hpp"

#include <array>

#include "rewrite/host/rules.hpp"
#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

// DPC++ defines these and nvcc does not. An arm under one was written for another port of the program.
constexpr std::array<std::string_view, 5> dpcpp_macros = {"SYCL_LANGUAGE_VERSION", "CL_SYCL_LANGUAGE_VERSION",
                                                          "__SYCL_DEVICE_ONLY__", "__SYCL_COMPILER_VERSION",
                                                          "__INTEL_LLVM_COMPILER"};

}  // namespace

const Profile profile = {.target = catalog::sycl,
                         .api_prefix = "cw",
                         .runtime_header = "runtime.h",
                         .target_header = "sycl/sycl.hpp",
                         .device_folder = "portable/",
                         .compiler_macros = dpcpp_macros,
                         .device = "a SYCL device",
                         .warp = "sub-group"};

void rewrite_file(FileRewrite& file, const Summary& summary, const project::Layout& layout,
                  const std::set<unsigned>& disabled_arms) {
  Bodies bodies(file);
  rewrite_names(file);
  rewrite_pasted_names(file);
  rewrite_includes(file, layout);
  rewrite_linkage(file, summary);
  rewrite_launches(file, summary);
  rewrite_conversions(file, summary);
  rewrite_shifts(file, "cw", "shifts.h");
  rewrite_collisions(file, summary);
  rewrite_work_items(file, bodies, summary);
  rewrite_variables(file, bodies, summary);
  rewrite_library_calls(file, bodies);
  host::rewrite_attributes(file);
  report_hazards(file);
  report_obstacles(file, summary);
  // These move text that the rules above may have edited.
  rewrite_dialect(file);
  rewrite_shared_memory(file, summary);
  rewrite_conditions(file, disabled_arms);
  rewrite_inline_ptx(file);

  realign_wrapped_launches(file);
}

}  // namespace crosswarp::rewrite::sycl

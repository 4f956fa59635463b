// Makes the port take the arms that nvcc took, or a portable one in place of one that only NVIDIA can have.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rewrite/hip/rules.hpp"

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

void hide_hip_macros(FileRewrite& file) {
  for (const frontend::Directive& directive : file.tokens.directives()) {
    if (directive.name == "include") continue;
    for (size_t i = directive.first + 2; i < directive.end; ++i) {
      std::string_view name = file.tokens[i].text;
      if (std::ranges::find(hip_macros, name) == hip_macros.end()) continue;
      name.remove_prefix(name.find_first_not_of('_'));
      file.replace(i, i + 1,
                   fmt::format("CW_NVCC_HAS_NO_{}", name.substr(0, name.find_last_not_of('_') + 1)));
    }
  }
}

void disable(FileRewrite& file, const frontend::Directive& arm) {
  std::string condition = file.edits.take(file.tokens.text(), file.source.span(arm.body, arm.end));
  condition = fmt::format("{}({})", arm.name == "ifdef" ? "defined" : "", condition);
  file.replace(arm.first + 1, arm.end,
               fmt::format("{} 0 /* NVIDIA only */ && {}", arm.name == "elif" ? "elif" : "if", condition));
  file.warn(arm.first, Code::portable_arm_taken,
            fmt::format("the arm on line {} needs NVIDIA's hardware, so the port takes the next one",
                        file.tokens.position(file.tokens[arm.first].offset).line),
            "check that the arms compute the same");
}

}  // namespace

void rewrite_conditions(FileRewrite& file, const std::set<unsigned>& disabled_arms) {
  hide_hip_macros(file);
  for (const unsigned offset : disabled_arms)
    disable(file, *file.tokens.directive_of(file.tokens.index_at(offset)));
}

}  // namespace crosswarp::rewrite::hip

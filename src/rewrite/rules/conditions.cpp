// Makes the port take the arms that nvcc took, or a portable one in place of one that only NVIDIA can have.
#include <fmt/format.h>

#include <algorithm>

#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

void hide_compiler_macros(FileRewrite& file) {
  for (const frontend::Directive& directive : file.tokens.directives()) {
    if (directive.name == "include") continue;
    for (size_t i = directive.first + 2; i < directive.end; ++i) {
      std::string_view name = file.tokens[i].text;
      if (std::ranges::count(file.profile.compiler_macros, name) == 0) continue;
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
  hide_compiler_macros(file);
  for (const unsigned offset : disabled_arms)
    disable(file, *file.tokens.directive_of(file.tokens.index_at(offset)));
}

}  // namespace crosswarp::rewrite

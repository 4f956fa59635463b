// Keeps the user's names and those of SYCL's headers, which every unit now includes, out of each other's way.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "rewrite/rules/rules.hpp"
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

// A library's parameters are called `N`, `T1` or `Size`; a build's own macros mostly like `BLOCK_SIZE`.
bool may_be_in_headers(std::string_view name) {
  const auto is_lower = [](unsigned char c) { return std::islower(c) != 0; };
  return !name.starts_with('_') && (name.size() <= 2 || std::ranges::any_of(name, is_lower));
}

}  // namespace

void rewrite_collisions(FileRewrite& file, const Summary& summary) {
  // variables.cpp qualifies these itself.
  std::set<unsigned> qualified;
  for (const frontend::sycl::VariableUse& use : file.source.facts.sycl.variable_uses) {
    if (!summary.tables.contains(use.variable.name)) qualified.insert(use.text.begin);
  }
  qualify_standard_names(file, qualified);
}

void hide_defines(FileRewrite& file, const std::vector<std::string>& defines, const Needs& unit_needs) {
  std::string hide;
  std::string restore;
  for (const std::string& define : defines) {
    const std::string name = define.substr(0, define.find_first_of("=("));
    if (!may_be_in_headers(name)) continue;
    hide += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
    restore += fmt::format("#pragma pop_macro(\"{}\")\n", name);
  }
  if (hide.empty()) return;
  std::string text = fmt::format(
      "// These headers must not see the build's macros.\n{}#include \"crosswarp/runtime.h\"\n", hide);
  for (const std::set<std::string>* headers :
       {&unit_needs.named_headers, &unit_needs.host_headers, &unit_needs.device_headers}) {
    for (const std::string& header : *headers) {
      if (header != profile.runtime_header) text += fmt::format("#include \"crosswarp/{}\"\n", header);
    }
  }
  file.edits.insert(file.tokens.line_start(0), text + restore + "\n", Layer::prelude);
}

}  // namespace crosswarp::rewrite::sycl

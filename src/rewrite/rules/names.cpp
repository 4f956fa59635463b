// cudaMalloc(&p, n)  ->  hipMalloc(&p, n), or whatever the catalog says
#include <fmt/format.h>

#include "rewrite/api_uses.hpp"
#include "rewrite/rules/rules.hpp"

namespace crosswarp::rewrite {
namespace {

// Whether the alias or using-directive, once it is rewritten, already leads to the right name.
bool follows_its_namespace(const FileRewrite& file, const ApiUse& use) {
  const catalog::Entry* space = use.implied_namespace;
  return space != nullptr && file.mapping(*use.entry).spelling ==
                                 file.mapping(*space).spelling + use.name.substr(space->cuda.size());
}

void refuse_name(FileRewrite& file, const ApiUse& use) {
  if (use.entry != nullptr) {
    file.refuse(*use.entry, use.first);
  } else if (file.source.is_compiled(use.first)) {
    file.refuse(use.first, Code::unsupported_api,
                fmt::format("'{}' is not a CUDA name that crosswarp knows", use.name),
                "check its spelling, or port this use by hand; `crosswarp list-apis` shows the known names");
  }
}

}  // namespace

void rewrite_names(FileRewrite& file) {
  for (const ApiUse& use : find_api_uses(file.source, file.profile.target)) {
    if (file.source.facts.pastes.contains(file.tokens[use.first].offset) && use.entry == nullptr) continue;
    if (use.entry == nullptr || !file.mapping(*use.entry).supported()) {
      refuse_name(file, use);
      continue;
    }
    file.use(*use.entry, use.first);
    const std::string& spelling = file.mapping(*use.entry).spelling;
    const bool is_kept =
        use.implied_namespace != nullptr ? follows_its_namespace(file, use) : spelling == use.name;
    if (!is_kept) file.replace(use.first, use.end, spelling);
  }
}

}  // namespace crosswarp::rewrite

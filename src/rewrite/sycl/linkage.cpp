// A device function that another unit defines must be declared SYCL_EXTERNAL, there and here.
#include "rewrite/host/rules.hpp"
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {

void rewrite_linkage(FileRewrite& file, const Summary& summary) {
  std::set<unsigned> offsets;
  for (const auto& [offset, name] : file.source.facts.sycl.linkable_functions) {
    if (summary.exported.contains(name)) offsets.insert(offset);
  }
  for (const unsigned offset : offsets) {
    // CUDA's attributes go with the blanks around them.
    const frontend::Token& first = file.tokens[file.tokens.index_at(offset)];
    const frontend::Token& kept = file.tokens[host::after_dropped(file.tokens, file.tokens.index_at(offset))];
    file.edits.insert(kept.directive == first.directive ? kept.offset : offset, "SYCL_EXTERNAL ");
  }
  if (!offsets.empty()) file.needs.host_headers.insert("runtime.h");
}

}  // namespace crosswarp::rewrite::sycl

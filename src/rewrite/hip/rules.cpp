#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {

void rewrite_file(FileRewrite& file, const project::Layout& layout, const std::set<unsigned>& disabled_arms) {
  rewrite_names(file);
  rewrite_pasted_names(file);
  rewrite_includes(file, layout);
  rewrite_vectors(file);
  rewrite_overloads(file);
  rewrite_conversions(file);
  rewrite_launches(file);
  report_hazards(file);
  // These move text that the rules above may have edited.
  rewrite_dialect(file);
  rewrite_conditions(file, disabled_arms);
  rewrite_inline_ptx(file);
}

}  // namespace crosswarp::rewrite::hip

// Spells out the conversions that CUDA does without being told.
#include <fmt/format.h>

#include "rewrite/api_uses.hpp"
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

using frontend::sycl::Cast;

// Without warps the compiler saturates, but to the range of the type itself: a narrow one needs a wider
// first.
bool needs_saturation(const Cast& cast, const Summary& summary) {
  if (cast.from == Cast::From::value) return false;
  return !summary.warp_kernels.empty() ||
         (cast.from == Cast::From::real_to_narrow && cast.target != Cast::Target::fixed);
}

void add_cast(FileRewrite& file, const Cast& cast, const Summary& summary) {
  const std::string type = with_new_names(cast.type, catalog::sycl);
  if (cast.from == Cast::From::zero) {
    file.edits.replace(cast.text, "nullptr");
  } else if (cast.from == Cast::From::list) {
    file.edits.insert(cast.text.begin, type);
  } else if (needs_saturation(cast, summary)) {
    file.edits.enclose(cast.text, cast.target == Cast::Target::place
                                      ? "cw::saturating("
                                      : fmt::format("cw::saturate<{}>(", type));
    file.needs.device_headers.insert("saturation.h");
  } else if (cast.from != Cast::From::real) {
    const bool is_one_word = type.find_first_of(" *(") == std::string::npos;
    file.edits.enclose(cast.text, is_one_word ? type + "(" : fmt::format("static_cast<{}>(", type));
  }
}

}  // namespace

void rewrite_conversions(FileRewrite& file, const Summary& summary) {
  const frontend::FileFacts& facts = file.source.facts;
  Span last;
  // Of two that start together, the outer comes first.
  for (auto cast = facts.sycl.casts.rbegin(); cast != facts.sycl.casts.rend(); last = cast++->text) {
    if (cast->text != last) {
      add_cast(file, *cast, summary);
    } else if (cast->from < Cast::From::real) {
      file.refuse(file.tokens.index_at(last.begin), Code::unsupported_construct,
                  "this argument is converted to another type for each kernel that it is passed to",
                  "write the conversion out");
    }
  }
}

}  // namespace crosswarp::rewrite::sycl

#include "rewrite/sycl/bodies.hpp"

#include "rewrite/lines.hpp"

namespace crosswarp::rewrite::sycl {

using frontend::sycl::Body;

const Body* Bodies::around(size_t token) const {
  if (file_.tokens[token].directive >= 0) return nullptr;
  const unsigned offset = file_.tokens[token].offset;
  const std::set<Body>& bodies = file_.source.facts.sycl.bodies;
  for (auto body = bodies.lower_bound({.text = {offset + 1, 0}}); body != bodies.begin();) {
    if ((--body)->text.contains(offset)) return &*body;
  }
  return nullptr;
}

bool Bodies::is_uncompiled_device_code(size_t token) const {
  const Body* body = file_.source.is_compiled(token) ? nullptr : around(token);
  return body != nullptr && body->runs_on_device;
}

bool Bodies::has_room(const Body& body) const {
  return body.takes_declarations && file_.tokens[file_.tokens.index_at(body.text.begin) + 1].starts_line;
}

void Bodies::declare(const Body& body, const std::string& statement) {
  if (!declared_.emplace(body.text.begin, statement).second) return;
  const frontend::TokenFile& tokens = file_.tokens;
  unsigned offset = body.text.begin + 1;
  if (!has_room(body)) {
    file_.edits.insert(offset, " " + statement, Layer::prelude);
    return;
  }
  offset = after_comment(tokens, offset);
  size_t first = tokens.index_at(offset);
  while (tokens[first].directive >= 0) ++first;
  file_.edits.insert(offset, line_break_at(tokens, tokens[first].offset) + statement, Layer::prelude);
}

bool is_member(const frontend::TokenFile& tokens, size_t token) {
  return tokens[token - 1] == "." || tokens[token - 1] == "->";
}

}  // namespace crosswarp::rewrite::sycl

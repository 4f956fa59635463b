#pragma once

#include <list>
#include <vector>

namespace crosswarp::ir {

/// Moves the nodes that pass the test to the end of another list, and returns them. They keep their
/// addresses.
template <typename Node>
std::vector<Node*> move_if(std::list<Node>& from, std::list<Node>& to, auto&& test) {
  std::vector<Node*> moved;
  for (auto at = from.begin(); at != from.end();) {
    const auto current = at++;
    if (!test(*current)) continue;
    moved.push_back(&*current);
    to.splice(to.end(), from, current);
  }
  return moved;
}

}  // namespace crosswarp::ir

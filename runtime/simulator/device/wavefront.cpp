#include "wavefront.hpp"

#include "grid.hpp"

namespace crosswarp::simulator {
namespace {

bool is_barrier(Meeting meeting) {
  return meeting == Meeting::block_barrier || meeting == Meeting::grid_barrier;
}

}  // namespace

Mask Wavefront::earliest(Mask candidates) const {
  const Lane* first = &lanes[lowest(candidates)];
  Path first_path = first->path();
  Mask group = bit(first->index);
  for (Mask rest = candidates & (candidates - 1); rest != 0; rest &= rest - 1) {
    const Lane& lane = lanes[lowest(rest)];
    const int order = lane.path().compare(first_path);
    if (order < 0) {
      first = &lane;
      first_path = lane.path();
      group = bit(lane.index);
    } else if (order == 0 && lane.meeting == first->meeting) {
      group |= bit(lane.index);
    }
  }
  return group;
}

Mask Wavefront::in_other_branches(Mask group) const {
  const Path here = lanes[lowest(group)].path();
  Mask found = 0;
  for (Mask rest = live & ~group; rest != 0; rest &= rest - 1) {
    if (lanes[lowest(rest)].path().is_in_other_branch(here)) found |= bit(lowest(rest));
  }
  return found;
}

/// The lanes to release, given that the group's masks may name lanes in other branches. Branches may run in
/// any order, so letting those run first changes nothing if they turn out not to come. Lanes that are further
/// on in the program are never waited for.
Mask Wavefront::honour_masks(Mask group) {
  Mask named = 0;
  for (Mask rest = group; rest != 0; rest &= rest - 1) named |= lanes[lowest(rest)].company;
  if ((named & live & ~group) == 0) return group;

  const Lane& first = lanes[lowest(group)];
  const Mask elsewhere = in_other_branches(group);
  Mask arrived = 0;
  Mask on_the_way = 0;
  for (Mask rest = elsewhere; rest != 0; rest &= rest - 1) {
    const Lane& lane = lanes[lowest(rest)];
    const Mask partners = lane.company & group;
    const bool is_same_operation = lane.meeting == first.meeting && lane.only_syncs == first.only_syncs;
    if (partners != 0 && lanes[lowest(partners)].company == lane.company && is_same_operation) {
      arrived |= bit(lane.index);
    } else if (!is_barrier(lane.meeting)) {
      on_the_way |= bit(lane.index);
    }
  }
  if ((on_the_way & named) != 0) return earliest(on_the_way);
  if (arrived != 0) join(group | arrived);
  return group | arrived;
}

void Wavefront::join(Mask group) {
  const Lane& first = lanes[lowest(group)];
  static bool has_warned = false;
  if (!first.only_syncs) {
    warn_once(
        has_warned,
        "lanes in different branches exchange data through one mask. The simulator runs them together, as "
        "CUDA does, but an AMD GPU does not join lanes from different branches. Move the call out of them");
  }
  unsigned tail = first.depth;
  for (Mask rest = group; rest != 0; rest &= rest - 1) {
    const unsigned length = lanes[lowest(rest)].path().common_tail(first.path());
    if (length < tail) tail = length;
  }
  for (Mask rest = group; rest != 0; rest &= rest - 1) {
    lanes[lowest(rest)].ignored_depth = lanes[lowest(rest)].depth - tail;
  }
  joined = group;
}

void Wavefront::wait_at_barrier(Mask group) {
  at_barrier = group;
  static bool has_warned = false;
  for (Mask rest = group == live ? 0 : in_other_branches(group); rest != 0; rest &= rest - 1) {
    if (!is_barrier(lanes[lowest(rest)].meeting)) continue;
    warn_once(
        has_warned,
        "lanes of one wavefront reach barriers in different branches. An AMD GPU, and so the simulator, "
        "counts each as a barrier of the whole wavefront. Move the barrier out of the branches");
  }
}

bool Wavefront::release_earliest() {
  if (live == 0 || yielded != 0 || at_barrier != 0) return false;
  Mask group = earliest(joined != 0 ? joined : live);
  if (is_barrier(lanes[lowest(group)].meeting)) {
    wait_at_barrier(group);
    return false;
  }
  if (joined == 0 && group != live) group = honour_masks(group);

  // The first lanes to go on may reach their next meeting before the last have read this one's operands.
  votes = 0;
  for (Mask rest = group; rest != 0; rest &= rest - 1) {
    Lane& lane = lanes[lowest(rest)];
    lane.company = 0;
    if (lane.meeting == Meeting::exchange) operands[lane.index] = lane.operand;
    if (lane.operand != 0) votes |= bit(lane.index);
  }
  active = ready = group;
  return true;
}

}  // namespace crosswarp::simulator

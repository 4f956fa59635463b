// Groups made of any lanes of one warp.
#pragma once

#include <type_traits>

#include "block_and_grid.h"

namespace crosswarp {
namespace groups {
namespace details {

// Where a group stands among those that its parent was divided into.
class Part {
 public:
  CW_DEVICE Part(unsigned rank, unsigned count) : rank_(rank), count_(count) {}

  CW_DEVICE unsigned meta_group_rank() const { return rank_; }
  CW_DEVICE unsigned meta_group_size() const { return count_; }

 private:
  unsigned rank_, count_;
};

// This thread's part, when its parent is cut into runs of `size` threads.
template <class Parent>
CW_DEVICE Part part_of(const Parent& parent, unsigned size) {
  return Part(parent.thread_rank() / size, (parent.size() + size - 1) / size);
}

// The votes and matches of a group within a warp. Their results have one bit for each rank.
template <bool Contiguous>
class LaneGroup : public thread_group, public Part {
 public:
  CW_DEVICE LaneGroup(unsigned mask, Part part) : thread_group(Extent::lanes, mask), Part(part) {}

  CW_DEVICE int any(int predicate) const { return cw::ballot(lane_mask(), predicate) != 0; }

  CW_DEVICE int all(int predicate) const { return cw::ballot(lane_mask(), predicate) == lane_mask(); }

  CW_DEVICE unsigned ballot(int predicate) const { return by_rank(cw::ballot(lane_mask(), predicate)); }

  template <class Value>
  CW_DEVICE unsigned match_any(Value value) const {
    return by_rank(lanes::match(lane_mask(), value));
  }

  template <class Value>
  CW_DEVICE unsigned match_all(Value value, int& all_equal) const {
    const unsigned peers = lanes::match_all(lane_mask(), value);
    all_equal = peers != 0;
    return by_rank(peers);
  }

 private:
  CW_DEVICE unsigned by_rank(unsigned by_lane) const {
    if (Contiguous || lane_mask() == lanes::everyone) return by_lane >> lanes::lowest(lane_mask());
    unsigned ranks = 0;
    for (unsigned rest = lane_mask(), rank = 0; rest != 0; rest &= rest - 1, ++rank) {
      ranks |= (by_lane >> lanes::lowest(rest) & 1) << rank;
    }
    return ranks;
  }
};

// The lane of a mask that has `rank` of the mask's lanes below it.
CW_DEVICE unsigned lane_of_rank(unsigned mask, unsigned rank) {
  unsigned lane = 0;
  CW_UNROLL
  for (unsigned step = 16; step > 0; step /= 2) {
    if (static_cast<unsigned>(cw::popcount(mask & lanes::first(lane + step))) <= rank) lane += step;
  }
  return lane;
}

}  // namespace details

class coalesced_group : public details::LaneGroup<false> {
 public:
  using LaneGroup::LaneGroup;

  CW_DEVICE unsigned thread_rank() const { return thread_group::thread_rank(); }
  CW_DEVICE unsigned num_threads() const { return thread_group::num_threads(); }
  CW_DEVICE unsigned size() const { return num_threads(); }

  template <class Value>
  CW_DEVICE Value shfl(CW_MAYBE_UNSET Value value, int rank) const {
    return lanes::shuffle(lane_mask(), value, details::lane_of_rank(lane_mask(), rank & 31));
  }

  template <class Value>
  CW_DEVICE Value shfl_up(CW_MAYBE_UNSET Value value, unsigned delta) const {
    return shfl(value, thread_rank() - (delta <= thread_rank() ? delta : 0));
  }

  template <class Value>
  CW_DEVICE Value shfl_down(CW_MAYBE_UNSET Value value, unsigned delta) const {
    return shfl(value, thread_rank() + (delta < size() - thread_rank() ? delta : 0));
  }
};

CW_DEVICE coalesced_group coalesced_threads() { return {cw::active_mask(), {0, 1}}; }

namespace details {

// This thread's run of `size` ranks, which is a power of two up to 32.
CW_DEVICE coalesced_group run_of(const thread_group& parent, unsigned size) {
  if (size == 0 || size > 32 || (size & (size - 1)) != 0) cw::trap();
  const unsigned mask = parent.lane_mask();
  const unsigned start = cw::popcount(mask & lanes::below()) & ~(size - 1);
  const unsigned run =
      lanes::first(lane_of_rank(mask, start + size - 1) + 1) & ~lanes::first(lane_of_rank(mask, start));
  return {mask & run, part_of(parent, size)};
}

}  // namespace details

CW_DEVICE thread_group tiled_partition(const thread_group& parent, unsigned size) {
  return details::run_of(parent, size);
}

CW_DEVICE coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  return parent.size() <= size ? parent : details::run_of(parent, size);
}

template <bool Contiguous>
CW_DEVICE coalesced_group binary_partition(const details::LaneGroup<Contiguous>& parent, bool side) {
  const unsigned mask = parent.lane_mask(), chosen = cw::ballot(mask, side);
  if (chosen == 0 || chosen == mask) return {mask, {0, 1}};
  return {side ? chosen : mask & ~chosen, {side, 2}};
}

template <bool Contiguous, class Label>
CW_DEVICE coalesced_group labeled_partition(const details::LaneGroup<Contiguous>& parent, Label label) {
  if (std::is_same<Label, bool>::value) return groups::binary_partition(parent, static_cast<bool>(label));
  const unsigned peers = lanes::match(parent.lane_mask(), label), leader = lanes::lowest(peers);
  const unsigned leaders = cw::ballot(parent.lane_mask(), lanes::self() == leader);
  return {peers, details::Part(cw::popcount(leaders & lanes::first(leader)), cw::popcount(leaders))};
}

}  // namespace groups
}  // namespace crosswarp

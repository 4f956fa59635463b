// Votes, shuffles, matches and reductions. Those without .sync act on the lanes that are active.
#pragma once

#include "../lanes.h"
#include "integer.h"

namespace crosswarp {
namespace ptx {

CW_DEVICE Register activemask() { return cw::active_mask(); }
CW_DEVICE void bar_warp_sync(Register mask) { cw::warp_barrier(mask); }

CW_DEVICE Register vote_sync_ballot(bool vote, Register mask) { return cw::ballot(mask, vote); }
CW_DEVICE Register vote_sync_all(bool vote, Register mask) { return cw::ballot(mask, !vote) == 0; }
CW_DEVICE Register vote_sync_any(bool vote, Register mask) { return cw::ballot(mask, vote) != 0; }
CW_DEVICE Register vote_sync_uni(bool vote, Register mask) {
  const bool any = vote_sync_any(vote, mask), all = vote_sync_all(vote, mask);
  return any == all;
}
CW_DEVICE Register vote_ballot(bool vote) { return vote_sync_ballot(vote, activemask()); }
CW_DEVICE Register vote_all(bool vote) { return vote_sync_all(vote, activemask()); }
CW_DEVICE Register vote_any(bool vote) { return vote_sync_any(vote, activemask()); }
CW_DEVICE Register vote_uni(bool vote) { return vote_sync_uni(vote, activemask()); }

namespace warp {

enum Shuffle { shift_up, shift_down, butterfly, indexed };

// `bounds` has the limit in its low five bits, and from bit 8 the lane bits that tell segments apart. The
// second result says whether the source was within the limit; if not, a lane keeps its own value.
template <Shuffle kind>
CW_DEVICE Results shuffle(u32 value, u32 operand, u32 bounds, u32 mask = cw::active_mask()) {
  const s32 lane = lanes::self();
  const s32 distance = operand & 31;
  const s32 segment = bounds >> 8 & 31;
  const s32 first = lane & segment;
  const s32 limit = first | (bounds & 31 & ~segment);
  const s32 source = kind == shift_up     ? lane - distance
                     : kind == shift_down ? lane + distance
                     : kind == butterfly  ? lane ^ distance
                                          : first | (distance & ~segment);
  const bool is_valid = kind == shift_up ? source >= limit : source <= limit;
  return {lanes::shuffle(mask, value, is_valid ? source : lane), is_valid};
}

template <class T>
CW_DEVICE u32 match_any(T value, u32 mask) {
  return lanes::match(mask, value);
}

template <class T>
CW_DEVICE Results match_all(T value, u32 mask) {
  const u32 peers = lanes::match_all(mask, value);
  return {peers, peers != 0};
}

#define CW_PTX_REDUCTION(name, combined)                                       \
  template <class T>                                                           \
  CW_DEVICE T name(T value, u32 mask) {                                        \
    return lanes::reduce(mask, value, [](T a, T b) -> T { return combined; }); \
  }
CW_PTX_REDUCTION(sum, integer::sum(a, b))
CW_PTX_REDUCTION(least, integer::lesser(a, b))
CW_PTX_REDUCTION(greatest, integer::greater(a, b))
CW_PTX_REDUCTION(in_all, (a & b))
CW_PTX_REDUCTION(in_any, a | b)
CW_PTX_REDUCTION(parity, a ^ b)
#undef CW_PTX_REDUCTION

}  // namespace warp

CW_PTX(Results, shfl_sync_up, warp::shuffle<warp::shift_up>)
CW_PTX(Results, shfl_sync_down, warp::shuffle<warp::shift_down>)
CW_PTX(Results, shfl_sync_bfly, warp::shuffle<warp::butterfly>)
CW_PTX(Results, shfl_sync_idx, warp::shuffle<warp::indexed>)
CW_PTX(Results, shfl_up, warp::shuffle<warp::shift_up>)
CW_PTX(Results, shfl_down, warp::shuffle<warp::shift_down>)
CW_PTX(Results, shfl_bfly, warp::shuffle<warp::butterfly>)
CW_PTX(Results, shfl_idx, warp::shuffle<warp::indexed>)
CW_PTX_WORD_BITS(Register, match_any_sync_, warp::match_any)
CW_PTX_WORD_BITS(Results, match_all_sync_, warp::match_all)
CW_PTX_32(Register, redux_sync_add_, warp::sum)
CW_PTX_32(Register, redux_sync_min_, warp::least)
CW_PTX_32(Register, redux_sync_max_, warp::greatest)
CW_PTX(Register, redux_sync_and_b32, warp::in_all<u32>)
CW_PTX(Register, redux_sync_or_b32, warp::in_any<u32>)
CW_PTX(Register, redux_sync_xor_b32, warp::parity<u32>)

}  // namespace ptx
}  // namespace crosswarp

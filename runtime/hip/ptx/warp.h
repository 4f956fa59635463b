// Votes, shuffles, matches and reductions. Those without .sync act on the lanes that are active.
#pragma once

#include "../warp.h"
#include "register.h"

namespace crosswarp {
namespace ptx {

__device__ inline Register activemask() { return cw_activemask(); }
__device__ inline void bar_warp_sync(Register mask) { cw_syncwarp(mask); }

__device__ inline Register vote_sync_ballot(bool vote, Register mask) { return cw_ballot_sync(mask, vote); }
__device__ inline Register vote_sync_all(bool vote, Register mask) { return cw_all_sync(mask, vote) != 0; }
__device__ inline Register vote_sync_any(bool vote, Register mask) { return cw_any_sync(mask, vote) != 0; }
__device__ inline Register vote_sync_uni(bool vote, Register mask) { return cw_uni_sync(mask, vote) != 0; }
__device__ inline Register vote_ballot(bool vote) { return vote_sync_ballot(vote, activemask()); }
__device__ inline Register vote_all(bool vote) { return vote_sync_all(vote, activemask()); }
__device__ inline Register vote_any(bool vote) { return vote_sync_any(vote, activemask()); }
__device__ inline Register vote_uni(bool vote) { return vote_sync_uni(vote, activemask()); }

namespace warp {

enum Shuffle { shift_up, shift_down, butterfly, indexed };

// `bounds` has the limit in its low five bits, and from bit 8 the lane bits that tell segments apart. The
// second result says whether the source was within the limit; if not, a lane keeps its own value.
template <Shuffle kind>
__device__ inline Results shuffle(u32 value, u32 operand, u32 bounds, u32 mask = cw_activemask()) {
  const s32 lane = cw_laneid();
  const s32 distance = operand & 31;
  const s32 segment = bounds >> 8 & 31;
  const s32 first = lane & segment;
  const s32 limit = first | (bounds & 31 & ~segment);
  const s32 source = kind == shift_up     ? lane - distance
                     : kind == shift_down ? lane + distance
                     : kind == butterfly  ? lane ^ distance
                                          : first | (distance & ~segment);
  const bool is_valid = kind == shift_up ? source >= limit : source <= limit;
  return {cw_shfl_sync(mask, value, is_valid ? source : lane), is_valid};
}

template <class T>
__device__ inline u32 match_any(T value, u32 mask) {
  return cw_match_any_sync(mask, value);
}

template <class T>
__device__ inline Results match_all(T value, u32 mask) {
  int all_equal = 0;
  const u32 peers = cw_match_all_sync(mask, value, &all_equal);
  return {peers, all_equal != 0};
}

// clang-format off
template <class T> __device__ inline T sum(T value, u32 mask) { return cw_reduce_add_sync(mask, value); }
template <class T> __device__ inline T least(T value, u32 mask) { return cw_reduce_min_sync(mask, value); }
template <class T> __device__ inline T greatest(T value, u32 mask) { return cw_reduce_max_sync(mask, value); }
// clang-format on
__device__ inline u32 in_all(u32 value, u32 mask) { return cw_reduce_and_sync(mask, value); }
__device__ inline u32 in_any(u32 value, u32 mask) { return cw_reduce_or_sync(mask, value); }
__device__ inline u32 parity(u32 value, u32 mask) { return cw_reduce_xor_sync(mask, value); }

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
CW_PTX(Register, redux_sync_and_b32, warp::in_all)
CW_PTX(Register, redux_sync_or_b32, warp::in_any)
CW_PTX(Register, redux_sync_xor_b32, warp::parity)

}  // namespace ptx
}  // namespace crosswarp

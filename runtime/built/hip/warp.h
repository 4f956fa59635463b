// Warps of 32 lanes on wavefronts of 32 or 64. Each half of a 64-lane wavefront is one warp.
__device__ inline unsigned cw_lane_index() { return __lane_id() & 31; }

__device__ inline unsigned cw_ballot(unsigned lanes, bool predicate) {
  return static_cast<unsigned>(__ballot(predicate) >> (__lane_id() & 32)) & lanes;
}

__device__ inline void cw_warp_barrier(unsigned) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

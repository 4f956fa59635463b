use crate::device::warp::Source;

unsafe extern "C" {
    #[link_name = "llvm.nvvm.read.ptx.sreg.laneid"]
    pub safe fn lane() -> u32;
    #[link_name = "llvm.nvvm.activemask"]
    pub safe fn active_mask() -> u32;
    #[link_name = "llvm.nvvm.bar.warp.sync"]
    pub safe fn sync(mask: u32);
    #[link_name = "__crosswarp_ballot"]
    pub safe fn ballot(mask: u32, predicate: bool) -> u32;

    #[link_name = "llvm.nvvm.shfl.sync.idx.i32"]
    safe fn shfl_idx(mask: u32, word: u32, operand: u32, segments: u32) -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.up.i32"]
    safe fn shfl_up(mask: u32, word: u32, operand: u32, segments: u32) -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.down.i32"]
    safe fn shfl_down(mask: u32, word: u32, operand: u32, segments: u32) -> u32;
    #[link_name = "llvm.nvvm.shfl.sync.bfly.i32"]
    safe fn shfl_bfly(mask: u32, word: u32, operand: u32, segments: u32) -> u32;
}

/// Code that relies on lanes running in step gets what nvcc's build would.
#[inline(always)]
pub fn step() {}

#[inline(always)]
pub fn shuffle(source: Source, mask: u32, word: u32, operand: u32, width: u32) -> u32 {
    // The last operand holds the bits of a lane that pick its segment, then the limit within a segment.
    let segments = 32u32.wrapping_sub(width) << 8;
    match source {
        Source::Index => shfl_idx(mask, word, operand, segments | 31),
        Source::Up => shfl_up(mask, word, operand, segments),
        Source::Down => shfl_down(mask, word, operand, segments | 31),
        Source::Xor => shfl_bfly(mask, word, operand, segments | 31),
    }
}

//! NVIDIA's GPUs. Names that start with `llvm.` are instructions, `__nv_` libdevice's functions, and
//! `__crosswarp_` those of `crosswarp-build`.

pub mod atomic;
pub mod bits;
pub mod half;
pub mod math;
pub mod memory;
pub mod print;
pub mod thread;
pub mod warp;

mod parameter;

pub use parameter::Parameter;

unsafe extern "C" {
    pub safe fn __crosswarp_unroll(count: u32);
    pub safe fn __crosswarp_launch_bounds(most_threads: u32, least_blocks: u32);
    pub safe fn __crosswarp_restrict(parameter: *const u8);
}

/// The hardware lets every thread make progress by itself.
#[inline(always)]
pub fn poll() {}

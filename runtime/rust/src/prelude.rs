//! What every module of a port imports.

pub use core::ffi::c_void;
pub use core::mem::zeroed;
pub use core::ptr::{null, null_mut};

pub use crate::arrays::{chars, padded};
pub use crate::device::math::Float as _;
pub use crate::device::thread::{block_dim, block_idx, grid_dim, sync_threads, thread_idx};
pub use crate::device::{atomic, bits, half, math, memory, thread, warp};
pub use crate::layout::*;
pub use crate::pointer::{Pointer as _, PointerMut as _, Rows as _};
pub use crate::stride::Stride as _;
pub use crate::{assert_layout, launch_bounds, printf, restrict, shared, unroll, Dim3};
#[cfg(not(target_arch = "nvptx64"))]
pub use crate::{print::c_text, Launch};
pub use crosswarp_macros::{constant, device, host, kernel, managed};

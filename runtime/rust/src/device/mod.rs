//! All that a kernel can ask of its device.
//!
//! The modules by topic are the interface. They rest on a back end of a few primitives: `nvptx` in the GPU's
//! code, and `cpu` in the host's. A further kind of device is a further back end.

#[macro_use]
mod c_math;

pub mod atomic;
pub mod bits;
pub mod half;
pub mod hints;
pub mod math;
pub mod memory;
pub mod thread;
pub mod warp;

#[cfg(not(target_arch = "nvptx64"))]
pub mod cpu;
#[cfg(target_arch = "nvptx64")]
pub mod nvptx;

#[cfg(not(target_arch = "nvptx64"))]
pub(crate) use cpu as backend;
#[cfg(target_arch = "nvptx64")]
pub(crate) use nvptx as backend;

use core::ffi::{c_char, CStr};

/// What `printf!` takes first. Its other arguments are C's, promoted as C promotes them.
pub trait Format {
    fn to_pointer(self) -> *const c_char;
}

impl Format for &CStr {
    #[inline(always)]
    fn to_pointer(self) -> *const c_char {
        self.as_ptr()
    }
}

impl Format for *const c_char {
    #[inline(always)]
    fn to_pointer(self) -> *const c_char {
        self
    }
}

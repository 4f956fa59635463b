//! What a Rust port of a CUDA program runs on.
//!
//! Like the port, this crate is compiled twice: for the host, and for `nvptx64` by `crosswarp-build`.

#![cfg_attr(target_arch = "nvptx64", no_std, feature(link_llvm_intrinsics))]
// The unsafe functions are C's and CUDA's, and ask what those ask.
#![allow(clippy::missing_safety_doc)]

#[cfg(not(target_arch = "nvptx64"))]
pub mod cuda;
pub mod device;
#[cfg(not(target_arch = "nvptx64"))]
pub mod host;
pub mod prelude;
#[cfg(not(target_arch = "nvptx64"))]
pub mod print;

mod arrays;
#[cfg(feature = "cxx")]
mod cxx;
mod dim3;
mod layout;
mod macros;
mod managed;
mod pointer;
#[cfg(not(target_arch = "nvptx64"))]
mod program;
mod stride;

/// The GPU has no runtime API, but its code may name the constants, and hold streams and events.
#[cfg(target_arch = "nvptx64")]
pub mod cuda {
    mod constants;
    pub use constants::*;

    pub struct CUstream_st;
    pub struct CUevent_st;
}

pub use crosswarp_macros::{constant, device, host, kernel, managed};
pub use dim3::Dim3;
pub use managed::Managed;
#[cfg(not(target_arch = "nvptx64"))]
pub use program::{Kernel, Launch, Program, Variable};

//! Starts kernels: on an NVIDIA GPU through `cust`, or with the `cpu` feature on the host's processor.

#![allow(non_upper_case_globals)]

#[cfg(not(any(feature = "cuda", feature = "cpu")))]
compile_error!("choose where kernels run, with the feature `cuda` or `cpu`");

#[cfg(feature = "cpu")]
#[path = "cpu/mod.rs"]
pub(crate) mod driver;
#[cfg(not(feature = "cpu"))]
#[path = "gpu/mod.rs"]
pub(crate) mod driver;

mod error;
#[cfg_attr(not(feature = "recorder"), path = "no_recorder.rs")]
pub(crate) mod recorder;

pub use error::{last_error, take_last_error, Error};
pub(crate) use error::{noted, require, Result};

use crate::cuda::{cudaErrorInvalidSymbol, cudaErrorInvalidValue};
use crate::{Kernel, Launch, Program, Variable};
use std::ffi::c_void;
use std::sync::RwLock;

/// What a kernel may have without asking.
pub(crate) const USUAL_SHARED_BYTES: u64 = 48 << 10;

pub(crate) type Stream = *mut c_void;
pub(crate) type Event = *mut c_void;

#[repr(u8)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Memory {
    Device,
    Pinned,
    Managed,
}

/// Rows of `width` bytes, each a pitch after the one before.
#[repr(C)]
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub to: *mut c_void,
    pub to_pitch: u64,
    pub from: *const c_void,
    pub from_pitch: u64,
    pub width: u64,
    pub height: u64,
}

static PROGRAMS: RwLock<Vec<&'static Program>> = RwLock::new(Vec::new());

/// `program!` calls this before `main`.
pub fn register(program: &'static Program) {
    PROGRAMS.write().unwrap().push(program);
    driver::register(program);
}

pub(crate) fn programs() -> Vec<&'static Program> {
    PROGRAMS.read().unwrap().clone()
}

/// The variable that host code names by this address.
pub(crate) fn variable_at(shadow: *const c_void) -> Result<(&'static Program, &'static Variable)> {
    programs()
        .into_iter()
        .flat_map(|program| program.variables.iter().map(move |one| (program, one)))
        .find(|(_, variable)| variable.shadow().cast_const() == shadow)
        .ok_or(Error::new(cudaErrorInvalidSymbol))
}

/// Queues a kernel, given a pointer to each argument. An error also becomes the thread's last.
pub unsafe fn launch(
    kernel: &'static Kernel,
    launch: Launch,
    arguments: &mut [*mut c_void],
) -> Result<()> {
    let Launch { grid, block, .. } = launch;
    let limits = [
        (grid.x, i32::MAX as u32),
        (grid.y, 65535),
        (grid.z, 65535),
        (block.x, 1024),
        (block.y, 1024),
        (block.z, 64),
    ];
    let is_valid = limits.iter().all(|(size, most)| (1..=*most).contains(size))
        && block.volume() <= 1024
        && launch.shared_bytes <= USUAL_SHARED_BYTES;
    noted(
        require(is_valid, cudaErrorInvalidValue)
            .and_then(|()| recorder::launch(kernel, &launch, arguments)),
    )
}

/// Memory for a `#[managed]` variable. The program cannot go on without it.
pub fn allocate_managed(size: usize) -> *mut c_void {
    driver::allocate(Memory::Managed, size as u64)
        .unwrap_or_else(|error| stop(&format!("a managed variable has no memory: {error}")))
}

/// Ends the program where CUDA would have run something, and an error code might go unchecked.
pub(crate) fn stop(message: &str) -> ! {
    eprintln!("crosswarp: {message}");
    std::process::exit(1)
}

/// The entry of a program whose `main` is ported from C. Its crate is `#![no_main]`.
#[macro_export]
macro_rules! main {
    ($($name:ident)::+()) => {
        #[no_mangle]
        extern "C" fn main() -> i32 {
            unsafe { $($name)::+() }
        }
    };
    ($($name:ident)::+($count:ident, $arguments:ident)) => {
        #[no_mangle]
        extern "C" fn main($count: i32, $arguments: *mut *mut i8) -> i32 {
            unsafe { $($name)::+($count, $arguments.cast()) }
        }
    };
}

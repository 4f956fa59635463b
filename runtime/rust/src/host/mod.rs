//! Starts kernels.

use crate::{device::cpu, Kernel, Launch, Program};
use std::ffi::c_void;

pub type Error = cpu::Failure;

pub fn register(_program: &'static Program) {}

pub unsafe fn launch(
    kernel: &'static Kernel,
    launch: Launch,
    arguments: &mut [*mut c_void],
) -> Result<(), Error> {
    cpu::run(kernel, &launch, arguments)
}

pub fn allocate_managed(size: usize) -> *mut c_void {
    unsafe { crate::device::memory::malloc(size as u64) }
}

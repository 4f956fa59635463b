//! What stands for the recorder's hooks without the `recorder` feature.

use super::{Memory, Result};
use std::ffi::c_void;

pub use super::driver::launch;

pub unsafe fn clear(_kind: Memory, _start: *mut c_void, _size: u64) -> Result<()> {
    Ok(())
}

pub fn allocated(_start: *mut c_void, _size: u64, _rows: Option<(u64, u64)>) {}

pub fn releasing(start: *mut c_void) -> *mut c_void {
    start
}

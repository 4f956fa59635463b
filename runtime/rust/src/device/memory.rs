//! The kinds of memory, the device's heap, and C's functions for bytes.

use super::backend::memory as backend;
pub use backend::{free, is_local, is_shared, load_read_only, malloc, unset};
use core::ffi::c_void;

/// A pointer to a variable that the threads of a block share. For an array, it points to the first element.
/// Each use of the macro is one variable, which starts with no value.
#[macro_export]
macro_rules! shared {
    ([$element:ty; $count:expr] $(, align = $align:literal)?) => {
        $crate::__shared!([$element; $count] $(, $align)?).cast::<$element>()
    };
    ($type:ty $(, align = $align:literal)?) => {
        $crate::__shared!($type $(, $align)?)
    };
}

/// The shared memory whose size the launch gave.
#[inline(always)]
pub fn dynamic_shared<T>() -> *mut T {
    backend::dynamic_shared().cast()
}

#[inline(always)]
pub unsafe fn memcpy(destination: *mut c_void, source: *const c_void, size: u64) -> *mut c_void {
    destination
        .cast::<u8>()
        .copy_from_nonoverlapping(source.cast(), size as usize);
    destination
}

#[inline(always)]
pub unsafe fn memset(destination: *mut c_void, byte: i32, size: u64) -> *mut c_void {
    destination
        .cast::<u8>()
        .write_bytes(byte as u8, size as usize);
    destination
}

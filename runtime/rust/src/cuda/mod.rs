//! CUDA's runtime API, under its own names, for host code that is ported from C. Each function returns an error
//! code, which also becomes the thread's last error.

#![allow(non_snake_case, non_camel_case_types, non_upper_case_globals)]

mod constants;
mod copies;
mod devices;
mod errors;
mod memory;
mod properties;
mod streams;

pub use {constants::*, copies::*, devices::*, errors::*, memory::*, properties::*, streams::*};

use crate::host::{driver, noted, require, Error, Result};
use std::ffi::c_void;

fn status(work: impl FnOnce() -> Result<()>) -> u32 {
    noted(work()).map_or_else(Error::code, |()| cudaSuccess)
}

/// For a call that gives its result through a pointer.
unsafe fn answer<T>(place: *mut T, work: impl FnOnce() -> Result<T>) -> u32 {
    status(|| {
        require(!place.is_null(), cudaErrorInvalidValue)?;
        work().map(|value| place.write(value))
    })
}

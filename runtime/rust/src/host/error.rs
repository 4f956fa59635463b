//! CUDA's errors, and the last one of each thread.

use crate::cuda::{cudaErrorNotReady, text_of};
use std::{cell::Cell, fmt};

/// Why a call or a kernel failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error(u32);

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) const fn new(code: u32) -> Self {
        Self(code)
    }

    /// One of the `cudaError` constants of [`crate::cuda`].
    pub const fn code(self) -> u32 {
        self.0
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(text_of(self.0).0.trim_end_matches('\0'))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(text_of(self.0).1.trim_end_matches('\0'))
    }
}

impl std::error::Error for Error {}

thread_local! {
    static LAST_ERROR: Cell<Option<Error>> = const { Cell::new(None) };
}

pub fn last_error() -> Option<Error> {
    LAST_ERROR.get()
}

pub fn take_last_error() -> Option<Error> {
    LAST_ERROR.take()
}

/// Makes a failure the thread's last error. Work that is not yet done is none.
pub(crate) fn noted<T>(result: Result<T>) -> Result<T> {
    result.inspect_err(|error| {
        if error.code() != cudaErrorNotReady {
            LAST_ERROR.set(Some(*error));
        }
    })
}

pub(crate) fn require(holds: bool, code: u32) -> Result<()> {
    holds.then_some(()).ok_or(Error(code))
}

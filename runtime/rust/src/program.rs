//! What the host knows of a crate's kernels and device variables.

use crate::{Dim3, Managed};
use std::{ffi::c_void, ptr::null_mut};

/// Made by `program!`.
pub struct Program {
    /// Empty with the `cpu` feature.
    pub ptx: &'static str,
    pub kernels: &'static [&'static Kernel],
    pub variables: &'static [Variable],
}

/// Made by `#[kernel]`.
pub struct Kernel {
    pub name: &'static str,
    pub program: &'static Program,
    pub parameter_sizes: &'static [usize],
    /// Runs one thread, given a pointer to each argument. Only with the `cpu` feature.
    pub run_thread: Option<unsafe fn(&[*mut c_void])>,
}

/// What CUDA writes between `<<<` and `>>>`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Launch {
    pub grid: Dim3,
    pub block: Dim3,
    pub shared_bytes: u64,
    pub stream: *mut c_void,
}

impl Launch {
    /// On the default stream, with no dynamic shared memory.
    pub fn new(grid: impl Into<Dim3>, block: impl Into<Dim3>) -> Self {
        Self {
            grid: grid.into(),
            block: block.into(),
            shared_bytes: 0,
            stream: null_mut(),
        }
    }

    pub fn shared_bytes(self, shared_bytes: u64) -> Self {
        Self {
            shared_bytes,
            ..self
        }
    }

    pub fn stream<Stream>(self, stream: *mut Stream) -> Self {
        Self {
            stream: stream.cast(),
            ..self
        }
    }
}

pub(crate) trait ManagedMemory {
    fn address(&self) -> *mut c_void;
    fn size(&self) -> usize;
    fn bind(&self, address: *mut c_void) -> bool;
}

/// A device variable that the host can name.
pub struct Variable {
    /// Its symbol in the PTX.
    pub name: &'static str,
    storage: Storage,
}

enum Storage {
    Device { shadow: *mut c_void, size: usize },
    Managed(&'static dyn ManagedMemory),
}

// It only gives out pointers, and to use those is unsafe.
unsafe impl Sync for Variable {}

impl Variable {
    pub const fn device<T>(path: &'static str, shadow: *mut T) -> Self {
        let storage = Storage::Device {
            shadow: shadow.cast(),
            size: size_of::<T>(),
        };
        Self {
            name: last_segment(path),
            storage,
        }
    }

    pub const fn managed<T>(path: &'static str, variable: &'static Managed<T>) -> Self {
        Self {
            name: last_segment(path),
            storage: Storage::Managed(variable),
        }
    }

    /// The address by which host code names the variable. With the `cpu` feature, its value is there.
    pub fn shadow(&self) -> *mut c_void {
        match self.storage {
            Storage::Device { shadow, .. } => shadow,
            Storage::Managed(memory) => memory.address(),
        }
    }

    pub fn size(&self) -> usize {
        match self.storage {
            Storage::Device { size, .. } => size,
            Storage::Managed(memory) => memory.size(),
        }
    }

    pub fn is_managed(&self) -> bool {
        matches!(self.storage, Storage::Managed(_))
    }

    /// Where a managed variable is. The GPU's symbol must be given this address.
    pub fn managed_address(&self) -> Option<*mut c_void> {
        match self.storage {
            Storage::Device { .. } => None,
            Storage::Managed(memory) => Some(memory.address()),
        }
    }

    /// Gives a managed variable memory that holds its value already. False if it has other memory, or is not
    /// managed.
    pub unsafe fn bind_managed(&self, address: *mut c_void) -> bool {
        matches!(self.storage, Storage::Managed(memory) if memory.bind(address))
    }
}

const fn last_segment(path: &str) -> &str {
    let mut start = path.len();
    while start > 0 && !matches!(path.as_bytes()[start - 1], b':' | b' ') {
        start -= 1;
    }
    path.split_at(start).1
}

//! The host's processor as a device. All work is done by the time that the call which asks for it returns.

mod memory;
mod streams;

pub use memory::*;
pub use streams::*;

use super::{require, Error, Result};
use crate::cuda::*;
use crate::device::cpu::{run, Failure};
use crate::{Kernel, Launch, Program, Variable};
use std::ffi::c_void;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::Mutex;

/// As on a GPU, a kernel that fails makes every later call fail, until the device is reset.
static FAILURE: AtomicU32 = AtomicU32::new(cudaSuccess);
static INITIAL_VALUES: Mutex<Vec<(&Variable, Vec<u8>)>> = Mutex::new(Vec::new());
/// For the stack, printf and the heap. They are kept, but nothing here needs them.
static LIMITS: [AtomicU64; 3] = [
    AtomicU64::new(1024),
    AtomicU64::new(1 << 20),
    AtomicU64::new(8 << 20),
];

pub fn register(program: &'static Program) {
    for variable in program.variables.iter().filter(|one| !one.is_managed()) {
        let value =
            unsafe { std::slice::from_raw_parts(variable.shadow().cast(), variable.size()) };
        INITIAL_VALUES
            .lock()
            .unwrap()
            .push((variable, value.to_vec()));
    }
}

pub fn device_count() -> Result<i32> {
    Ok(1)
}

pub fn current_device() -> i32 {
    0
}

pub fn select(device: i32) -> Result<()> {
    require(device == 0, cudaErrorInvalidDevice)
}

pub fn name(device: i32) -> Result<String> {
    select(device).map(|()| "CPU".into())
}

pub fn uuid(device: i32) -> Result<[i8; 16]> {
    select(device).map(|()| [0; 16])
}

/// The limits are those of the GPU that kernels are ported for.
pub fn attribute(attribute: u32, device: i32) -> Result<i32> {
    select(device)?;
    Ok(match attribute {
        cudaDevAttrMaxThreadsPerBlock | cudaDevAttrMaxBlockDimX | cudaDevAttrMaxBlockDimY => 1024,
        cudaDevAttrMaxBlockDimZ => 64,
        cudaDevAttrMaxGridDimX | cudaDevAttrMaxPitch => i32::MAX,
        cudaDevAttrMaxGridDimY | cudaDevAttrMaxGridDimZ => 65535,
        cudaDevAttrMaxSharedMemoryPerBlock => 48 << 10,
        cudaDevAttrMaxSharedMemoryPerBlockOptin | cudaDevAttrMaxSharedMemoryPerMultiprocessor => {
            163 << 10
        }
        cudaDevAttrTotalConstantMemory
        | cudaDevAttrMaxRegistersPerBlock
        | cudaDevAttrMaxRegistersPerMultiprocessor => 65536,
        cudaDevAttrWarpSize | cudaDevAttrMaxBlocksPerMultiprocessor => 32,
        cudaDevAttrMaxThreadsPerMultiProcessor => 2048,
        cudaDevAttrMultiProcessorCount => {
            std::thread::available_parallelism().map_or(1, |cores| cores.get() as i32)
        }
        cudaDevAttrComputeCapabilityMajor => 8,
        cudaDevAttrTextureAlignment => 512,
        cudaDevAttrClockRate | cudaDevAttrMemoryClockRate => 1_000_000,
        cudaDevAttrGlobalMemoryBusWidth => 64,
        cudaDevAttrIntegrated
        | cudaDevAttrCanMapHostMemory
        | cudaDevAttrUnifiedAddressing
        | cudaDevAttrManagedMemory
        | cudaDevAttrConcurrentManagedAccess => 1,
        _ => 0,
    })
}

fn limit_of(limit: u32) -> Result<&'static AtomicU64> {
    LIMITS
        .get(limit as usize)
        .ok_or(Error::new(cudaErrorUnsupportedLimit))
}

pub fn limit(limit: u32) -> Result<u64> {
    Ok(limit_of(limit)?.load(Relaxed))
}

pub fn set_limit(limit: u32, value: u64) -> Result<()> {
    limit_of(limit).map(|kept| kept.store(value, Relaxed))
}

pub fn synchronize() -> Result<()> {
    let code = FAILURE.load(Relaxed);
    require(code == cudaSuccess, code)
}

pub fn reset() -> Result<()> {
    FAILURE.store(cudaSuccess, Relaxed);
    for (variable, value) in INITIAL_VALUES.lock().unwrap().iter() {
        unsafe {
            variable
                .shadow()
                .copy_from(value.as_ptr().cast(), value.len())
        };
    }
    Ok(())
}

pub fn variable_address(_program: &'static Program, variable: &Variable) -> Result<*mut c_void> {
    Ok(variable.shadow())
}

/// The most threads in a block of the kernel, or 0 if it has no limit of its own.
#[cfg(feature = "cxx")]
pub fn most_threads(_kernel: &'static Kernel) -> Result<u32> {
    Ok(0)
}

pub unsafe fn launch(
    kernel: &'static Kernel,
    launch: &Launch,
    arguments: &mut [*mut c_void],
) -> Result<()> {
    synchronize()?;
    if let Err(failure) = run(kernel, launch, arguments) {
        FAILURE.store(
            if failure == Failure::Assertion {
                cudaErrorAssert
            } else {
                cudaErrorLaunchFailure
            },
            Relaxed,
        );
    }
    Ok(())
}

//! NVIDIA GPUs, through `cust`. Handles belong to the program as they do in C, so calls on them use `cust::sys`.

mod memory;
mod modules;
mod streams;

pub use memory::*;
pub use modules::*;
pub use streams::*;

use super::{require, Error, Result};
use crate::cuda::*;
use crate::Program;
use cust::context::{Context, CurrentContext, ResourceLimit};
use cust::{device::Device, error::CudaError, sys, CudaFlags};
use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{LazyLock, Mutex};

// The driver and the runtime give an error the same number.
impl From<CudaError> for Error {
    fn from(error: CudaError) -> Self {
        Self::new(error as u32)
    }
}

fn checked(status: sys::CUresult) -> Result<()> {
    require(status == sys::CUresult::CUDA_SUCCESS, status as u32)
}

struct Gpu {
    device: Device,
    context: Mutex<Option<Context>>,
    modules: Mutex<Modules>,
}

static GPUS: LazyLock<Result<Vec<Gpu>>> = LazyLock::new(|| {
    cust::init(CudaFlags::empty())?;
    let open = |device| Gpu {
        device,
        context: Mutex::default(),
        modules: Mutex::default(),
    };
    Device::devices()?.map(|device| Ok(open(device?))).collect()
});

/// Counts resets, each of which leaves the threads without a context.
static EPOCH: AtomicU32 = AtomicU32::new(0);

thread_local! {
    static DEVICE: Cell<i32> = const { Cell::new(0) };
    /// The device and the epoch of the thread's context.
    static BOUND: Cell<Option<(i32, u32)>> = const { Cell::new(None) };
}

fn gpus() -> Result<&'static [Gpu]> {
    GPUS.as_deref().map_err(|error| *error)
}

fn gpu(device: i32) -> Result<&'static Gpu> {
    gpus()?
        .get(device as usize)
        .ok_or(Error::new(cudaErrorInvalidDevice))
}

/// The thread's device, with its context made current.
fn bind() -> Result<&'static Gpu> {
    let gpu = gpu(DEVICE.get())?;
    let wanted = Some((DEVICE.get(), EPOCH.load(Relaxed)));
    if BOUND.get() != wanted {
        let mut context = gpu.context.lock().unwrap();
        if let Some(context) = context.as_ref() {
            CurrentContext::set_current(context)?;
        } else {
            *context = Some(Context::new(gpu.device)?);
            // The driver compiles PTX as it loads it, which should not be part of a launch that is timed.
            gpu.modules.lock().unwrap().load_all();
        }
        BOUND.set(wanted);
    }
    Ok(gpu)
}

pub fn register(_program: &'static Program) {}

pub fn device_count() -> Result<i32> {
    Ok(gpus()?.len() as i32)
}

pub fn current_device() -> i32 {
    DEVICE.get()
}

pub fn select(device: i32) -> Result<()> {
    gpu(device)?;
    DEVICE.set(device);
    bind().map(drop)
}

pub fn name(device: i32) -> Result<String> {
    Ok(gpu(device)?.device.name()?)
}

pub fn uuid(device: i32) -> Result<[i8; 16]> {
    let mut uuid = sys::CUuuid { bytes: [0; 16] };
    checked(unsafe { sys::cuDeviceGetUuid(&mut uuid, gpu(device)?.device.as_raw()) })?;
    Ok(uuid.bytes.map(|byte| byte as _))
}

pub fn attribute(attribute: u32, device: i32) -> Result<i32> {
    // cust's enumeration ends before the newer attributes, which have the runtime's numbers too.
    #[allow(clashing_extern_declarations)]
    extern "C" {
        fn cuDeviceGetAttribute(
            value: *mut i32,
            attribute: u32,
            device: sys::CUdevice,
        ) -> sys::CUresult;
    }
    let mut value = 0;
    checked(unsafe { cuDeviceGetAttribute(&mut value, attribute, gpu(device)?.device.as_raw()) })?;
    Ok(value)
}

fn resource_of(limit: u32) -> Result<ResourceLimit> {
    bind()?;
    match limit {
        cudaLimitStackSize => Ok(ResourceLimit::StackSize),
        cudaLimitPrintfFifoSize => Ok(ResourceLimit::PrintfFifoSize),
        cudaLimitMallocHeapSize => Ok(ResourceLimit::MallocHeapSize),
        _ => Err(Error::new(cudaErrorUnsupportedLimit)),
    }
}

pub fn limit(limit: u32) -> Result<u64> {
    Ok(CurrentContext::get_resource_limit(resource_of(limit)?)? as u64)
}

pub fn set_limit(limit: u32, value: u64) -> Result<()> {
    Ok(CurrentContext::set_resource_limit(
        resource_of(limit)?,
        value as usize,
    )?)
}

pub fn synchronize() -> Result<()> {
    bind()?;
    checked(unsafe { sys::cuCtxSynchronize() })
}

pub fn reset() -> Result<()> {
    let gpu = gpu(DEVICE.get())?;
    let mut context = gpu.context.lock().unwrap();
    *gpu.modules.lock().unwrap() = Modules::default();
    EPOCH.fetch_add(1, Relaxed);
    unsafe { Context::reset(&gpu.device) }?;
    *context = None;
    Ok(())
}

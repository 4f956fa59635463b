//! Choosing a device, and waiting for it.

use super::*;

/// The version of CUDA whose behaviour ports have.
const VERSION: i32 = 13000;

pub unsafe fn cudaGetDeviceCount(count: *mut i32) -> u32 {
    answer(count, || {
        count.write(0);
        driver::device_count()
    })
}

pub unsafe fn cudaGetDevice(device: *mut i32) -> u32 {
    answer(device, || {
        driver::device_count().map(|_| driver::current_device())
    })
}

pub fn cudaSetDevice(device: i32) -> u32 {
    status(|| driver::select(device))
}

pub fn cudaDeviceSynchronize() -> u32 {
    status(driver::synchronize)
}

pub fn cudaDeviceReset() -> u32 {
    crate::host::recorder::releasing(std::ptr::null_mut());
    status(driver::reset)
}

pub unsafe fn cudaDeviceGetLimit(value: *mut u64, limit: u32) -> u32 {
    answer(value, || driver::limit(limit))
}

pub fn cudaDeviceSetLimit(limit: u32, value: u64) -> u32 {
    status(|| driver::set_limit(limit, value))
}

pub unsafe fn cudaRuntimeGetVersion(version: *mut i32) -> u32 {
    answer(version, || Ok(VERSION))
}

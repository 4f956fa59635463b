//! Allocations.

use super::*;
use crate::host::{recorder, Memory};
use std::ptr::null_mut;

const PITCH_ALIGNMENT: u64 = 512;

unsafe fn allocate(place: *mut *mut c_void, kind: Memory, size: u64) -> u32 {
    answer(place, || {
        place.write(null_mut());
        match size {
            0 => Ok(null_mut()),
            _ => driver::allocate(kind, size).and_then(|start| {
                recorder::clear(kind, start, size)?;
                recorder::allocated(start, size, None);
                Ok(start)
            }),
        }
    })
}

unsafe fn release(kind: Memory, start: *mut c_void) -> u32 {
    status(|| match start.is_null() {
        // Programs free nothing in order to start the device.
        true => driver::select(driver::current_device()),
        false => driver::release(kind, recorder::releasing(start)),
    })
}

pub unsafe fn cudaMalloc(place: *mut *mut c_void, size: u64) -> u32 {
    allocate(place, Memory::Device, size)
}

pub unsafe fn cudaMallocManaged(place: *mut *mut c_void, size: u64, _flags: u32) -> u32 {
    allocate(place, Memory::Managed, size)
}

pub unsafe fn cudaMallocHost(place: *mut *mut c_void, size: u64) -> u32 {
    allocate(place, Memory::Pinned, size)
}

/// The memory is always portable and mapped.
pub unsafe fn cudaHostAlloc(place: *mut *mut c_void, size: u64, _flags: u32) -> u32 {
    allocate(place, Memory::Pinned, size)
}

pub unsafe fn cudaMallocPitch(
    place: *mut *mut c_void,
    pitch: *mut u64,
    width: u64,
    height: u64,
) -> u32 {
    let status = match answer(pitch, || Ok(width.next_multiple_of(PITCH_ALIGNMENT))) {
        cudaSuccess => allocate(place, Memory::Device, pitch.read().saturating_mul(height)),
        error => error,
    };
    if status == cudaSuccess {
        recorder::allocated(*place, *pitch * height, Some((*pitch, width)));
    }
    status
}

pub unsafe fn cudaFree(start: *mut c_void) -> u32 {
    release(Memory::Device, start)
}

pub unsafe fn cudaFreeHost(start: *mut c_void) -> u32 {
    release(Memory::Pinned, start)
}

pub unsafe fn cudaHostRegister(start: *mut c_void, size: u64, _flags: u32) -> u32 {
    status(|| driver::attach(start, size).map(|()| recorder::allocated(start, size, None)))
}

pub unsafe fn cudaHostUnregister(start: *mut c_void) -> u32 {
    status(|| driver::detach(recorder::releasing(start)))
}

/// The host and the device have one address space.
pub unsafe fn cudaHostGetDevicePointer(
    place: *mut *mut c_void,
    on_host: *mut c_void,
    _flags: u32,
) -> u32 {
    answer(place, || Ok(on_host))
}

pub unsafe fn cudaMemGetInfo(free: *mut u64, total: *mut u64) -> u32 {
    match answer(free, driver::free_memory) {
        cudaSuccess => answer(total, || driver::total_memory(driver::current_device())),
        error => error,
    }
}

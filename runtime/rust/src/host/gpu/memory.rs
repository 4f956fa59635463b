use super::{bind, checked, gpu};
use crate::host::{Memory, Result, Rows, Stream};
use cust::sys;
use std::{ffi::c_void, ptr::null_mut};

const PORTABLE_AND_MAPPED: u32 = sys::CU_MEMHOSTALLOC_PORTABLE | sys::CU_MEMHOSTALLOC_DEVICEMAP;
const ATTACH_GLOBAL: u32 = sys::CUmemAttach_flags::CU_MEM_ATTACH_GLOBAL as u32;

pub fn total_memory(device: i32) -> Result<u64> {
    Ok(gpu(device)?.device.total_memory()? as u64)
}

pub fn free_memory() -> Result<u64> {
    bind()?;
    Ok(cust::memory::mem_get_info()?.0 as u64)
}

pub fn allocate(kind: Memory, size: u64) -> Result<*mut c_void> {
    bind()?;
    let mut start: *mut c_void = null_mut();
    let (place, size) = (&raw mut start, size as usize);
    checked(unsafe {
        match kind {
            Memory::Device => sys::cuMemAlloc_v2(place.cast(), size),
            Memory::Pinned => sys::cuMemHostAlloc(place, size, PORTABLE_AND_MAPPED),
            Memory::Managed => sys::cuMemAllocManaged(place.cast(), size, ATTACH_GLOBAL),
        }
    })?;
    Ok(start)
}

/// Device and managed memory are released alike.
pub unsafe fn release(kind: Memory, start: *mut c_void) -> Result<()> {
    bind()?;
    checked(match kind {
        Memory::Pinned => sys::cuMemFreeHost(start),
        Memory::Device | Memory::Managed => sys::cuMemFree_v2(start as u64),
    })
}

pub unsafe fn attach(start: *mut c_void, size: u64) -> Result<()> {
    bind()?;
    checked(sys::cuMemHostRegister_v2(
        start,
        size as usize,
        PORTABLE_AND_MAPPED,
    ))
}

pub unsafe fn detach(start: *mut c_void) -> Result<()> {
    bind()?;
    checked(sys::cuMemHostUnregister(start))
}

/// The driver tells from each address where it is. With no stream, the copy is synchronous as CUDA means it.
pub unsafe fn copy(
    to: *mut c_void,
    from: *const c_void,
    size: u64,
    stream: Option<Stream>,
) -> Result<()> {
    bind()?;
    checked(match stream {
        Some(stream) => sys::cuMemcpyAsync(to as u64, from as u64, size as usize, stream.cast()),
        None => sys::cuMemcpy(to as u64, from as u64, size as usize),
    })
}

pub unsafe fn copy_rows(rows: &Rows, stream: Option<Stream>) -> Result<()> {
    bind()?;
    let anywhere = sys::CUmemorytype::CU_MEMORYTYPE_UNIFIED;
    let request = sys::CUDA_MEMCPY2D {
        srcXInBytes: 0,
        srcY: 0,
        srcMemoryType: anywhere,
        srcHost: null_mut(),
        srcDevice: rows.from as u64,
        srcArray: null_mut(),
        srcPitch: rows.from_pitch as usize,
        dstXInBytes: 0,
        dstY: 0,
        dstMemoryType: anywhere,
        dstHost: null_mut(),
        dstDevice: rows.to as u64,
        dstArray: null_mut(),
        dstPitch: rows.to_pitch as usize,
        WidthInBytes: rows.width as usize,
        Height: rows.height as usize,
    };
    checked(match stream {
        Some(stream) => sys::cuMemcpy2DAsync_v2(&request, stream.cast()),
        None => sys::cuMemcpy2DUnaligned_v2(&request),
    })
}

pub unsafe fn fill(start: *mut c_void, byte: u8, size: u64, stream: Option<Stream>) -> Result<()> {
    bind()?;
    checked(match stream {
        Some(stream) => sys::cuMemsetD8Async(start as u64, byte, size as usize, stream.cast()),
        None => sys::cuMemsetD8_v2(start as u64, byte, size as usize),
    })
}

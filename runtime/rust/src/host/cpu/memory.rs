use super::synchronize;
use crate::cuda::*;
use crate::host::{require, Error, Memory, Result, Rows, Stream};
use std::alloc::{alloc_zeroed, dealloc, Layout};
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Mutex;

const ALIGNMENT: usize = 256;
/// Kernels that overrun an allocation a little do no harm on a GPU.
const SLACK: usize = 4096;

/// By address.
static ALLOCATIONS: Mutex<BTreeMap<usize, (Memory, usize)>> = Mutex::new(BTreeMap::new());

fn layout_of(size: usize) -> Layout {
    // A larger alignment would have the allocator clear every page at once.
    Layout::from_size_align(size + 2 * SLACK, 16).expect("the size is less than the memory's")
}

pub fn total_memory(device: i32) -> Result<u64> {
    super::select(device)?;
    let table = std::fs::read_to_string("/proc/meminfo").unwrap_or_default();
    let kibibytes = table
        .split_whitespace()
        .nth(1)
        .and_then(|word| word.parse::<u64>().ok());
    Ok(kibibytes.unwrap_or(16 << 20) << 10)
}

pub fn free_memory() -> Result<u64> {
    let used: usize = ALLOCATIONS
        .lock()
        .unwrap()
        .values()
        .map(|(_, size)| size)
        .sum();
    Ok(total_memory(0)?.saturating_sub(used as u64))
}

pub fn allocate(kind: Memory, size: u64) -> Result<*mut c_void> {
    synchronize()?;
    require(
        size < 1 << 30 || size <= free_memory()?,
        cudaErrorMemoryAllocation,
    )?;
    let block = unsafe { alloc_zeroed(layout_of(size as usize)) };
    require(!block.is_null(), cudaErrorMemoryAllocation)?;
    // The address of the block is kept in the slack ahead of what the program gets.
    let start = block.map_addr(|address| (address + SLACK) / ALIGNMENT * ALIGNMENT);
    unsafe { header_of(start.cast()).write(block) };
    ALLOCATIONS
        .lock()
        .unwrap()
        .insert(start.addr(), (kind, size as usize));
    Ok(start.cast())
}

fn header_of(start: *mut c_void) -> *mut *mut u8 {
    start.wrapping_byte_sub(SLACK - ALIGNMENT).cast()
}

/// Device and managed memory are released alike.
pub unsafe fn release(kind: Memory, start: *mut c_void) -> Result<()> {
    let mut allocations = ALLOCATIONS.lock().unwrap();
    match allocations.get(&start.addr()) {
        Some(&(known, size)) if (known == Memory::Pinned) == (kind == Memory::Pinned) => {
            allocations.remove(&start.addr());
            dealloc(header_of(start).read(), layout_of(size));
            synchronize()
        }
        _ => Err(Error::new(cudaErrorInvalidValue)),
    }
}

pub unsafe fn attach(_start: *mut c_void, _size: u64) -> Result<()> {
    Ok(())
}

pub unsafe fn detach(_start: *mut c_void) -> Result<()> {
    Ok(())
}

/// CUDA refuses a range that starts in an allocation and passes its end.
fn check_range(start: *const c_void, size: u64) -> Result<()> {
    let allocations = ALLOCATIONS.lock().unwrap();
    let end = allocations
        .range(..=start.addr())
        .next_back()
        .map_or(0, |(first, (_, length))| first + length);
    let fits = start.addr() >= end || size <= (end - start.addr()) as u64;
    require(!start.is_null() && fits, cudaErrorInvalidValue)
}

pub unsafe fn copy(
    to: *mut c_void,
    from: *const c_void,
    size: u64,
    _stream: Option<Stream>,
) -> Result<()> {
    synchronize()?;
    check_range(to, size)?;
    check_range(from, size)?;
    to.copy_from(from, size as usize);
    Ok(())
}

pub unsafe fn copy_rows(rows: &Rows, stream: Option<Stream>) -> Result<()> {
    (0..rows.height).try_for_each(|row| {
        let (to, from) = (
            (row * rows.to_pitch) as usize,
            (row * rows.from_pitch) as usize,
        );
        copy(
            rows.to.byte_add(to),
            rows.from.byte_add(from),
            rows.width,
            stream,
        )
    })
}

pub unsafe fn fill(start: *mut c_void, byte: u8, size: u64, _stream: Option<Stream>) -> Result<()> {
    synchronize()?;
    check_range(start, size)?;
    start.write_bytes(byte, size as usize);
    Ok(())
}

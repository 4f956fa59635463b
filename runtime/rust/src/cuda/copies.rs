//! Copies and fills, of memory and of device variables.

use super::*;
use crate::host::{variable_at, Rows, Stream};

unsafe fn copy(
    to: *mut c_void,
    from: *const c_void,
    size: u64,
    kind: u32,
    stream: Option<Stream>,
) -> Result<()> {
    require(kind <= cudaMemcpyDefault, cudaErrorInvalidMemcpyDirection)?;
    match size {
        0 => Ok(()),
        _ => driver::copy(to, from, size, stream),
    }
}

unsafe fn fill(start: *mut c_void, value: i32, size: u64, stream: Option<Stream>) -> Result<()> {
    match size {
        0 => Ok(()),
        _ => driver::fill(start, value as u8, size, stream),
    }
}

/// Where a part of a device variable is, for a copy in the `usual` direction or within the device.
fn part_of(
    symbol: *const c_void,
    offset: u64,
    size: u64,
    kind: u32,
    usual: u32,
) -> Result<*mut c_void> {
    let (program, variable) = variable_at(symbol)?;
    require(
        [usual, cudaMemcpyDeviceToDevice, cudaMemcpyDefault].contains(&kind),
        cudaErrorInvalidMemcpyDirection,
    )?;
    require(
        offset.saturating_add(size) <= variable.size() as u64,
        cudaErrorInvalidValue,
    )?;
    Ok(driver::variable_address(program, variable)?.wrapping_byte_add(offset as usize))
}

pub unsafe fn cudaMemcpy(to: *mut c_void, from: *const c_void, size: u64, kind: u32) -> u32 {
    status(|| copy(to, from, size, kind, None))
}

pub unsafe fn cudaMemcpyAsync(
    to: *mut c_void,
    from: *const c_void,
    size: u64,
    kind: u32,
    stream: *mut CUstream_st,
) -> u32 {
    status(|| copy(to, from, size, kind, Some(stream.cast())))
}

pub unsafe fn cudaMemcpy2D(
    to: *mut c_void,
    to_pitch: u64,
    from: *const c_void,
    from_pitch: u64,
    width: u64,
    height: u64,
    kind: u32,
) -> u32 {
    status(|| {
        require(kind <= cudaMemcpyDefault, cudaErrorInvalidMemcpyDirection)?;
        require(
            width <= to_pitch.min(from_pitch),
            cudaErrorInvalidPitchValue,
        )?;
        driver::copy_rows(
            &Rows {
                to,
                to_pitch,
                from,
                from_pitch,
                width,
                height,
            },
            None,
        )
    })
}

pub unsafe fn cudaMemset(start: *mut c_void, value: i32, size: u64) -> u32 {
    status(|| fill(start, value, size, None))
}

pub unsafe fn cudaMemsetAsync(
    start: *mut c_void,
    value: i32,
    size: u64,
    stream: *mut CUstream_st,
) -> u32 {
    status(|| fill(start, value, size, Some(stream.cast())))
}

pub unsafe fn cudaMemcpyToSymbol(
    symbol: *const c_void,
    from: *const c_void,
    size: u64,
    offset: u64,
    kind: u32,
) -> u32 {
    status(|| {
        copy(
            part_of(symbol, offset, size, kind, cudaMemcpyHostToDevice)?,
            from,
            size,
            kind,
            None,
        )
    })
}

pub unsafe fn cudaMemcpyToSymbolAsync(
    symbol: *const c_void,
    from: *const c_void,
    size: u64,
    offset: u64,
    kind: u32,
    stream: *mut CUstream_st,
) -> u32 {
    status(|| {
        copy(
            part_of(symbol, offset, size, kind, cudaMemcpyHostToDevice)?,
            from,
            size,
            kind,
            Some(stream.cast()),
        )
    })
}

pub unsafe fn cudaMemcpyFromSymbol(
    to: *mut c_void,
    symbol: *const c_void,
    size: u64,
    offset: u64,
    kind: u32,
) -> u32 {
    status(|| {
        copy(
            to,
            part_of(symbol, offset, size, kind, cudaMemcpyDeviceToHost)?,
            size,
            kind,
            None,
        )
    })
}

pub unsafe fn cudaMemcpyFromSymbolAsync(
    to: *mut c_void,
    symbol: *const c_void,
    size: u64,
    offset: u64,
    kind: u32,
    stream: *mut CUstream_st,
) -> u32 {
    status(|| {
        copy(
            to,
            part_of(symbol, offset, size, kind, cudaMemcpyDeviceToHost)?,
            size,
            kind,
            Some(stream.cast()),
        )
    })
}

pub unsafe fn cudaGetSymbolAddress(place: *mut *mut c_void, symbol: *const c_void) -> u32 {
    answer(place, || {
        variable_at(symbol)
            .and_then(|(program, variable)| driver::variable_address(program, variable))
    })
}

pub unsafe fn cudaGetSymbolSize(size: *mut u64, symbol: *const c_void) -> u32 {
    answer(size, || Ok(variable_at(symbol)?.1.size() as u64))
}

//! Streams and events.

use super::*;

/// What a `cudaStream_t` points to.
#[repr(C)]
pub struct CUstream_st([u8; 0]);

/// What a `cudaEvent_t` points to.
#[repr(C)]
pub struct CUevent_st([u8; 0]);

pub unsafe fn cudaStreamCreate(stream: *mut *mut CUstream_st) -> u32 {
    cudaStreamCreateWithPriority(stream, 0, 0)
}

pub unsafe fn cudaStreamCreateWithFlags(stream: *mut *mut CUstream_st, flags: u32) -> u32 {
    cudaStreamCreateWithPriority(stream, flags, 0)
}

pub unsafe fn cudaStreamCreateWithPriority(
    stream: *mut *mut CUstream_st,
    flags: u32,
    priority: i32,
) -> u32 {
    answer(
        stream,
        || Ok(driver::create_stream(flags, priority)?.cast()),
    )
}

pub unsafe fn cudaStreamDestroy(stream: *mut CUstream_st) -> u32 {
    status(|| driver::destroy_stream(stream.cast()))
}

pub unsafe fn cudaStreamSynchronize(stream: *mut CUstream_st) -> u32 {
    status(|| driver::wait_for_stream(stream.cast()))
}

pub unsafe fn cudaStreamQuery(stream: *mut CUstream_st) -> u32 {
    status(|| driver::query_stream(stream.cast()))
}

pub unsafe fn cudaStreamWaitEvent(
    stream: *mut CUstream_st,
    event: *mut CUevent_st,
    _flags: u32,
) -> u32 {
    status(|| driver::order_after(stream.cast(), event.cast()))
}

pub unsafe fn cudaEventCreate(event: *mut *mut CUevent_st) -> u32 {
    cudaEventCreateWithFlags(event, 0)
}

pub unsafe fn cudaEventCreateWithFlags(event: *mut *mut CUevent_st, flags: u32) -> u32 {
    answer(event, || Ok(driver::create_event(flags)?.cast()))
}

pub unsafe fn cudaEventDestroy(event: *mut CUevent_st) -> u32 {
    status(|| driver::destroy_event(event.cast()))
}

pub unsafe fn cudaEventRecord(event: *mut CUevent_st, stream: *mut CUstream_st) -> u32 {
    status(|| driver::record(event.cast(), stream.cast()))
}

pub unsafe fn cudaEventSynchronize(event: *mut CUevent_st) -> u32 {
    status(|| driver::wait_for_event(event.cast()))
}

pub unsafe fn cudaEventQuery(event: *mut CUevent_st) -> u32 {
    status(|| driver::query_event(event.cast()))
}

pub unsafe fn cudaEventElapsedTime(
    milliseconds: *mut f32,
    start: *mut CUevent_st,
    end: *mut CUevent_st,
) -> u32 {
    answer(milliseconds, || {
        driver::milliseconds_between(start.cast(), end.cast())
    })
}

use super::{bind, checked};
use crate::host::{Event, Result, Stream};
use cust::sys;
use std::ptr::null_mut;

pub fn create_stream(flags: u32, priority: i32) -> Result<Stream> {
    bind()?;
    let mut stream = null_mut();
    checked(unsafe { sys::cuStreamCreateWithPriority(&mut stream, flags, priority) })?;
    Ok(stream.cast())
}

pub unsafe fn destroy_stream(stream: Stream) -> Result<()> {
    bind()?;
    checked(sys::cuStreamDestroy_v2(stream.cast()))
}

pub unsafe fn wait_for_stream(stream: Stream) -> Result<()> {
    bind()?;
    checked(sys::cuStreamSynchronize(stream.cast()))
}

pub unsafe fn query_stream(stream: Stream) -> Result<()> {
    bind()?;
    checked(sys::cuStreamQuery(stream.cast()))
}

pub unsafe fn order_after(stream: Stream, event: Event) -> Result<()> {
    bind()?;
    checked(sys::cuStreamWaitEvent(stream.cast(), event.cast(), 0))
}

#[cfg(feature = "cxx")]
pub unsafe fn call(
    stream: Stream,
    function: unsafe extern "C" fn(*mut std::ffi::c_void),
    data: *mut std::ffi::c_void,
) -> Result<()> {
    bind()?;
    checked(sys::cuLaunchHostFunc(stream.cast(), Some(function), data))
}

pub fn create_event(flags: u32) -> Result<Event> {
    bind()?;
    let mut event = null_mut();
    checked(unsafe { sys::cuEventCreate(&mut event, flags) })?;
    Ok(event.cast())
}

pub unsafe fn destroy_event(event: Event) -> Result<()> {
    bind()?;
    checked(sys::cuEventDestroy_v2(event.cast()))
}

pub unsafe fn record(event: Event, stream: Stream) -> Result<()> {
    bind()?;
    checked(sys::cuEventRecord(event.cast(), stream.cast()))
}

pub unsafe fn wait_for_event(event: Event) -> Result<()> {
    bind()?;
    checked(sys::cuEventSynchronize(event.cast()))
}

pub unsafe fn query_event(event: Event) -> Result<()> {
    bind()?;
    checked(sys::cuEventQuery(event.cast()))
}

pub unsafe fn milliseconds_between(start: Event, end: Event) -> Result<f32> {
    bind()?;
    let mut milliseconds = 0.0;
    checked(sys::cuEventElapsedTime(
        &mut milliseconds,
        start.cast(),
        end.cast(),
    ))?;
    Ok(milliseconds)
}

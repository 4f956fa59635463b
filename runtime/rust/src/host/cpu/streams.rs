//! A stream never holds work, so it is only a name.

use super::synchronize;
use crate::cuda::*;
use crate::host::{require, Error, Event, Result, Stream};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{ptr::without_provenance_mut, sync::Mutex, time::Instant};

struct Stamp {
    is_timed: bool,
    time: Mutex<Option<Instant>>,
}

unsafe fn stamp_of<'a>(event: Event) -> Result<&'a Stamp> {
    event
        .cast::<Stamp>()
        .as_ref()
        .ok_or(Error::new(cudaErrorInvalidResourceHandle))
}

pub fn create_stream(_flags: u32, _priority: i32) -> Result<Stream> {
    // The smallest numbers are CUDA's names for the default streams.
    static NEXT: AtomicUsize = AtomicUsize::new(16);
    synchronize().map(|()| without_provenance_mut(NEXT.fetch_add(1, Relaxed)))
}

pub unsafe fn destroy_stream(stream: Stream) -> Result<()> {
    require(!stream.is_null(), cudaErrorInvalidResourceHandle)
}

pub unsafe fn wait_for_stream(_stream: Stream) -> Result<()> {
    synchronize()
}

pub unsafe fn query_stream(_stream: Stream) -> Result<()> {
    synchronize()
}

pub unsafe fn order_after(_stream: Stream, event: Event) -> Result<()> {
    wait_for_event(event)
}

#[cfg(feature = "cxx")]
pub unsafe fn call(
    _stream: Stream,
    function: unsafe extern "C" fn(*mut std::ffi::c_void),
    data: *mut std::ffi::c_void,
) -> Result<()> {
    synchronize().map(|()| function(data))
}

pub fn create_event(flags: u32) -> Result<Event> {
    let stamp = Stamp {
        is_timed: flags & cudaEventDisableTiming as u32 == 0,
        time: Mutex::new(None),
    };
    synchronize().map(|()| Box::into_raw(Box::new(stamp)).cast())
}

pub unsafe fn destroy_event(event: Event) -> Result<()> {
    stamp_of(event).map(|_| drop(Box::from_raw(event.cast::<Stamp>())))
}

pub unsafe fn record(event: Event, _stream: Stream) -> Result<()> {
    *stamp_of(event)?.time.lock().unwrap() = Some(Instant::now());
    synchronize()
}

pub unsafe fn wait_for_event(event: Event) -> Result<()> {
    stamp_of(event).and(synchronize())
}

pub unsafe fn query_event(event: Event) -> Result<()> {
    wait_for_event(event)
}

pub unsafe fn milliseconds_between(start: Event, end: Event) -> Result<f32> {
    let time_of = |event| {
        let stamp = stamp_of(event)?;
        let time = stamp.time.lock().unwrap().filter(|_| stamp.is_timed);
        time.ok_or(Error::new(cudaErrorInvalidResourceHandle))
    };
    let (start, end) = (time_of(start)?, time_of(end)?);
    Ok(((end - start).as_secs_f32() - (start - end).as_secs_f32()) * 1000.0)
}

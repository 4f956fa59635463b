//! What backend.cpp calls, as bridge.h declares it. Each function that can fail returns CUDA's error code.

// C++ only passes kernels and variables back.
#![allow(improper_ctypes_definitions)]

use crate::cuda::{cudaErrorInvalidValue, cudaSuccess};
use crate::host::{driver, programs, require, Error, Event, Memory, Result, Rows, Stream};
use crate::{Kernel, Launch, Program, Variable};
use std::ffi::{c_char, c_void, CStr};

/// Exports functions that do one thing each on a device. `-> name: T` is a result, given through a last pointer.
macro_rules! export {
    ($($function:ident($($parameter:ident: $type:ty),*) $(-> $out:ident: $result:ty)? = $work:expr;)*) => {$(
        #[no_mangle]
        unsafe extern "C" fn $function(device: i32 $(, $parameter: $type)* $(, $out: *mut $result)?) -> u32 {
            let result = driver::select(device).and_then(|()| $work);
            code_of(result $(.map(|value: $result| $out.write(value)))?)
        }
    )*};
}

fn code_of(result: Result<()>) -> u32 {
    result.map_or_else(Error::code, |()| cudaSuccess)
}

export! {
    crosswarp_open() = Ok(());
    crosswarp_reset() = driver::reset();
    crosswarp_set_limit(limit: u32, value: u64) = driver::set_limit(limit, value);
    crosswarp_allocate(kind: Memory, size: u64) -> start: *mut c_void = driver::allocate(kind, size);
    crosswarp_release(kind: Memory, start: *mut c_void) = driver::release(kind, start);
    crosswarp_attach(start: *mut c_void, size: u64) = driver::attach(start, size);
    crosswarp_detach(start: *mut c_void) = driver::detach(start);
    crosswarp_copy(stream: Stream, to: *mut c_void, from: *const c_void, size: u64) = driver::copy(to, from, size, Some(stream));
    crosswarp_copy_rows(stream: Stream, rows: &Rows) = driver::copy_rows(rows, Some(stream));
    crosswarp_fill(stream: Stream, start: *mut c_void, byte: u8, size: u64) = driver::fill(start, byte, size, Some(stream));
    crosswarp_create_stream(flags: u32, priority: i32) -> stream: Stream = driver::create_stream(flags, priority);
    crosswarp_destroy_stream(stream: Stream) = driver::destroy_stream(stream);
    crosswarp_wait_for_stream(stream: Stream) = driver::wait_for_stream(stream);
    crosswarp_order_after(stream: Stream, event: Event) = driver::order_after(stream, event);
    crosswarp_call(stream: Stream, function: unsafe extern "C" fn(*mut c_void), data: *mut c_void) = driver::call(stream, function, data);
    crosswarp_create_event(flags: u32) -> event: Event = driver::create_event(flags);
    crosswarp_destroy_event(event: Event) = driver::destroy_event(event);
    crosswarp_record(event: Event, stream: Stream) = driver::record(event, stream);
    crosswarp_wait_for_event(event: Event) = driver::wait_for_event(event);
    crosswarp_query_event(event: Event) = driver::query_event(event);
    crosswarp_milliseconds_between(start: Event, end: Event) -> time: f32 = driver::milliseconds_between(start, end);
    crosswarp_most_threads(kernel: &'static Kernel) -> most: u32 = driver::most_threads(kernel);
    crosswarp_launch(kernel: &'static Kernel, launch: &Launch, arguments: *mut *mut c_void) =
        driver::launch(kernel, launch, argument_list(kernel, arguments));
    crosswarp_variable_address(variable: &Variable) -> address: *mut c_void = driver::variable_address(owner_of(variable), variable);
    crosswarp_bind_managed(variable: &Variable, address: *mut c_void) = require(variable.bind_managed(address), cudaErrorInvalidValue);
}

/// There may be no list for a kernel without parameters.
unsafe fn argument_list<'a>(kernel: &Kernel, first: *mut *mut c_void) -> &'a mut [*mut c_void] {
    match kernel.parameter_sizes.len() {
        0 => &mut [],
        count => std::slice::from_raw_parts_mut(first, count),
    }
}

fn owner_of(variable: &Variable) -> &'static Program {
    let owns = |program: &&Program| {
        program
            .variables
            .iter()
            .any(|one| std::ptr::eq(one, variable))
    };
    programs()
        .into_iter()
        .find(owns)
        .expect("a variable comes from a program")
}

#[no_mangle]
unsafe extern "C" fn crosswarp_device_count(count: *mut i32) -> u32 {
    code_of(driver::device_count().map(|found| count.write(found)))
}

#[no_mangle]
extern "C" fn crosswarp_attribute(device: i32, attribute: u32) -> i32 {
    driver::attribute(attribute, device).unwrap_or(0)
}

#[no_mangle]
unsafe extern "C" fn crosswarp_describe(
    device: i32,
    name: &mut [u8; 256],
    uuid: &mut [i8; 16],
) -> u64 {
    let text = driver::name(device).unwrap_or_default();
    name[..255]
        .iter_mut()
        .zip(text.bytes())
        .for_each(|(place, byte)| *place = byte);
    *uuid = driver::uuid(device).unwrap_or_default();
    driver::total_memory(device).unwrap_or(0)
}

#[no_mangle]
extern "C" fn crosswarp_is_cpu() -> bool {
    cfg!(feature = "cpu")
}

#[no_mangle]
unsafe extern "C" fn crosswarp_find_kernel(name: *const c_char) -> Option<&'static Kernel> {
    let mut all = programs().into_iter().flat_map(|program| program.kernels);
    all.find(|kernel| kernel.name.as_bytes() == CStr::from_ptr(name).to_bytes())
        .copied()
}

#[no_mangle]
unsafe extern "C" fn crosswarp_find_variable(name: *const c_char) -> Option<&'static Variable> {
    let mut all = programs().into_iter().flat_map(|program| program.variables);
    all.find(|variable| variable.name.as_bytes() == CStr::from_ptr(name).to_bytes())
}

#[no_mangle]
unsafe extern "C" fn crosswarp_has_parameters(
    kernel: &Kernel,
    sizes: *const usize,
    count: usize,
) -> bool {
    kernel.parameter_sizes == std::slice::from_raw_parts(sizes, count)
}

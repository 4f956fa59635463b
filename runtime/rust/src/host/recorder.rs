//! The recorder's hooks for host code that is Rust.

use super::{driver, programs, Memory, Result};
use crate::{Dim3, Kernel, Launch};
use std::ffi::{c_char, c_void, CString};

// These are as recorder/recorder.h declares them.

#[repr(C)]
struct RecordedVariable {
    name: *const c_char,
    address: *const c_void,
    size: usize,
}

#[repr(C)]
struct RecordedLaunch {
    device: *const c_char,
    kernel: *const c_char,
    file: *const c_char,
    line: u32,
    grid: Dim3,
    block: Dim3,
    is_converted: bool,
    shared_bytes: u64,
    argument_count: usize,
    arguments: *const *mut c_void,
    argument_sizes: *const usize,
    variable_count: usize,
    variables: *const RecordedVariable,
    read: unsafe extern "C" fn(*mut c_void, *const c_void, u64) -> bool,
}

#[repr(u8)]
enum Outcome {
    Finished,
    Refused,
    Failed,
}

extern "C" {
    fn cw_recorder_start(platform: *const c_char) -> bool;
    fn cw_recorder_allocated(start: *const c_void, size: u64, pitch: u64, width: u64);
    fn cw_recorder_releasing(start: *const c_void);
    fn cw_recorder_begin(launch: &RecordedLaunch) -> bool;
    fn cw_recorder_end(outcome: Outcome);
}

fn is_recording() -> bool {
    unsafe { cw_recorder_start(c"Rust".as_ptr()) }
}

extern "C" fn start() {
    is_recording();
}

#[used]
#[link_section = ".init_array.00101"]
static START: extern "C" fn() = start;

/// What is never written must be alike on every platform.
pub unsafe fn clear(kind: Memory, start: *mut c_void, size: u64) -> Result<()> {
    if is_recording() {
        match kind {
            Memory::Pinned => start.write_bytes(0, size as usize),
            Memory::Device | Memory::Managed => driver::fill(start, 0, size, None)?,
        }
        driver::synchronize()?;
    }
    Ok(())
}

/// `rows` is their pitch and their width.
pub fn allocated(start: *mut c_void, size: u64, rows: Option<(u64, u64)>) {
    if is_recording() {
        let (pitch, width) = rows.unwrap_or_default();
        unsafe { cw_recorder_allocated(start, size, pitch, width) };
    }
}

/// Null stands for all memory. Returns `start`.
pub fn releasing(start: *mut c_void) -> *mut c_void {
    if is_recording() {
        unsafe { cw_recorder_releasing(start) };
    }
    start
}

pub unsafe fn launch(
    kernel: &'static Kernel,
    launch: &Launch,
    arguments: &mut [*mut c_void],
) -> Result<()> {
    if is_recording() && driver::synchronize().is_ok() && begin(kernel, launch, arguments) {
        let result = driver::launch(kernel, launch, arguments);
        cw_recorder_end(match result.map(|()| driver::synchronize()) {
            Ok(Ok(())) => Outcome::Finished,
            Ok(Err(_)) => Outcome::Failed,
            Err(_) => Outcome::Refused,
        });
        return result;
    }
    driver::launch(kernel, launch, arguments)
}

unsafe extern "C" fn read(to: *mut c_void, from: *const c_void, size: u64) -> bool {
    driver::copy(to, from, size, None).is_ok()
}

unsafe fn begin(kernel: &Kernel, launch: &Launch, arguments: &[*mut c_void]) -> bool {
    let mut names = Vec::new();
    let mut keep = |name: &str| {
        names.push(CString::new(name).unwrap_or_default());
        names[names.len() - 1].as_ptr()
    };
    let mut variables = Vec::new();
    for program in programs() {
        for variable in program.variables {
            let on_device = || driver::variable_address(program, variable).ok();
            if let Some(address) = variable.managed_address().or_else(on_device) {
                variables.push(RecordedVariable {
                    name: keep(variable.name),
                    address,
                    size: variable.size(),
                });
            }
        }
    }
    cw_recorder_begin(&RecordedLaunch {
        device: keep(&driver::name(driver::current_device()).unwrap_or_default()),
        kernel: keep(kernel.name),
        file: c"".as_ptr(),
        line: 0,
        grid: launch.grid,
        block: launch.block,
        is_converted: true,
        shared_bytes: launch.shared_bytes,
        argument_count: arguments.len(),
        arguments: arguments.as_ptr(),
        argument_sizes: kernel.parameter_sizes.as_ptr(),
        variable_count: variables.len(),
        variables: variables.as_ptr(),
        read,
    })
}

use super::{
    block::{current, is_in_kernel},
    meetings::State,
    Failure,
};
use crate::{print::c_text, Dim3};
use std::ffi::c_char;
use std::sync::atomic::{compiler_fence, fence, Ordering::SeqCst};
use std::{sync::LazyLock, time::Instant};

#[inline]
pub fn thread_idx() -> Dim3 {
    let block = current();
    block.positions[block.thread.get()]
}

#[inline]
pub fn block_idx() -> Dim3 {
    current().index.get()
}

#[inline]
pub fn block_dim() -> Dim3 {
    current().launch.block
}

#[inline]
pub fn grid_dim() -> Dim3 {
    current().launch.grid
}

pub fn sync_threads() {
    current().wait(State::AtBarrier(false));
}

/// A barrier that counts the threads for which the predicate holds.
pub fn sync_threads_count(predicate: bool) -> i32 {
    current().wait(State::AtBarrier(predicate));
    current().votes.get()
}

/// A block's threads share one core.
pub fn fence_block() {
    compiler_fence(SeqCst);
}

pub fn fence_device() {
    fence(SeqCst);
}

pub fn fence_system() {
    fence(SeqCst);
}

/// The cycles of a clock of 1 GHz.
pub fn clock() -> i64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as i64
}

extern "C" {
    fn __assert_fail(
        condition: *const c_char,
        file: *const c_char,
        line: u32,
        function: *const c_char,
    ) -> !;
}

/// Ends the launch with an error, or in host code the program.
pub fn trap() {
    if !is_in_kernel() {
        std::process::abort();
    }
    current().wait(State::Failed(Failure::Trap));
}

/// As `trap`, with the message for a failed `assert`.
pub unsafe fn fail_assertion(
    condition: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
) {
    if !is_in_kernel() {
        __assert_fail(condition, file, line, function);
    }
    let [block, thread] =
        [block_idx(), thread_idx()].map(|Dim3 { x, y, z }| format!("[{x},{y},{z}]"));
    let [condition, file, function] = [condition, file, function].map(|string| c_text(string));
    crate::print::to_stderr(format_args!(
        "{file}:{line}: {function}: block: {block}, thread: {thread} Assertion `{condition}` failed.\n"
    ));
    current().wait(State::Failed(Failure::Assertion));
}

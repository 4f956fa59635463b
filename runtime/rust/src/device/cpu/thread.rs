use super::{block::current, meetings::State, Failure};
use crate::{print::text, Dim3};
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

/// Ends the launch with an error.
pub fn trap() {
    current().wait(State::Failed(Failure::Trap));
}

/// Ends the launch with CUDA's message for a failed `assert`.
pub unsafe fn fail_assertion(
    condition: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
) {
    let [block, thread] =
        [block_idx(), thread_idx()].map(|Dim3 { x, y, z }| format!("[{x},{y},{z}]"));
    let [condition, file, function] = [condition, file, function].map(|string| text(string));
    crate::print::to_stderr(format_args!(
        "{file}:{line}: {function}: block: {block}, thread: {thread} Assertion `{condition}` failed.\n"
    ));
    current().wait(State::Failed(Failure::Assertion));
}

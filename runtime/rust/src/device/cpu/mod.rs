//! The host's processor. Each thread of a block is a coroutine, and blocks run on all cores.

pub mod atomic;
pub mod bits;
pub mod half;
pub mod math;
pub mod memory;
pub mod thread;
pub mod warp;

mod block;
mod grid;
mod meetings;

pub use block::poll;
pub use grid::run;

/// Why a kernel stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Assertion,
    Trap,
}

#[macro_export]
macro_rules! printf {
    ($format:expr $(, $argument:expr)* $(,)?) => {
        $crate::print::printf($crate::device::Format::to_pointer($format) $(, $argument)*)
    };
}

//! Loops that count in steps.

use core::ops::{Add, Range};

pub trait Stride<T> {
    /// The values of `for (i = start; i < end; i += step)`. Unlike `step_by`, it takes a step of the range's
    /// own type, and compiles to just that loop.
    fn stride(self, step: T) -> Strided<T>;
}

pub struct Strided<T> {
    range: Range<T>,
    step: T,
}

impl<T> Stride<T> for Range<T> {
    #[inline(always)]
    fn stride(self, step: T) -> Strided<T> {
        Strided { range: self, step }
    }
}

impl<T: Copy + PartialOrd + Add<Output = T>> Iterator for Strided<T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let value = self.range.start;
        if value < self.range.end {
            self.range.start = value + self.step;
            Some(value)
        } else {
            None
        }
    }
}

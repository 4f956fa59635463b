//! C's pointer arithmetic and volatile accesses.

use crate::device::backend;

/// An integer that counts elements.
pub trait Offset: Copy {
    fn to_isize(self) -> isize;
}

macro_rules! offsets {
    ($($integer:ty),*) => {$(
        impl Offset for $integer {
            #[inline(always)]
            fn to_isize(self) -> isize {
                self as isize
            }
        }
    )*};
}

offsets!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

pub trait Pointer: Copy {
    type Element;

    /// `self + index` in C. `*p.at(i)` is `p[i]`.
    unsafe fn at(self, index: impl Offset) -> Self;

    /// `self - count` in C.
    unsafe fn back(self, count: impl Offset) -> Self;

    /// Reads what another thread may be writing. On the CPU, polling with it lets that thread run.
    unsafe fn load_volatile(self) -> Self::Element;
}

pub trait PointerMut: Pointer {
    unsafe fn store_volatile(self, value: Self::Element);
}

/// A pointer to the rows of a table.
pub trait Rows {
    type Row;

    /// The first element of a row. `*p.row(y).at(x)` is `p[y][x]` in C.
    unsafe fn row(self, index: impl Offset) -> Self::Row;
}

macro_rules! pointers {
    ($($access:tt),*) => {$(
        impl<T> Pointer for *$access T {
            type Element = T;

            #[inline(always)]
            unsafe fn at(self, index: impl Offset) -> Self {
                self.offset(index.to_isize())
            }

            #[inline(always)]
            unsafe fn back(self, count: impl Offset) -> Self {
                self.offset(count.to_isize().wrapping_neg())
            }

            #[inline(always)]
            unsafe fn load_volatile(self) -> T {
                backend::poll();
                self.read_volatile()
            }
        }

        impl<T, const N: usize> Rows for *$access [T; N] {
            type Row = *$access T;

            #[inline(always)]
            unsafe fn row(self, index: impl Offset) -> Self::Row {
                self.at(index).cast()
            }
        }
    )*};
}

pointers!(const, mut);

impl<T> PointerMut for *mut T {
    #[inline(always)]
    unsafe fn store_volatile(self, value: T) {
        self.write_volatile(value);
    }
}

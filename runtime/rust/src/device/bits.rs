//! The operations on integers that Rust's own methods do not give.

pub use super::backend::bits::byte_permute;

pub trait Word {
    fn multiply_high(self, other: Self) -> Self;
}

macro_rules! words {
    ($($type:ty: $wide:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn multiply_high(self, other: Self) -> Self {
                (<$wide>::from(self).wrapping_mul(other.into()) >> Self::BITS) as Self
            }
        }
    )*};
}

words!(i32: i64, u32: u64, i64: i128, u64: u128);

/// The upper half of the full product.
#[inline(always)]
pub fn multiply_high<T: Word>(x: T, y: T) -> T {
    x.multiply_high(y)
}

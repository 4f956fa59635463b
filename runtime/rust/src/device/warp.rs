//! Warps of 32 lanes. A mask names the lanes that take part, and a width cuts the warp into segments.

use super::backend::warp as backend;
pub use backend::{active_mask, ballot, lane, step, sync};

/// How a shuffle finds the lane that it reads.
#[derive(Clone, Copy)]
pub enum Source {
    Index,
    Up,
    Down,
    Xor,
}

/// A number that lanes can exchange.
pub trait Shuffled: Copy {
    /// Passes each of its 32-bit words through `exchange`.
    fn map_words(self, exchange: impl Fn(u32) -> u32) -> Self;
}

impl Shuffled for u32 {
    #[inline(always)]
    fn map_words(self, exchange: impl Fn(u32) -> u32) -> Self {
        exchange(self)
    }
}

impl Shuffled for u64 {
    #[inline(always)]
    fn map_words(self, exchange: impl Fn(u32) -> u32) -> Self {
        u64::from(exchange(self as u32)) | u64::from(exchange((self >> 32) as u32)) << 32
    }
}

macro_rules! shuffled_as {
    ($bits:ty: $($type:ty),*) => {$(
        impl Shuffled for $type {
            #[inline(always)]
            fn map_words(self, exchange: impl Fn(u32) -> u32) -> Self {
                Self::from_ne_bytes(<$bits>::from_ne_bytes(self.to_ne_bytes()).map_words(exchange).to_ne_bytes())
            }
        }
    )*};
}

shuffled_as!(u32: i32, f32);
shuffled_as!(u64: i64, f64);

#[inline(always)]
pub fn shuffle<T: Shuffled>(mask: u32, value: T, lane: i32, width: i32) -> T {
    value.map_words(|word| backend::shuffle(Source::Index, mask, word, lane as u32, width as u32))
}

#[inline(always)]
pub fn shuffle_up<T: Shuffled>(mask: u32, value: T, distance: u32, width: i32) -> T {
    value.map_words(|word| backend::shuffle(Source::Up, mask, word, distance, width as u32))
}

#[inline(always)]
pub fn shuffle_down<T: Shuffled>(mask: u32, value: T, distance: u32, width: i32) -> T {
    value.map_words(|word| backend::shuffle(Source::Down, mask, word, distance, width as u32))
}

#[inline(always)]
pub fn shuffle_xor<T: Shuffled>(mask: u32, value: T, lane_bits: i32, width: i32) -> T {
    value
        .map_words(|word| backend::shuffle(Source::Xor, mask, word, lane_bits as u32, width as u32))
}

/// Returns the value once every lane that runs in step with this one has computed its own.
#[inline(always)]
#[track_caller]
pub fn in_step<T>(value: T) -> T {
    step();
    value
}

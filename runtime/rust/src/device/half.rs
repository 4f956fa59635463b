//! IEEE half precision, as bits: one number in a `u16`, or two in a `u32`. Rounding is to nearest even.

pub use super::backend::half::{add2, fma2, from_f32, multiply2, to_f32};

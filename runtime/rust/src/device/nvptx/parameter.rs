//! rustc cannot pass a kernel a struct that is aligned to more than 16 bytes, so its entry takes a packed one.

pub type Parameter<T, const IS_PACKED: bool> = <T as Passed<IS_PACKED>>::As;

pub trait Passed<const IS_PACKED: bool> {
    type As;
}

impl<T> Passed<false> for T {
    type As = T;
}

impl<T> Passed<true> for T {
    type As = Packed<T>;
}

#[repr(C, packed(16))]
pub struct Packed<T>(T);

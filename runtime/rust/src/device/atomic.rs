//! CUDA's atomic functions: relaxed, across the device, on any memory. Each returns the old value.

use super::backend;
pub use backend::atomic::{wrapping_decrement, wrapping_increment};
use core::sync::atomic::{AtomicI32, AtomicI64, AtomicU32, AtomicU64, Ordering::Relaxed};

pub trait Number {
    unsafe fn add(address: *mut Self, value: Self) -> Self;
    unsafe fn exchange(address: *mut Self, value: Self) -> Self;
}

pub trait Integer {
    unsafe fn min(address: *mut Self, value: Self) -> Self;
    unsafe fn max(address: *mut Self, value: Self) -> Self;
    unsafe fn and(address: *mut Self, value: Self) -> Self;
    unsafe fn or(address: *mut Self, value: Self) -> Self;
    unsafe fn xor(address: *mut Self, value: Self) -> Self;
    unsafe fn compare_exchange(address: *mut Self, expected: Self, value: Self) -> Self;
}

macro_rules! functions {
    ($kind:ident: $($name:ident),*) => {$(
        #[inline(always)]
        pub unsafe fn $name<T: $kind>(address: *mut T, value: T) -> T {
            backend::poll();
            T::$name(address, value)
        }
    )*};
}

functions!(Number: add, exchange);
functions!(Integer: min, max, and, or, xor);

#[inline(always)]
pub unsafe fn compare_exchange<T: Integer>(address: *mut T, expected: T, value: T) -> T {
    backend::poll();
    T::compare_exchange(address, expected, value)
}

macro_rules! methods {
    ($atomic:ident: $($name:ident = $method:ident),*) => {$(
        #[inline(always)]
        unsafe fn $name(address: *mut Self, value: Self) -> Self {
            $atomic::from_ptr(address).$method(value, Relaxed)
        }
    )*};
}

macro_rules! integers {
    ($($type:ty: $atomic:ident),*) => {$(
        impl Number for $type {
            methods!($atomic: add = fetch_add, exchange = swap);
        }

        impl Integer for $type {
            methods!($atomic: min = fetch_min, max = fetch_max, and = fetch_and, or = fetch_or, xor = fetch_xor);

            #[inline(always)]
            unsafe fn compare_exchange(address: *mut Self, expected: Self, value: Self) -> Self {
                let (Ok(old) | Err(old)) = $atomic::from_ptr(address).compare_exchange(expected, value, Relaxed, Relaxed);
                old
            }
        }
    )*};
}

integers!(i32: AtomicI32, u32: AtomicU32, i64: AtomicI64, u64: AtomicU64);

macro_rules! floats {
    ($($type:ty: $add:ident),*) => {$(
        impl Number for $type {
            #[inline(always)]
            unsafe fn add(address: *mut Self, value: Self) -> Self {
                backend::atomic::$add(address, value)
            }

            #[inline(always)]
            unsafe fn exchange(address: *mut Self, value: Self) -> Self {
                Self::from_bits(Number::exchange(address.cast(), value.to_bits()))
            }
        }
    )*};
}

floats!(f32: add_f32, f64: add_f64);

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// Stores what `$change` makes of the bits at the address, and gives the old ones.
macro_rules! update {
    ($atomic:ident, $address:expr, $change:expr) => {{
        let word = $atomic::from_ptr($address.cast());
        let mut old = word.load(Relaxed);
        while let Err(seen) = word.compare_exchange_weak(old, $change(old), Relaxed, Relaxed) {
            old = seen;
        }
        old
    }};
}

pub unsafe fn add_f32(address: *mut f32, value: f32) -> f32 {
    f32::from_bits(update!(AtomicU32, address, |old| (f32::from_bits(old)
        + value)
        .to_bits()))
}

pub unsafe fn add_f64(address: *mut f64, value: f64) -> f64 {
    f64::from_bits(update!(AtomicU64, address, |old| (f64::from_bits(old)
        + value)
        .to_bits()))
}

/// Counts from 0 up to `last`, and starts again.
pub unsafe fn wrapping_increment(address: *mut u32, last: u32) -> u32 {
    super::poll();
    update!(AtomicU32, address, |old| if old >= last {
        0
    } else {
        old + 1
    })
}

/// Counts from `last` down to 0, and starts again.
pub unsafe fn wrapping_decrement(address: *mut u32, last: u32) -> u32 {
    super::poll();
    update!(AtomicU32, address, |old| if old == 0 || old > last {
        last
    } else {
        old - 1
    })
}

use core::ffi::c_void;
use core::mem::{transmute_copy, MaybeUninit};

unsafe extern "C" {
    pub fn malloc(size: u64) -> *mut c_void;
    pub fn free(memory: *mut c_void);
    #[link_name = "__crosswarp_is_shared"]
    pub safe fn is_shared(address: *const c_void) -> bool;
    #[link_name = "__crosswarp_is_local"]
    pub safe fn is_local(address: *const c_void) -> bool;
    #[link_name = "__crosswarp_dynamic_shared"]
    pub safe fn dynamic_shared() -> *mut u8;

    fn __crosswarp_load_8(address: *const u8) -> u8;
    fn __crosswarp_load_16(address: *const u16) -> u16;
    fn __crosswarp_load_32(address: *const u32) -> u32;
    fn __crosswarp_load_64(address: *const u64) -> u64;
    fn __crosswarp_copy_128(destination: *mut c_void, address: *const c_void);
}

#[doc(hidden)]
#[macro_export]
macro_rules! __shared {
    ($type:ty $(, $align:literal)?) => {{
        #[repr(C $(, align($align))?)]
        struct __Memory(::core::mem::MaybeUninit<$type>);

        #[link_section = ".shared"]
        static mut __MEMORY: __Memory = __Memory(::core::mem::MaybeUninit::uninit());
        (&raw mut __MEMORY).cast::<$type>()
    }};
}

#[inline(always)]
pub unsafe fn load_read_only<T>(address: *const T) -> T {
    match (size_of::<T>(), align_of::<T>()) {
        (1, 1) => transmute_copy(&__crosswarp_load_8(address.cast())),
        (2, 2) => transmute_copy(&__crosswarp_load_16(address.cast())),
        (4, 4) => transmute_copy(&__crosswarp_load_32(address.cast())),
        (8, 8) => transmute_copy(&__crosswarp_load_64(address.cast())),
        (16, 16) => {
            let mut value = MaybeUninit::<T>::uninit();
            __crosswarp_copy_128(value.as_mut_ptr().cast(), address.cast());
            value.assume_init()
        }
        _ => address.read(),
    }
}

/// To clear an array would cost each thread a store for each element.
#[inline(always)]
#[allow(clippy::uninit_assumed_init)]
pub unsafe fn unset<T, const N: usize>() -> [T; N] {
    MaybeUninit::uninit().assume_init()
}

//! Variables that the host and the device share.

#[cfg(target_arch = "nvptx64")]
pub use on_device::Managed;
#[cfg(not(target_arch = "nvptx64"))]
pub use on_host::Managed;

#[cfg(target_arch = "nvptx64")]
mod on_device {
    /// The address of the variable, which the host fills in when it loads the kernels.
    #[repr(transparent)]
    pub struct Managed<T>(pub core::cell::UnsafeCell<*mut T>);

    unsafe impl<T> Sync for Managed<T> {}

    impl<T> Managed<T> {
        #[inline(always)]
        pub fn get(&self) -> *mut T {
            unsafe { *self.0.get() }
        }
    }
}

#[cfg(not(target_arch = "nvptx64"))]
mod on_host {
    use crate::program::ManagedMemory;
    use std::{ffi::c_void, sync::OnceLock};

    /// A `#[managed]` variable. Its memory is allocated when it is first used.
    pub struct Managed<T> {
        initial_value: T,
        address: OnceLock<*mut T>,
    }

    // It only gives out a pointer, and to use that is unsafe.
    unsafe impl<T> Sync for Managed<T> {}

    impl<T> Managed<T> {
        pub const fn new(initial_value: T) -> Self {
            Self {
                initial_value,
                address: OnceLock::new(),
            }
        }

        pub fn get(&self) -> *mut T {
            *self.address.get_or_init(|| unsafe {
                let memory = crate::host::allocate_managed(size_of::<T>()).cast::<T>();
                memory.copy_from(&self.initial_value, 1);
                memory
            })
        }
    }

    impl<T> ManagedMemory for Managed<T> {
        fn address(&self) -> *mut c_void {
            self.get().cast()
        }

        fn size(&self) -> usize {
            size_of::<T>()
        }

        fn bind(&self, address: *mut c_void) -> bool {
            *self.address.get_or_init(|| address.cast()) == address.cast()
        }
    }
}

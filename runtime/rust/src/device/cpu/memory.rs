use super::block::{current, STACK_BYTES};
use std::cell::RefCell;
use std::ffi::c_void;
use std::ops::Range;

extern "C" {
    pub fn malloc(size: u64) -> *mut c_void;
    pub fn free(memory: *mut c_void);
}

thread_local! {
    static SHARED_VARIABLES: RefCell<Vec<Range<usize>>> = const { RefCell::new(Vec::new()) };
}

// A block has its core to itself until it ends.
#[doc(hidden)]
#[macro_export]
macro_rules! __shared {
    ($type:ty $(, $align:literal)?) => {{
        #[repr(C $(, align($align))?)]
        struct __Memory(::core::mem::MaybeUninit<$type>);

        ::std::thread_local! {
            static __MEMORY: $crate::device::cpu::memory::Shared<__Memory> = $crate::device::cpu::memory::Shared::default();
        }
        __MEMORY.with(|memory| memory.get().cast::<$type>())
    }};
}

#[doc(hidden)]
pub struct Shared<T>(*mut std::mem::MaybeUninit<Padded<T>>);

/// Kernels that overrun a shared array a little, and ignore what they read, do no harm on a GPU.
#[repr(C)]
struct Padded<T>(T, [u8; 1024]);

impl<T> Default for Shared<T> {
    fn default() -> Self {
        let memory = Box::into_raw(Box::new_zeroed());
        SHARED_VARIABLES
            .with_borrow_mut(|all| all.push(memory.addr()..memory.addr() + size_of::<T>()));
        Self(memory)
    }
}

impl<T> Shared<T> {
    pub fn get(&self) -> *mut T {
        self.0.cast()
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        drop(unsafe { Box::from_raw(self.0) });
    }
}

pub fn dynamic_shared() -> *mut u8 {
    current().dynamic_shared.as_ptr().cast_mut().cast()
}

pub fn is_shared(address: *const c_void) -> bool {
    current()
        .dynamic_shared
        .as_ptr_range()
        .contains(&address.cast())
        || SHARED_VARIABLES.with_borrow(|all| {
            all.iter()
                .any(|variable| variable.contains(&address.addr()))
        })
}

pub fn is_local(address: *const c_void) -> bool {
    current().stack_top().wrapping_sub(address.addr()) < STACK_BYTES
}

/// Reads data that does not change during the launch.
#[inline]
pub unsafe fn load_read_only<T>(address: *const T) -> T {
    address.read()
}

/// An array that is written before it is read.
#[inline]
pub unsafe fn unset<T, const N: usize>() -> [T; N] {
    std::mem::zeroed()
}

use core::ffi::c_char;

extern "C" {
    pub fn vprintf(format: *const c_char, arguments: *const u8) -> i32;
}

/// Returns how many bytes the arguments take so far, after adding one where C would lay it out.
#[inline(always)]
pub unsafe fn append<T>(arguments: *mut u8, size: usize, value: T) -> usize {
    let offset = size.next_multiple_of(align_of::<T>());
    arguments.add(offset).cast::<T>().write(value);
    offset + size_of::<T>()
}

#[macro_export]
macro_rules! printf {
    ($format:expr $(, $argument:expr)* $(,)?) => {{
        let format = $crate::device::Format::to_pointer($format);
        let mut words = [$({ stringify!($argument); ::core::mem::MaybeUninit::<u64>::uninit() },)* ::core::mem::MaybeUninit::<u64>::uninit()];
        let arguments = words.as_mut_ptr().cast::<u8>();
        let size = 0;
        $(let size = $crate::device::nvptx::print::append(arguments, size, $argument);)*
        $crate::device::nvptx::print::vprintf(format, arguments)
    }};
}

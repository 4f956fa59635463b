//! What CUDA tells its compiler with pragmas and qualifiers. On the GPU each is a call that
//! `crosswarp-build` acts on and removes.

/// `#pragma unroll`, as the first statement of the loop's body.
#[macro_export]
macro_rules! unroll {
    () => {
        $crate::unroll!(0)
    };
    ($count:expr) => {
        $crate::__hint!(__crosswarp_unroll(const { $count }))
    };
}

/// `__launch_bounds__`, in the kernel's body.
#[macro_export]
macro_rules! launch_bounds {
    ($most_threads:expr) => {
        $crate::launch_bounds!($most_threads, 0)
    };
    ($most_threads:expr, $least_blocks:expr) => {
        $crate::__hint!(__crosswarp_launch_bounds(
            const { $most_threads },
            const { $least_blocks }
        ))
    };
}

/// `__restrict__`, for parameters: memory that changes is reached through only one of these pointers.
#[macro_export]
macro_rules! restrict {
    ($($parameter:ident),+ $(,)?) => {$(
        let _ = $parameter;
        $crate::__hint!(__crosswarp_restrict($parameter as *const u8));
    )+};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __hint {
    ($hint:ident $arguments:tt) => {{
        #[cfg(target_arch = "nvptx64")]
        $crate::device::nvptx::$hint $arguments;
    }};
}

//! What `#[kernel]`, `#[managed]` and `program!` make on each side, and the macros that print.

/// Lists the crate's kernels, and the variables that the host can name. It belongs in the crate's root.
#[macro_export]
macro_rules! program {
    (
        kernels: [$($($kernel:ident)::+),* $(,)?]
        $(, variables: [$($variable:path),* $(,)?])?
        $(, managed: [$($managed:path),* $(,)?])? $(,)?
    ) => {
        #[cfg(not(target_arch = "nvptx64"))]
        pub static PROGRAM: $crate::Program = $crate::Program {
            ptx: $crate::__on_cpu!("", include_str!(concat!(env!("OUT_DIR"), "/", env!("CARGO_CRATE_NAME"), ".ptx"))),
            kernels: &[$(&$($kernel)::+::KERNEL),*],
            variables: &[
                $($($crate::Variable::device(stringify!($variable), &raw mut $variable),)*)?
                $($($crate::Variable::managed(stringify!($managed), &$managed),)*)?
            ],
        };

        #[cfg(not(target_arch = "nvptx64"))]
        const _: () = {
            extern "C" fn register() {
                $crate::host::register(&PROGRAM);
            }

            // The priority puts it ahead of the constructors of C++ code.
            #[used]
            #[link_section = ".init_array.00200"]
            static REGISTER: extern "C" fn() = register;
        };
    };
}

#[cfg(feature = "cpu")]
#[doc(hidden)]
#[macro_export]
macro_rules! __on_cpu {
    ($on_cpu:expr, $on_gpu:expr) => {
        $on_cpu
    };
}

#[cfg(not(feature = "cpu"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __on_cpu {
    ($on_cpu:expr, $on_gpu:expr) => {
        $on_gpu
    };
}

#[cfg(target_arch = "nvptx64")]
#[doc(hidden)]
#[macro_export]
macro_rules! __kernel {
    ($name:ident($($parameter:ident: $type:ty),* $(,)?)) => {
        const _: () = {
            #[export_name = stringify!($name)]
            unsafe extern "ptx-kernel" fn __entry(
                $($parameter: $crate::device::nvptx::Parameter<$type, { ::core::mem::align_of::<$type>() > 16 }>),*
            ) {
                self::$name($(::core::mem::transmute($parameter)),*)
            }
        };
    };
}

#[cfg(not(target_arch = "nvptx64"))]
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def)] // `PROGRAM` is the port's.
macro_rules! __kernel {
    ($name:ident($($parameter:ident: $type:ty),* $(,)?)) => {
        pub mod $name {
            #[allow(unused_imports)]
            use super::*;

            pub static KERNEL: $crate::Kernel = $crate::Kernel {
                name: stringify!($name),
                program: &crate::PROGRAM,
                parameter_sizes: &[$(::core::mem::size_of::<$type>()),*],
                run_thread: if $crate::__on_cpu!(true, false) { Some(__run_thread) } else { None },
            };

            /// Queues the kernel. Its pointers must be good on the device until it has run.
            pub unsafe fn launch(__launch: $crate::Launch, $($parameter: $type),*) -> Result<(), $crate::host::Error> {
                $crate::host::launch(&KERNEL, __launch, &mut [$((&raw const $parameter).cast_mut().cast()),*])
            }

            unsafe fn __run_thread(__arguments: &[*mut ::core::ffi::c_void]) {
                let &[$($parameter),*] = __arguments else {
                    unreachable!("a launch has an argument for each parameter")
                };
                super::$name($($parameter.cast::<$type>().read_unaligned()),*)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __managed {
    ($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = $value:expr;) => {
        #[cfg(target_arch = "nvptx64")]
        #[no_mangle]
        #[link_section = ".const"]
        $visibility static $name: $crate::Managed<$type> =
            $crate::Managed { 0: ::core::cell::UnsafeCell::new(::core::ptr::null_mut()) };

        $(#[$attribute])*
        #[cfg(not(target_arch = "nvptx64"))]
        $visibility static $name: $crate::Managed<$type> = $crate::Managed::new($value);
    };
}

// A module imports these on both sides, but only the host can use them.

#[macro_export]
macro_rules! print {
    ($($input:tt)*) => { $crate::print::to_stdout($crate::__format!("", $($input)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($input:tt)*) => { $crate::print::to_stdout($crate::__format!("\n", $($input)*)) };
}

#[macro_export]
macro_rules! eprint {
    ($($input:tt)*) => { $crate::print::to_stderr($crate::__format!("", $($input)*)) };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprint!("\n") };
    ($($input:tt)*) => { $crate::print::to_stderr($crate::__format!("\n", $($input)*)) };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __format {
    ($end:literal, $format:literal $(, $argument:expr)* $(,)?) => {
        format_args!(concat!($format, $end) $(, $crate::print::AsInC($argument))*)
    };
}

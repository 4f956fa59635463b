//! Sizes and alignments as CUDA has them.

/// Stops the build unless the type has this size, this alignment and these offsets.
#[macro_export]
macro_rules! assert_layout {
    ($type:ty, size = $size:literal, align = $align:literal $(, $field:ident = $offset:literal)* $(,)?) => {
        const _: () = {
            assert!(::core::mem::size_of::<$type>() == $size);
            assert!(::core::mem::align_of::<$type>() == $align);
            $(assert!(::core::mem::offset_of!($type, $field) == $offset);)*
        };
    };
}

macro_rules! aligned {
    ($($name:ident = $bytes:literal),*) => {$(
        /// Holds a variable that needs more alignment than its type has.
        #[repr(C, align($bytes))]
        #[derive(Clone, Copy)]
        pub struct $name<T>(pub T);
    )*};
}

aligned!(Align16 = 16, Align32 = 32, Align64 = 64, Align128 = 128);
aligned!(
    Align256 = 256,
    Align512 = 512,
    Align1024 = 1024,
    Align4096 = 4096
);

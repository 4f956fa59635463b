/// Declares the functions that libdevice and the C library both have, under the given prefix.
macro_rules! c_math {
    ($prefix:literal) => {
        c_math!($prefix, (x: T) -> T:
            acos acosf acosh acoshf asin asinf asinh asinhf atan atanf atanh atanhf cbrt cbrtf ceil ceilf cos cosf
            cosh coshf erf erff erfc erfcf exp expf exp10 exp10f exp2 exp2f expm1 expm1f floor floorf
            lgamma lgammaf log logf log10 log10f log1p log1pf log2 log2f logb logbf rint rintf round roundf
            sin sinf sinh sinhf sqrt sqrtf tan tanf tanh tanhf tgamma tgammaf trunc truncf);
        c_math!($prefix, (x: T, y: T) -> T:
            atan2 atan2f fdim fdimf fmod fmodf hypot hypotf nextafter nextafterf pow powf remainder remainderf);
        c_math!($prefix, (x: T, y: T, z: T) -> T: fma fmaf);
        c_math!($prefix, (x: T) -> i32: ilogb ilogbf);
        c_math!($prefix, (x: T, exponent: i32) -> T: ldexp ldexpf);
        c_math!($prefix, (x: T, exponent: &mut i32) -> T: frexp frexpf);
        c_math!($prefix, (x: T, whole: &mut T) -> T: modf modff);
        c_math!($prefix, (x: T, y: T, quotient: &mut i32) -> T: remquo remquof);
    };
    ($prefix:literal, $parameters:tt -> $result:ty: $($double:ident $single:ident)*) => {$(
        c_math!($prefix, $double, f64, $parameters -> $result);
        c_math!($prefix, $single, f32, $parameters -> $result);
    )*};
    ($prefix:literal, $name:ident, $real:ty, $parameters:tt -> $result:ty) => {
        mod $name {
            type T = $real;

            unsafe extern "C" {
                #[link_name = concat!($prefix, stringify!($name))]
                pub safe fn $name $parameters -> $result;
            }
        }

        pub use $name::$name;
    };
}

//! CUDA's math library: libdevice on the GPU, and the C library on the CPU.
//!
//! `Float` gives kernels the methods that `f32` and `f64` have in `std`. The functions are the rest.

use super::backend::math as backend;
pub use backend::{fast_cos, fast_divide, fast_exp, fast_exp2, fast_log, fast_log2, fast_sin};

/// Declares a trait whose methods are functions of the back end, by their names in C for `f64` and `f32`.
macro_rules! library {
    ($(#[$doc:meta])* $trait:ident { $($method:ident $parameters:tt -> $result:ty = $double:ident, $single:ident;)* }) => {
        $(#[$doc])*
        pub trait $trait: Copy {
            $(method!($method $parameters -> $result);)*
        }

        impl $trait for f64 {
            $(method!($method $parameters -> $result = $double);)*
        }

        impl $trait for f32 {
            $(method!($method $parameters -> $result = $single);)*
        }
    };
}

macro_rules! method {
    ($name:ident($($parameter:ident: $type:ty),*) -> $result:ty) => {
        fn $name(self $(, $parameter: $type)*) -> $result;
    };
    ($name:ident($($parameter:ident: $type:ty),*) -> $result:ty = $function:ident) => {
        #[inline(always)]
        fn $name(self $(, $parameter: $type)*) -> $result {
            backend::$function(self $(, $parameter)*)
        }
    };
}

library! {
    /// On the host, the methods of `std` take precedence. They call the same functions.
    Float {
        acos() -> Self = acos, acosf;
        asin() -> Self = asin, asinf;
        atan() -> Self = atan, atanf;
        atan2(x: Self) -> Self = atan2, atan2f;
        cbrt() -> Self = cbrt, cbrtf;
        ceil() -> Self = ceil, ceilf;
        cos() -> Self = cos, cosf;
        cosh() -> Self = cosh, coshf;
        exp() -> Self = exp, expf;
        exp2() -> Self = exp2, exp2f;
        exp_m1() -> Self = expm1, expm1f;
        floor() -> Self = floor, floorf;
        hypot(y: Self) -> Self = hypot, hypotf;
        ln() -> Self = log, logf;
        ln_1p() -> Self = log1p, log1pf;
        log10() -> Self = log10, log10f;
        log2() -> Self = log2, log2f;
        mul_add(y: Self, z: Self) -> Self = fma, fmaf;
        powf(y: Self) -> Self = pow, powf;
        round() -> Self = round, roundf;
        round_ties_even() -> Self = rint, rintf;
        sin() -> Self = sin, sinf;
        sinh() -> Self = sinh, sinhf;
        sqrt() -> Self = sqrt, sqrtf;
        tan() -> Self = tan, tanf;
        tanh() -> Self = tanh, tanhf;
        trunc() -> Self = trunc, truncf;
    }
}

library! {
    /// What the functions of this module take.
    Real {
        c_acosh() -> Self = acosh, acoshf;
        c_add_unfused(y: Self) -> Self = dadd_rn, fadd_rn;
        c_asinh() -> Self = asinh, asinhf;
        c_atanh() -> Self = atanh, atanhf;
        c_cospi() -> Self = cospi, cospif;
        c_erf() -> Self = erf, erff;
        c_erfc() -> Self = erfc, erfcf;
        c_exp10() -> Self = exp10, exp10f;
        c_fdim(y: Self) -> Self = fdim, fdimf;
        c_fmod(y: Self) -> Self = fmod, fmodf;
        c_frexp(exponent: &mut i32) -> Self = frexp, frexpf;
        c_ilogb() -> i32 = ilogb, ilogbf;
        c_ldexp(exponent: i32) -> Self = ldexp, ldexpf;
        c_lgamma() -> Self = lgamma, lgammaf;
        c_logb() -> Self = logb, logbf;
        c_modf(whole: &mut Self) -> Self = modf, modff;
        c_multiply_unfused(y: Self) -> Self = dmul_rn, fmul_rn;
        c_nextafter(y: Self) -> Self = nextafter, nextafterf;
        c_remainder(y: Self) -> Self = remainder, remainderf;
        c_remquo(y: Self, quotient: &mut i32) -> Self = remquo, remquof;
        c_rsqrt() -> Self = rsqrt, rsqrtf;
        c_sinpi() -> Self = sinpi, sinpif;
        c_tgamma() -> Self = tgamma, tgammaf;
    }
}

macro_rules! functions {
    ($($(#[$doc:meta])* $name:ident($($parameter:ident: $type:ty),*) -> $result:ty = $method:ident;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<T: Real>($($parameter: $type),*) -> $result {
            T::$method($($parameter),*)
        }
    )*};
}

functions! {
    acosh(x: T) -> T = c_acosh;
    /// Never part of a fused multiply-add.
    add_unfused(x: T, y: T) -> T = c_add_unfused;
    asinh(x: T) -> T = c_asinh;
    atanh(x: T) -> T = c_atanh;
    cospi(x: T) -> T = c_cospi;
    erf(x: T) -> T = c_erf;
    erfc(x: T) -> T = c_erfc;
    exp10(x: T) -> T = c_exp10;
    fdim(x: T, y: T) -> T = c_fdim;
    fmod(x: T, y: T) -> T = c_fmod;
    ilogb(x: T) -> i32 = c_ilogb;
    ldexp(x: T, exponent: i32) -> T = c_ldexp;
    lgamma(x: T) -> T = c_lgamma;
    logb(x: T) -> T = c_logb;
    /// Never part of a fused multiply-add.
    multiply_unfused(x: T, y: T) -> T = c_multiply_unfused;
    nextafter(x: T, y: T) -> T = c_nextafter;
    remainder(x: T, y: T) -> T = c_remainder;
    rsqrt(x: T) -> T = c_rsqrt;
    sinpi(x: T) -> T = c_sinpi;
    tgamma(x: T) -> T = c_tgamma;
}

#[inline(always)]
pub unsafe fn frexp<T: Real>(x: T, exponent: *mut i32) -> T {
    x.c_frexp(&mut *exponent)
}

#[inline(always)]
pub unsafe fn modf<T: Real>(x: T, whole: *mut T) -> T {
    x.c_modf(&mut *whole)
}

#[inline(always)]
pub unsafe fn remquo<T: Real>(x: T, y: T, quotient: *mut i32) -> T {
    x.c_remquo(y, &mut *quotient)
}

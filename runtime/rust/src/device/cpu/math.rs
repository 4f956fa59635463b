use std::f64::consts::PI;

c_math!("");

pub use {
    cosf as fast_cos, exp2f as fast_exp2, expf as fast_exp, log2f as fast_log2, logf as fast_log,
    sinf as fast_sin,
};

pub fn fast_divide(x: f32, y: f32) -> f32 {
    x / y
}

// Rust never fuses by itself.
pub fn dadd_rn(x: f64, y: f64) -> f64 {
    x + y
}

pub fn fadd_rn(x: f32, y: f32) -> f32 {
    x + y
}

pub fn dmul_rn(x: f64, y: f64) -> f64 {
    x * y
}

pub fn fmul_rn(x: f32, y: f32) -> f32 {
    x * y
}

pub fn rsqrt(x: f64) -> f64 {
    x.sqrt().recip()
}

pub fn rsqrtf(x: f32) -> f32 {
    rsqrt(x.into()) as f32
}

/// The sine of `x` half turns and `quarters` quarter turns, with an exact reduction of the argument.
fn sine_of_turns(x: f64, quarters: i32) -> f64 {
    let turned = x % 2.0;
    let nearest = (2.0 * turned).round_ties_even();
    let angle = (turned - nearest / 2.0) * PI;
    match (nearest as i32 + quarters) & 3 {
        0 => angle.sin(),
        1 => angle.cos(),
        2 => -angle.sin(),
        _ => -angle.cos(),
    }
}

pub fn sinpi(x: f64) -> f64 {
    let sine = sine_of_turns(x, 0);
    if sine == 0.0 {
        sine.copysign(x)
    } else {
        sine
    }
}

pub fn cospi(x: f64) -> f64 {
    // The sum turns a negative zero into a positive one.
    sine_of_turns(x, 1) + 0.0
}

pub fn sinpif(x: f32) -> f32 {
    sinpi(x.into()) as f32
}

pub fn cospif(x: f32) -> f32 {
    cospi(x.into()) as f32
}

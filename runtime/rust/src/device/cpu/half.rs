// CUDA has one NaN of each size.
const NAN: u16 = 0x7fff;
const INFINITY: u16 = 0x7c00;
const SIGN: u16 = 0x8000;
const FRACTION_BITS: i32 = 10;
const LEAST_EXPONENT: i32 = -14;

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

fn widen(bits: u16) -> f64 {
    let (exponent, fraction) = (
        i32::from((bits & !SIGN) >> FRACTION_BITS),
        f64::from(bits & 0x3ff),
    );
    let magnitude = match exponent {
        0 => fraction * power_of_two(LEAST_EXPONENT - FRACTION_BITS),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * power_of_two(exponent - 1 + LEAST_EXPONENT - FRACTION_BITS),
    };
    if bits & SIGN == 0 {
        magnitude
    } else {
        -magnitude
    }
}

fn narrow(value: f64) -> u16 {
    if value.is_nan() {
        return NAN;
    }
    let sign = if value.is_sign_negative() { SIGN } else { 0 };
    let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).max(LEAST_EXPONENT);
    if exponent > 15 {
        return sign | INFINITY;
    }
    // The leading bit, and any carry from the rounding, add to the exponent's field.
    let digits = (value.abs() * power_of_two(FRACTION_BITS - exponent)).round_ties_even() as u16;
    sign | ((((exponent - LEAST_EXPONENT) as u16) << FRACTION_BITS) + digits)
}

pub fn to_f32(bits: u16) -> f32 {
    let value = widen(bits);
    if value.is_nan() {
        f32::from_bits(0x7fff_ffff)
    } else {
        value as f32
    }
}

pub fn from_f32(value: f32) -> u16 {
    narrow(value.into())
}

/// An `f64` has so many digits that rounding to it first never changes the half that results.
fn on_pairs<const N: usize>(pairs: [u32; N], operation: impl Fn([f64; N]) -> f64) -> u32 {
    let at = |shift: u32| {
        u32::from(narrow(operation(
            pairs.map(|pair| widen((pair >> shift) as u16)),
        ))) << shift
    };
    at(0) | at(16)
}

pub fn add2(x: u32, y: u32) -> u32 {
    on_pairs([x, y], |[x, y]| x + y)
}

pub fn multiply2(x: u32, y: u32) -> u32 {
    on_pairs([x, y], |[x, y]| x * y)
}

pub fn fma2(x: u32, y: u32, z: u32) -> u32 {
    on_pairs([x, y, z], |[x, y, z]| x * y + z)
}

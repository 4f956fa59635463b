//! `println!` and its like, into C's streams. What they print stays in order with `printf`, the host's or a
//! kernel's, and NaN and C's strings come out as they do there.

use std::ffi::{c_char, c_int, c_void, CStr};
use std::fmt::{self, Display, Formatter, LowerHex, Octal, UpperHex, Write};

extern "C" {
    static stdout: *mut c_void;
    static stderr: *mut c_void;
    fn fwrite(bytes: *const c_void, size: usize, count: usize, stream: *mut c_void) -> usize;
    pub fn printf(format: *const c_char, ...) -> c_int;
}

pub fn to_stdout(text: fmt::Arguments) {
    write(text, unsafe { stdout });
}

pub fn to_stderr(text: fmt::Arguments) {
    write(text, unsafe { stderr });
}

fn write(text: fmt::Arguments, stream: *mut c_void) {
    let mut bytes = Bytes(Vec::new());
    bytes
        .write_fmt(text)
        .expect("formatting into memory does not fail");
    unsafe { fwrite(bytes.0.as_ptr().cast(), 1, bytes.0.len(), stream) };
}

/// A C string need not be UTF-8, so its other bytes travel as the characters from this one on, which are for
/// private use.
const FIRST_RAW_BYTE: u32 = 0x10_ff00;

struct Bytes(Vec<u8>);

impl Write for Bytes {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            match u32::from(character).checked_sub(FIRST_RAW_BYTE) {
                Some(byte) => self.0.push(byte as u8),
                None => self.0.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        Ok(())
    }
}

/// The text of a C string, with one character for each byte: C counts widths in bytes.
pub unsafe fn c_text(string: *const c_char) -> String {
    if string.is_null() {
        return "(null)".into();
    }
    let as_character = |&byte: &u8| {
        let code = if byte.is_ascii() { 0 } else { FIRST_RAW_BYTE } + u32::from(byte);
        char::from_u32(code).expect("the code is no surrogate")
    };
    CStr::from_ptr(string)
        .to_bytes()
        .iter()
        .map(as_character)
        .collect()
}

#[doc(hidden)]
pub struct AsInC<T>(pub T);

macro_rules! as_in_rust {
    ($format:ident for $($type:ty),*) => {$(
        impl $format for AsInC<$type> {
            fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
                $format::fmt(&self.0, formatter)
            }
        }
    )*};
}

as_in_rust!(Display for i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, bool, char, &str, String);
as_in_rust!(LowerHex for i32, i64, u8, u16, u32, u64);
as_in_rust!(UpperHex for i32, i64, u8, u16, u32, u64);
as_in_rust!(Octal for i32, i64, u8, u16, u32, u64);

impl Display for AsInC<f64> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        if self.0.is_nan() {
            formatter.pad_integral(self.0.is_sign_positive(), "", "nan")
        } else {
            self.0.fmt(formatter)
        }
    }
}

impl Display for AsInC<f32> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        AsInC(f64::from(self.0)).fmt(formatter)
    }
}

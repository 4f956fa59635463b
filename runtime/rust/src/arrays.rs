//! Arrays of which C gives only the first elements.

/// The elements, and then `filler` to the end.
#[inline]
pub const fn padded<T: Copy, const GIVEN: usize, const N: usize>(
    first: [T; GIVEN],
    filler: T,
) -> [T; N] {
    let mut array = [filler; N];
    array.split_at_mut(GIVEN).0.copy_from_slice(&first);
    array
}

/// The text as C's `char`s, and then zeros to the end.
#[inline]
pub const fn chars<const GIVEN: usize, const N: usize>(text: &[u8; GIVEN]) -> [i8; N] {
    let mut array = [0; N];
    let mut index = 0;
    while index < GIVEN {
        array[index] = text[index] as i8;
        index += 1;
    }
    array
}

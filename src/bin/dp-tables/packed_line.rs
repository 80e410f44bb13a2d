//! A count's line of output, packed so that a whole table of them stays in the cache.
//!
//! Each decimal digit takes four bits. The first eight are the low halves of the eight bytes, and any
//! more are the high halves. The top four bits say how many there are. So two masks and a shift give
//! the line's bytes, with no loop.

pub type PackedLine = u64;

/// Every line is unpacked at this fixed length, and the next one overwrites the excess.
pub const UNPACKED_BYTES: usize = 16;
const DIGIT_BITS: u32 = 4;
const LENGTH_SHIFT: u32 = PackedLine::BITS - DIGIT_BITS;
const LOW_HALVES: u64 = u64::from_le_bytes([0x0f; 8]);
const ASCII_ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Each count's line. This runs at compile time, so a tabled answer is one lookup.
pub const fn pack_all<const LEN: usize>(counts: &[u32]) -> [PackedLine; LEN] {
    let mut lines = [0; LEN];
    let mut n = 0;
    while n < LEN {
        lines[n] = pack(counts[n]);
        n += 1;
    }
    lines
}

pub const fn pack(mut count: u32) -> PackedLine {
    // A byte for each digit, with the first lowest.
    let mut digits = 0u128;
    let mut len = 0;
    while count > 0 || len == 0 {
        digits = digits << u8::BITS | (count % 10) as u128;
        count /= 10;
        len += 1;
    }
    let first_eight = digits as u64;
    let the_rest = (digits >> u64::BITS) as u64;
    first_eight | the_rest << DIGIT_BITS | len << LENGTH_SHIFT
}

/// Writes the digits and a line feed at the start of `place`, and returns how many bytes they take.
#[inline]
pub fn unpack(line: PackedLine, place: &mut [u8]) -> usize {
    let ascii = [line, line >> DIGIT_BITS].map(|half| half & LOW_HALVES | ASCII_ZEROS);
    place.copy_from_slice(ascii.map(u64::to_le_bytes).as_flattened());
    let digits = (line >> LENGTH_SHIFT) as usize;
    place[digits] = b'\n';
    digits + 1
}

// Here, because hardly any count of the built-in problems has ten digits.
#[cfg(test)]
mod tests {
    #[test]
    fn a_line_holds_a_count_of_any_length() {
        let prefixes = (0..10).map(|cut| 1_234_567_890 / 10u32.pow(cut));
        for count in prefixes.chain([0, 999_999_999, 1_000_000_000, u32::MAX]) {
            let mut place = [0; super::UNPACKED_BYTES];
            let len = super::unpack(super::pack(count), &mut place);
            assert_eq!(place[..len], *format!("{count}\n").as_bytes());
        }
    }
}

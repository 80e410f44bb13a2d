//! The fast scanner, for text that is only blanks and numbers of at most seven digits.
//!
//! A parser that goes a number at a time cannot start on one until it knows the length of the last.
//! This one has no such waits, because it works in three steps, each on many numbers at once:
//!
//! 1. It marks the digits in a block of 64 bytes, a bit for each. A number ends where a bit falls.
//! 2. For each end, it copies the eight bytes before it: some other text, a blank, and the number.
//! 3. It turns those eight bytes into the number's value, for two numbers at a time.

use bytemuck::cast;
use wide::{i16x8, u8x16, u64x2};

const BLOCK: usize = u64::BITS as usize;
/// The bytes that are copied for each number.
const TAIL: usize = size_of::<u64>();
/// Ends are taken this many at a time, so that the loop's branch is predictable.
const UNROLLED: usize = 4;

/// Adds the numbers in `text` to `values`, and gives how many line breaks it has. If it holds anything
/// else, this gives `None`, and what it has added is meaningless.
pub fn scan(text: &[u8], values: &mut Vec<u64>) -> Option<u64> {
    // Blanks on both sides put each number's end in a whole block, with eight bytes before it.
    let padded = [&[b' '; TAIL], text, &[b' '; BLOCK]].concat();
    let first_value = values.len();
    let mut line_breaks = 0;
    // 1 if the block before ended with a digit.
    let mut carried = 0;
    for window in padded.windows(TAIL + BLOCK).step_by(BLOCK) {
        let (digits, breaks) = classify(&window[TAIL..])?;
        let after_digits = digits << 1 | carried;
        push_tails(window, after_digits & !digits, values);
        carried = digits >> (BLOCK - 1);
        line_breaks += breaks;
    }

    // An odd number out is paired with this.
    values.push(0);
    let all_short = convert(values[first_value..].as_chunks_mut().0);
    values.pop();
    all_short.then_some(line_breaks)
}

/// A bit for each digit of `block`, and the number of line breaks. `None` if a byte is neither a digit
/// nor a blank.
fn classify(block: &[u8]) -> Option<(u64, u64)> {
    let mut digits = 0;
    let mut is_plain = u8x16::splat(0xff);
    let mut breaks = u8x16::ZERO;
    for &bytes in block.as_chunks().0.iter().rev() {
        // A comparison gives 0xff in each lane where it holds, so subtracting it adds 1.
        let bytes = u8x16::from(bytes);
        let is = |byte| bytes.simd_eq(u8x16::splat(byte));
        let is_digit = bytes.simd_eq(bytes.max(u8x16::splat(b'0')).min(u8x16::splat(b'9')));
        digits = digits << 16 | u64::from(is_digit.to_bitmask());
        is_plain &= is_digit | is(b' ') | is(b'\t') | is(b'\r') | is(b'\n');
        breaks -= is(b'\n');
    }
    is_plain.all().then(|| (digits, breaks.to_array().iter().sum::<u8>().into()))
}

/// For each bit of `ends`, pushes the eight bytes before that place in the block. `window` starts eight
/// bytes before the block does, so they are the eight from that place in it.
#[inline(always)]
fn push_tails(window: &[u8], mut ends: u64, tails: &mut Vec<u64>) {
    let len = tails.len() + ends.count_ones() as usize;
    while ends != 0 {
        tails.extend([(); UNROLLED].map(|()| {
            let end = ends.trailing_zeros() as usize;
            // This clears the lowest bit.
            ends &= ends.wrapping_sub(1);
            window[end..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
        }));
    }
    // The last round may have gone past the last end.
    tails.truncate(len);
}

/// Turns each tail into the number that it ends with. False if one has no blank, so that its number
/// may be longer than it shows.
fn convert(pairs: &mut [[u64; 2]]) -> bool {
    let mut before_every_number = u64x2::splat(u64::MAX);
    for pair in pairs {
        // A blank wraps round to 10 or more.
        let digits = cast::<_, u8x16>(*pair) - u8x16::splat(b'0');
        let blanks: u64x2 = cast(digits.simd_eq(digits.max(u8x16::splat(10))));
        // Earlier bytes are lower, so smearing each blank downwards covers all that is not the number.
        let mut before_number = blanks;
        for shift in [8, 16, 32] {
            before_number |= before_number >> shift;
        }
        before_every_number &= before_number;
        *pair = cast(value_of_digits(cast::<_, u64x2>(digits) & !before_number));
    }
    before_every_number.to_array().iter().all(|mask| mask & 1 == 1)
}

/// Each lane has eight digits, a byte each, with the most significant lowest. Neighbours are joined
/// three times over: 1 2 3 4 5 6 7 8 becomes 12 34 56 78, then 1234 5678, and then 12345678.
#[inline(always)]
fn value_of_digits(digits: u64x2) -> u64x2 {
    // Times 10·256 + 1, the high byte of each two is ten times the first digit plus the second.
    let twos = (cast::<_, i16x8>(digits) * i16x8::splat(10 << 8 | 1)) >> 8_i32;
    // `dot` multiplies lane by lane, and adds each two neighbours into 32 bits.
    let fours: u64x2 = cast(twos.dot(i16x8::from([100, 1, 100, 1, 100, 1, 100, 1])));
    let side_by_side: i16x8 = cast(fours | fours >> 16);
    cast(side_by_side.dot(i16x8::from([10_000, 1, 0, 0, 10_000, 1, 0, 0])))
}

#[cfg(test)]
mod tests {
    use super::scan;

    fn obvious(text: &[u8]) -> Option<(Vec<u64>, u64)> {
        let tokens = text.split(|byte| b" \t\r\n".contains(byte)).filter(|token| !token.is_empty());
        let values = tokens.map(|token| {
            let plain = token.len() <= 7 && token.iter().all(u8::is_ascii_digit);
            plain.then(|| str::from_utf8(token).unwrap().parse().unwrap())
        });
        let line_breaks = text.iter().filter(|&&byte| byte == b'\n').count();
        Some((values.collect::<Option<_>>()?, line_breaks as u64))
    }

    #[test]
    fn agrees_with_the_obvious_parser() {
        let mut rng = fastrand::Rng::with_seed(15990);
        for _ in 0..3_000 {
            let mut text = Vec::new();
            let longest = rng.usize(1..=8);
            for _ in 0..rng.usize(..60) {
                text.extend((0..rng.usize(..=longest)).map(|_| rng.u8(b'0'..=b'9')));
                text.extend(rng.choice(*b" \t\r\n"));
            }
            text.truncate(rng.usize(..=2 * text.len()));
            if rng.bool() {
                text.insert(rng.usize(..=text.len()), rng.u8(..));
            }
            let mut values = vec![7];
            let scanned = scan(&text, &mut values).map(|breaks| (values.split_off(1), breaks));
            assert_eq!((scanned, values[0]), (obvious(&text), 7), "{}", text.escape_ascii());
        }
    }
}

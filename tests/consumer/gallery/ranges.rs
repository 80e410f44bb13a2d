//! A gallery of digit DPs. A symbol is a digit, and no number starts with 0 unless it is 0.

use dp_tables::{Automaton, Error, Rule};

type Explored = Result<Automaton, Error>;

/// Numbers in which each gap between neighbouring digits is `allowed`: LeetCode 2801, AtCoder
/// ABC161 D, and with 0 as a number, CSES Counting Numbers.
pub fn neighbours(allowed: fn(u8) -> bool, with_zero: bool) -> Explored {
    // The last digit, and whether the number is a lone 0.
    let step = |state: &Option<(u8, bool)>, digit: u8| match *state {
        None => (digit > 0 || with_zero).then_some(Some((digit, digit == 0))),
        Some((_, true)) => None,
        Some((last, false)) => allowed(last.abs_diff(digit)).then_some(Some((digit, false))),
    };
    Rule::new(None, 0..=9, step, Option::is_some).explore()
}

/// LeetCode 2376: positive numbers with distinct digits. The state has a bit for each digit used.
pub fn distinct_digits() -> Explored {
    let step = |&used: &u32, digit: u8| {
        (used & 1 << digit == 0 && (used, digit) != (0, 0)).then_some(used | 1 << digit)
    };
    Rule::new(0, 0..=9, step, |&used| used != 0).explore()
}

/// AtCoder DP contest S: positive numbers whose digit sum is a multiple of `divisor`.
pub fn digit_sum(divisor: u32) -> Explored {
    let step = |sum: &Option<u32>, digit: u8| {
        (sum.is_some() || digit > 0).then(|| Some((sum.unwrap_or(0) + u32::from(digit)) % divisor))
    };
    Rule::new(None, 0..=9, step, |&sum| sum == Some(0)).explore()
}

/// Baekjoon 1038: numbers whose digits strictly fall. Nothing can follow a 0.
pub fn falling_digits() -> Explored {
    Rule::new(10, 0..=9, |&last, digit| (digit < last).then_some(digit), |&last| last < 10)
        .explore()
}

//! A gallery of rules with symbols, counted by size.

use dp_tables::{Automaton, Error, Rule};

type Explored = Result<Automaton, Error>;

/// Ordered sums of parts from 1 to `largest`: Baekjoon 15988 with 3, Project Euler 117 with 4.
/// Anything may follow anything, so there is nothing to remember.
pub fn ordered_sums(largest: u8) -> Explored {
    Rule::new((), 1..=largest, |(), _| Some(()), |()| true).symbol_size(u64::from).explore()
}

/// Baekjoon 15989: unordered sums of 1, 2 and 3. Each is counted once, with its parts ascending.
pub fn unordered_sums() -> Explored {
    let step = |&last: &u8, part| (part >= last).then_some(part);
    Rule::new(1, 1..=3, step, |_| true).symbol_size(u64::from).explore()
}

/// Baekjoon 11057: strings of digits that never decrease.
pub fn sorted_digits() -> Explored {
    Rule::new(0, 0..=9, |&last, digit| (digit >= last).then_some(digit), |_| true).explore()
}

/// Baekjoon 1562 and Project Euler 178: stair numbers that use all ten digits. A stair skips no
/// digit, so it is enough to have met 0 and 9.
pub fn full_stairs() -> Explored {
    let step = |&(last, met_0, met_9): &(Option<u8>, bool, bool), digit: u8| {
        let allowed = last.map_or(digit != 0, |last| last.abs_diff(digit) == 1);
        allowed.then_some((Some(digit), met_0 || digit == 0, met_9 || digit == 9))
    };
    Rule::new((None, false, false), 0..=9, step, |&(_, met_0, met_9)| met_0 && met_9).explore()
}

/// Baekjoon 11727: tilings of a 2 × n strip. A symbol is a block that fills whole columns: an
/// upright domino, two flat ones, or a square.
pub fn strip_2xn() -> Explored {
    let width = |block| if block == b'|' { 1 } else { 2 };
    Rule::new((), *b"|=#", |(), _| Some(()), |()| true).symbol_size(width).explore()
}

/// Baekjoon 13976: domino tilings of a 3 × n strip, a column at a time. A symbol has a bit for each
/// row where a flat domino starts, and the state is the rows that those fill in the next column.
pub fn strip_3xn() -> Explored {
    let step = |&filled: &u8, started: u8| {
        let room_for_upright = 0b111 & !(filled | started);
        let fits = filled & started == 0 && matches!(room_for_upright, 0 | 0b011 | 0b110);
        fits.then_some(started)
    };
    Rule::new(0, 0..=0b111, step, |&filled| filled == 0).explore()
}

/// Baekjoon 1904: bit strings made of the tiles 1 and 00.
pub fn tiles_1_00() -> Explored {
    let length = |tile| if tile == 1 { 1 } else { 2 };
    Rule::new((), [0, 1], |(), _| Some(()), |()| true).symbol_size(length).explore()
}

/// LeetCode 935: numbers that a chess knight can dial on a phone pad.
pub fn knight_dialler() -> Explored {
    let place = |key: u8| if key == 0 { (3, 1) } else { ((key - 1) / 3, (key - 1) % 3) };
    let knight_move =
        |from: (u8, u8), to: (u8, u8)| from.0.abs_diff(to.0) * from.1.abs_diff(to.1) == 2;
    let step = |last: &Option<u8>, key| {
        last.is_none_or(|last| knight_move(place(last), place(key))).then_some(Some(key))
    };
    Rule::new(None, 0..=9, step, Option::is_some).explore()
}

/// LeetCode 552: attendance records with at most one Absence, and never three Lates running.
pub fn attendance() -> Explored {
    let step = |&(absent, lates): &(bool, u32), day| match day {
        b'A' => (!absent).then_some((true, 0)),
        b'L' => (lates < 2).then_some((absent, lates + 1)),
        _ => Some((absent, 0)),
    };
    Rule::new((false, 0), *b"ALP", step, |_| true).explore()
}

/// AtCoder ABC242 C: strings of 1 to 9 whose neighbours differ by at most 1.
pub fn close_digits() -> Explored {
    let step = |last: &Option<u8>, digit: u8| {
        last.is_none_or(|last| last.abs_diff(digit) <= 1).then_some(Some(digit))
    };
    Rule::new(None, 1..=9, step, Option::is_some).explore()
}

/// The constraint of the CD's EFM code: at least 2 zeros between ones, and at most 10 in a row.
pub fn run_length_limited() -> Explored {
    let step = |&(met_one, zeros): &(bool, u32), bit| match bit {
        0 => (zeros < 10).then_some((met_one, zeros + 1)),
        _ => (!met_one || zeros >= 2).then_some((true, 0)),
    };
    Rule::new((false, 0), [0, 1], step, |_| true)
        .column("ends in 0", |&(_, zeros)| zeros > 0)
        .column("ends in 1", |&(met_one, zeros)| met_one && zeros == 0)
        .explore()
}

/// OEIS A188714: words of four letters with no run longer than 3.
pub fn short_runs() -> Explored {
    let step = |&(last, run): &(u8, u32), letter| {
        let run = if letter == last { run + 1 } else { 1 };
        (run <= 3).then_some((letter, run))
    };
    Rule::new((0, 0), *b"ACGT", step, |_| true).explore()
}

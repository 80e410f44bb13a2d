//! Our side of the generator's benchmarks: a program built unoptimised, as a build script is.
//! The arguments are a job, two sizes and a folder.

use dp_tables::{Error, Generator, Move, Rule};

fn main() -> Result<(), Error> {
    let args: Vec<String> = std::env::args().collect();
    let (size, max_n): (u64, u64) = (args[2].parse().unwrap(), args[3].parse().unwrap());
    // A fixed scramble, so that no two states merge.
    let scattered = |value: u64| value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33;
    let automaton = match &*args[1] {
        // AtCoder ABC242 C, with digits up to `size`.
        "digits" => {
            let step =
                |&last: &u8, digit| (last == 0 || last.abs_diff(digit) <= 1).then_some(digit);
            Rule::new(0, 1..=size as u8, step, |&last| last != 0).explore()?
        }
        // Baekjoon 15992, with up to `size` parts.
        "parts" => {
            let moves = |&parts: &u64| {
                [1, 2, 3].map(|part| Move::to(parts + 1).size(part).ways((parts < size).into()))
            };
            let rule = Rule::moves(0, moves, |_| true);
            rule.columns(size as usize + 1, |&parts| Some(parts as usize)).explore()?
        }
        "chain" => {
            Rule::new(0, [0], |&i, _| (i < size).then_some(i + 1), |&i| i == size).explore()?
        }
        // Change from `size` coins of nearly half the amount each.
        "coins" | "exact-coins" => {
            let coin = |i| Move::to(i).size(max_n / 2 - i).ways((i < size).into());
            let moves = |&i: &u64| [coin(i), Move::to(i + 1).size(0).ways((i < size).into())];
            Rule::moves(0, moves, |&i| i == size).explore()?
        }
        // A recurrence of `size` terms.
        "compact" | "unbounded" => {
            let moves =
                |_: &()| (1..=size).map(|part| Move::to(()).size(part).ways(scattered(part)));
            Rule::moves((), moves, |()| true).explore()?
        }
        // `size` states, with 256 links each.
        _ => {
            let step = |&i: &u64, byte| Some(scattered(i * 256 + u64::from(byte) + 1) % size);
            Rule::new(0, 0..=255, step, |i| i % 2 == 0).explore()?
        }
    };
    let exact = Generator::new(&automaton, max_n);
    let reduced = exact.clone().modulus(998_244_353);
    let generator = match &*args[1] {
        "exact-coins" => exact,
        "compact" => reduced.compact().dense(false),
        "unbounded" => reduced.unbounded().dense(false),
        "words" => exact.words(max_n).dense(false),
        _ => reduced,
    };
    generator.write_in(&args[4], "table.rs")
}

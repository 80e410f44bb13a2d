//! The build script of a dependent with a million counts of AtCoder ABC242 C.

use dp_tables::{Error, Generator, Rule};

fn main() -> Result<(), Error> {
    let step = |&last: &u8, digit| (last == 0 || last.abs_diff(digit) <= 1).then_some(digit);
    let digits = Rule::new(0, 1..=9, step, |&last| last != 0).explore()?;
    Generator::new(&digits, 1_000_000).modulus(998_244_353).write("table.rs")
}

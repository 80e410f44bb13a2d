//! The build script of a dependent with the table of Baekjoon 15992.

use dp_tables::{Error, Generator, Move, Rule};

fn main() -> Result<(), Error> {
    let moves = |&parts: &usize| {
        [1, 2, 3].map(|part| Move::to(parts + 1).size(part).ways((parts < 1000).into()))
    };
    let sums = Rule::moves(0, moves, |_| true).columns(1001, |&parts| Some(parts)).explore()?;
    Generator::new(&sums, 1000).modulus(1_000_000_009).write("table.rs")
}

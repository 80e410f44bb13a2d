//! A build script: a table for each of some orders, whose recurrence has scattered coefficients.

use dp_tables::{Error, Generator, Move, Rule};

fn main() -> Result<(), Error> {
    for order in [3, 16, 64, 200] {
        // Ordered sums of 1 and of long parts, which keeps the first terms within a `u128`.
        let ways = |size: u64| if size > order / 2 { size * size * 7_919 % 65_521 } else { 0 };
        let moves = |(): &()| (1..=order).map(|size| Move::to(()).size(size).ways(ways(size)));
        let parts = Rule::moves((), |state| moves(state).chain([Move::to(())]), |()| true);
        let parts = parts.explore()?;
        let generator = Generator::new(&parts, 0).modulus(998_244_353).unbounded().recurrence();
        generator.write(format!("{order}.rs"))?;
    }
    Ok(())
}

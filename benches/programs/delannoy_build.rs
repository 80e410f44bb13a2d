//! The build script of a dependent with a square table of Delannoy numbers, modulo a prime.

use dp_tables::{Axis, Error, Residue, Table};

const MAX_N: i64 = 1000;

fn main() -> Result<(), Error> {
    let axes = [Axis::new("n", 0..=MAX_N), Axis::new("k", 0..=MAX_N)];
    Table::<Residue<998_244_353>, _>::compute_values(axes, |table, [n, k]| match (n, k) {
        (0, _) | (_, 0) => 1.into(),
        _ => table[[n, k - 1]] + table[[n - 1, k]] + table[[n - 1, k - 1]],
    })?
    .write_module::<u32>("table.rs")
}

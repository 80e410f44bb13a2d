//! A build script: rectangular and ragged tables, as literals and as data files.

use dp_tables::{Axis, Error, Residue, Table};

fn main() -> Result<(), Error> {
    for max_n in [60, 600] {
        let axes = [Axis::new("n", 0..=max_n), Axis::new("k", 0..=max_n)];
        let table = Table::<Residue<998_244_353>, _>::compute_values(axes, |_, [n, k]| {
            Residue::from(n + 2).pow(k)
        })?;
        table.write_module::<u32>(format!("rectangular_{max_n}.rs"))?;
        table
            .clone()
            .retain_cells(|[n, k], _| k <= n)
            .write_module::<u32>(format!("triangle_{max_n}.rs"))?;
        let band = table.retain_cells(|[n, k], _| n / 2 <= k && k <= n);
        band.write_module::<u32>(format!("band_{max_n}.rs"))?;
    }
    Ok(())
}

//! The `Table`s of the firmware checks, and the digests that each target must reproduce.

use dp_tables::{Axis, Error, Integer, Table};

use crate::table_digests::compute_digest;

/// Writes each module, and returns its name with the digest of the table itself.
pub fn write_tables() -> Result<Vec<(&'static str, u32)>, Error> {
    // Walks of n steps of −1, 0 or 1, by where they end. The small one fits an ATmega328P.
    let compute_walks = |max_n: i64| {
        let axes = [Axis::new("n", 0..=max_n), Axis::new("x", -max_n..=max_n)];
        Table::<Integer, _>::compute_values(axes, |table, [n, x]| match n {
            0 => (x == 0).into(),
            _ => {
                (-1..=1).filter_map(|step| table.get_value([n - 1, x + step])).sum::<Integer>()
                    % 1_000_000_007
            }
        })
    };
    let tables = [
        ("rectangular", compute_walks(8)?),
        ("ragged", compute_walks(13)?.retain_cells(|[n, x], _| x.abs() <= n && x != 3)),
        ("large_rectangular", compute_walks(50)?),
        (
            "large_ragged",
            compute_walks(70)?
                .retain_cells(|[n, x], _| x.abs() <= n)
                .set_link_section(".rodata.walks"),
        ),
    ];
    let mut digests = Vec::new();
    for (name, table) in tables {
        table.write_module::<u32>(format!("{name}.rs"))?;
        let get_value = |n: usize, x: isize| {
            u32::try_from(table.get_value([n.try_into().ok()?, x as i64])?).ok()
        };
        digests.push((name, compute_digest(&get_value)));
    }
    Ok(digests)
}

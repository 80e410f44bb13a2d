//! The recurrences of the standard sequences. Only `build.rs` compiles this file.
//!
//! Each axis extends beyond the last value that fits a `u64`, and only the values that fit are retained.
//! A triangle is indexed by diagonal, which is the distance from its edge, and then along that diagonal.

use crate::error::Error;
use crate::table::{Axis, Integer, Table};

/// The diagonals nearest the edge are too long to store, so `closed_forms.rs` computes them.
const LONG_BINOMIAL_DIAGONAL_COUNT: i64 = 8;
const LONG_STIRLING_DIAGONAL_COUNT: i64 = 4;
/// The start of a long diagonal is stored too, so that small arguments all take the same branch.
const STORED_PREFIX_LEN: i64 = 68;

pub fn write_tables() -> Result<(), Error> {
    write_binomials()?;
    write_stirling_numbers("stirling1.rs", &|distance, k| distance + k - 1)?;
    write_stirling_numbers("stirling2.rs", &|_, k| k)?;

    write_sequence("factorial.rs", 30, &|table, n| match n {
        0 => 1.into(),
        _ => table[[n - 1]] * n,
    })?;
    write_sequence("catalan.rs", 50, &|table, n| match n {
        0 => 1.into(),
        _ => table[[n - 1]] * (4 * n - 2) / (n + 1),
    })?;
    write_sequence("fibonacci.rs", 100, &|table, n| match n {
        0 | 1 => n.into(),
        _ => table[[n - 1]] + table[[n - 2]],
    })?;
    write_sequence("derangement_count.rs", 30, &|table, n| match n {
        0 => 1.into(),
        _ => table[[n - 1]] * n + if n % 2 == 0 { 1 } else { -1 },
    })?;
    write_sequence("bell.rs", 30, &compute_bell)?;
    write_sequence("partition_count.rs", 500, &compute_partition_count)
}

fn fits_u64(value: Integer) -> bool {
    u64::try_from(value).is_ok()
}

/// The cell `[k, j]` is C(k + j, k). By symmetry, only k ≤ j is needed.
fn write_binomials() -> Result<(), Error> {
    let axes = [Axis::new("k", 0..=40), Axis::new("j", 0..=1000)];
    Table::<Integer, _>::compute_values(axes, |table, [k, j]| match (k, j) {
        (0, _) | (_, 0) => 1.into(),
        _ => table[[k - 1, j]] + table[[k, j - 1]],
    })?
    .retain_cells(|[k, j], value| {
        k <= j
            && (k >= LONG_BINOMIAL_DIAGONAL_COUNT || k + j < STORED_PREFIX_LEN)
            && fits_u64(value)
    })
    .write_module::<u64>("binomial.rs")
}

/// The cell `[distance, k]` is for n = k + `distance`. Both kinds obey s(n, k) = s(n − 1, k − 1) + w · s(n − 1, k),
/// where `get_weight` returns w.
fn write_stirling_numbers(name: &str, get_weight: &dyn Fn(i64, i64) -> i64) -> Result<(), Error> {
    let axes = [Axis::new("distance", 0..=70), Axis::new("k", 0..=600)];
    Table::<Integer, _>::compute_values(axes, |table, [distance, k]| match (distance, k) {
        (0, _) => 1.into(),
        (_, 0) => 0.into(),
        _ => table[[distance, k - 1]] + table[[distance - 1, k]] * get_weight(distance, k),
    })?
    .retain_cells(|[distance, k], value| {
        (distance >= LONG_STIRLING_DIAGONAL_COUNT || k < STORED_PREFIX_LEN) && fits_u64(value)
    })
    .write_module::<u64>(name)
}

fn write_sequence(
    name: &str,
    max_n: i64,
    recurrence: &dyn Fn(&Table<Integer, 1>, i64) -> Integer,
) -> Result<(), Error> {
    Table::compute_values([Axis::new("n", 0..=max_n)], |table, [n]| recurrence(table, n))?
        .retain_cells(|_, value| fits_u64(value))
        .write_module::<u64>(name)
}

/// Sums over the `k` items that are outside the last item's block.
fn compute_bell(table: &Table<Integer, 1>, n: i64) -> Integer {
    let mut sum = Integer::from(n == 0);
    let mut choice_count = Integer::from(1);
    for k in 0..n {
        sum += choice_count * table[[k]];
        choice_count = choice_count * (n - 1 - k) / (k + 1);
    }
    sum
}

/// Uses Euler's pentagonal number theorem.
fn compute_partition_count(table: &Table<Integer, 1>, n: i64) -> Integer {
    let mut sum = Integer::from(n == 0);
    let mut k = 1;
    while let Some(first) = table.get_value([n - k * (3 * k - 1) / 2]) {
        let pair = first + table.get_value([n - k * (3 * k + 1) / 2]).unwrap_or_default();
        sum += if k % 2 == 1 { pair } else { -pair };
        k += 1;
    }
    sum
}

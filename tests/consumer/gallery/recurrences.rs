//! A gallery of plain recurrences: tables that other projects ship, and the three built-in problems.

use dp_tables::{Axis, Error, Integer, Residue, Table};

type Computed<V, const RANK: usize> = Result<Table<V, RANK>, Error>;

/// The pyramid vector quantiser's U(n, k), in the shape that the Opus codec stores.
pub fn compute_pyramid_counts() -> Computed<Integer, 2> {
    const MAX_K: [i64; 15] = [176, 176, 176, 176, 176, 176, 96, 54, 37, 28, 24, 19, 18, 16, 14];
    let axes = [Axis::new("n", 0..=14), Axis::new("k", 0..=176)];
    let table = Table::compute_values(axes, |table, [n, k]| match (n, k) {
        (0, _) | (_, 0) => (n == k).into(),
        _ => table[[n - 1, k]] + table[[n, k - 1]] + table[[n - 1, k - 1]],
    })?;
    Ok(table.retain_cells(|[n, k], _| n <= k && k <= MAX_K[n as usize]))
}

/// Computes a triangle in which a cell is the one above and to the left, plus a multiple of the one above.
fn compute_triangle(max_n: i64, get_factor: fn(i64, i64) -> i64) -> Computed<Integer, 2> {
    let axes = [Axis::new("n", 0..=max_n), Axis::new("k", 0..=max_n)];
    let table = Table::compute_values(axes, |table, [n, k]| match n {
        0 => (k == 0).into(),
        _ => {
            table.get_value([n - 1, k - 1]).unwrap_or_default()
                + get_factor(n, k) * table[[n - 1, k]]
        }
    })?;
    Ok(table.retain_cells(|[n, k], _| k <= n))
}

pub fn compute_binomials(max_n: i64) -> Computed<Integer, 2> {
    compute_triangle(max_n, |_, _| 1)
}

pub fn compute_stirling2() -> Computed<Integer, 2> {
    compute_triangle(26, |_, k| k)
}

pub fn compute_signed_stirling1() -> Computed<Integer, 2> {
    compute_triangle(20, |n, _| 1 - n)
}

/// The Wilcoxon signed-rank counts: subsets of 1 to n, by their sum.
pub fn compute_signed_ranks() -> Computed<Integer, 2> {
    let axes = [Axis::new("n", 0..=25), Axis::new("sum", 0..=325)];
    let table = Table::compute_values(axes, |table, [n, sum]| match n {
        0 => (sum == 0).into(),
        _ => table[[n - 1, sum]] + table.get_value([n - 1, sum - n]).unwrap_or_default(),
    })?;
    Ok(table.retain_cells(|[n, sum], _| n >= 1 && sum <= n * (n + 1) / 2))
}

/// The Mann–Whitney counts: orders of m and n items with u inversions between them.
pub fn compute_mann_whitney() -> Computed<Integer, 3> {
    let axes = [Axis::new("m", 0..=20), Axis::new("n", 0..=20), Axis::new("u", 0..=200)];
    let table = Table::compute_values(axes, |table, [m, n, u]| match (m, n) {
        (0, _) | (_, 0) => (u == 0).into(),
        _ => table[[m, n - 1, u]] + table.get_value([m - 1, n, u - n]).unwrap_or_default(),
    })?;
    Ok(table.retain_cells(|[m, n, u], _| 1 <= m && m <= n && u <= m * n / 2))
}

pub fn compute_float_factorials() -> Computed<f64, 1> {
    Table::compute_values([Axis::new("n", 0..=170)], |table, [n]| match n {
        0 => 1.0,
        _ => n as f64 * table[[n - 1]],
    })
}

pub fn compute_dice_sums() -> Computed<Integer, 2> {
    let axes = [Axis::new("dice", 0..=7), Axis::new("sum", 0..=42)];
    Table::compute_values(axes, |table, [dice, sum]| match dice {
        0 => (sum == 0).into(),
        _ => (1..=6).filter_map(|face| table.get_value([dice - 1, sum - face])).sum(),
    })
}

/// Modulo 2⁶⁴ − 2³² + 1.
pub fn compute_wide_fibonacci() -> Computed<Residue<0xffff_ffff_0000_0001>, 1> {
    Table::compute_values([Axis::new("n", 0..=100)], |table, [n]| match n {
        0 | 1 => n.into(),
        _ => table[[n - 1]] + table[[n - 2]],
    })
}

/// Returns n! and its inverse, which give every binomial modulo a prime.
pub fn compute_modular_factorials() -> Result<[Table<Residue<998_244_353>, 1>; 2], Error> {
    const MAX_N: i64 = 200_000;
    let axis = Axis::new("n", 0..=MAX_N);
    let factorials = Table::compute_values([axis.clone()], |table, [n]| match n {
        0 => 1.into(),
        _ => n * table[[n - 1]],
    })?;
    let inverses = Table::compute_values([axis.reverse_order()], |table, [n]| match n {
        MAX_N => 1 / factorials[[n]],
        _ => (n + 1) * table[[n + 1]],
    })?;
    Ok([factorials, inverses])
}

/// Baekjoon 10844, by last digit.
pub fn compute_stairs() -> Computed<Residue<1_000_000_000>, 2> {
    let axes = [Axis::new("n", 1..=100), Axis::new("digit", 0..=9)];
    Table::compute_values(axes, |table, [n, digit]| match n {
        1 => (digit > 0).into(),
        _ => [digit - 1, digit + 1]
            .into_iter()
            .filter_map(|last| table.get_value([n - 1, last]))
            .sum(),
    })
}

/// Baekjoon 15990, by last part.
pub fn compute_sums123() -> Computed<Residue<1_000_000_009>, 2> {
    let axes = [Axis::new("n", 1..=100_000), Axis::new("part", 1..=3)];
    Table::compute_values(axes, |table, [n, part]| {
        let earlier_parts = (1..=3).filter(|&last| last != part);
        let longer: Residue<_> =
            earlier_parts.filter_map(|last| table.get_value([n - part, last])).sum();
        longer + (n == part)
    })
}

/// Baekjoon 20500: the numbers that end in 5, by digit sum modulo 3.
pub fn compute_multiples15() -> Computed<Residue<1_000_000_007>, 2> {
    let axes = [Axis::new("n", 1..=1_515), Axis::new("sum", 0..=2)];
    Table::compute_values(axes, |table, [n, sum]| match n {
        1 => (sum == 2).into(),
        _ => table[[n - 1, (sum + 2) % 3]] + table[[n - 1, (sum + 1) % 3]],
    })
}

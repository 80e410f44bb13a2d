//! Times `compute_values` or the hand-written loop. It is built both optimised and not. The arguments are
//! a side, a recurrence and its last n, and it prints the seconds and one late cell.

#[path = "../rivals/recurrence_loops.rs"]
mod loops;

use std::hint::black_box;
use std::time::Instant;

use dp_tables::{Axis, Error, Integer, Residue, Table};
use loops::get_symbol;

type Modular = Residue<{ loops::MODULUS }>;

/// Returns the same cell as `run_loop`.
fn compute_table(name: &str, max_n: i64) -> Result<String, Error> {
    let line = [Axis::new("n", 0..=max_n)];
    let grid = [Axis::new("n", 0..=max_n), Axis::new("k", 0..=max_n)];
    let middle = [max_n, max_n / 2];
    Ok(match name {
        "derangements" => Table::<Modular, _>::compute_values(line, |table, [n]| match n {
            0 | 1 => (1 - n).into(),
            _ => (n - 1) * (table[[n - 1]] + table[[n - 2]]),
        })?[[max_n]]
        .to_string(),
        "stirling" => Table::<Modular, _>::compute_values(grid, |table, [n, k]| match (n, k) {
            (0, _) | (_, 0) => (n == k).into(),
            _ => k * table[[n - 1, k]] + table[[n - 1, k - 1]],
        })?[middle]
            .to_string(),
        "catalan" => Table::<Modular, _>::compute_values(line, |table, [n]| {
            let mut sum = Modular::from(n == 0);
            for left in 0..n {
                sum += table[[left]] * table[[n - 1 - left]];
            }
            sum
        })?[[max_n]]
        .to_string(),
        "min-squares" => Table::<Integer, _>::compute_values(line, |table, [n]| {
            let mut min_count = Integer::from(n - 1);
            for root in 1..n.isqrt() + 1 {
                min_count = min_count.min(table[[n - root * root]]);
            }
            min_count + 1
        })?[[max_n]]
        .to_string(),
        "delannoy" => Table::<Modular, _>::compute_values(grid, |table, [n, k]| match (n, k) {
            (0, _) | (_, 0) => 1.into(),
            _ => table[[n, k - 1]] + table[[n - 1, k]] + table[[n - 1, k - 1]],
        })?[middle]
            .to_string(),
        "edit-distance" => {
            Table::<Integer, _>::compute_values(grid, |table, [n, k]| match (n, k) {
                (0, _) | (_, 0) => (n + k).into(),
                _ => {
                    let is_different =
                        get_symbol(n as usize) != get_symbol((k + max_n + 1) as usize);
                    (table[[n - 1, k - 1]] + is_different)
                        .min(table[[n, k - 1]].min(table[[n - 1, k]]) + 1)
                }
            })?[middle]
                .to_string()
        }
        "matrix-chain" => {
            let [first, last] = grid;
            Table::<Integer, _>::compute_values(
                [first.reverse_order(), last],
                |table, [first, last]| {
                    let outer =
                        (get_symbol(first as usize) + 2) * (get_symbol(last as usize + 1) + 2);
                    let mut min_cost = Integer::from(if first < last { i64::MAX } else { 0 });
                    for split in first..last {
                        let parts = table[[first, split]] + table[[split + 1, last]];
                        min_cost =
                            min_cost.min(parts + outer * (get_symbol(split as usize + 1) + 2));
                    }
                    min_cost
                },
            )?[[0, max_n]]
            .to_string()
        }
        _ => Table::<f64, _>::compute_values(grid, |table, [n, k]| match (n, k) {
            (0, _) => f64::from(k == 0),
            (_, 0) => 0.5 * table[[n - 1, 0]],
            _ => 0.5 * table[[n - 1, k]] + 0.5 * table[[n - 1, k - 1]],
        })?[middle]
            .to_string(),
    })
}

fn run_loop(name: &str, max_n: usize) -> String {
    let middle = max_n * (max_n + 1) + max_n / 2;
    let (values, offset) = match name {
        "derangements" => (loops::compute_derangements(max_n), max_n),
        "stirling" => (loops::compute_stirling(max_n), middle),
        "catalan" => (loops::compute_catalan(max_n), max_n),
        "min-squares" => (loops::compute_min_squares(max_n), max_n),
        "delannoy" => (loops::compute_delannoy(max_n), middle),
        "edit-distance" => (loops::compute_edit_distances(max_n), middle),
        "matrix-chain" => (loops::compute_chain_costs(max_n), max_n),
        _ => return black_box(loops::compute_probabilities(max_n))[middle].to_string(),
    };
    black_box(values)[offset].to_string()
}

fn main() -> Result<(), Error> {
    let arguments = Vec::from_iter(std::env::args());
    let (name, max_n) = (&arguments[2], arguments[3].parse().unwrap());
    let start = Instant::now();
    let cell = if arguments[1] == "table" {
        compute_table(name, max_n)?
    } else {
        run_loop(name, max_n as usize)
    };
    println!("{} {cell}", start.elapsed().as_secs_f64());
    Ok(())
}

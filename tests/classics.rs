//! The tables that people precompute, at the sizes that they bring.

use dp_tables::exact::{self, UBig};
use dp_tables::{Move, Rule};

use crate::support::process::output;

const MODULUS: u32 = 1_000_000_007;

/// Euler's pentagonal number theorem.
fn partitions(max_n: usize) -> Vec<u32> {
    let mut counts = vec![1i64];
    for n in 1..=max_n {
        let offsets = (1..).flat_map(|k| [k * (3 * k - 1) / 2, k * (3 * k + 1) / 2]);
        let terms =
            offsets.take_while(|&offset| offset <= n).zip([1, 1, -1, -1].into_iter().cycle());
        counts.push(
            terms
                .map(|(offset, sign)| sign * counts[n - offset])
                .sum::<i64>()
                .rem_euclid(MODULUS.into()),
        );
    }
    counts.into_iter().map(|count| count as u32).collect()
}

#[test]
fn partitions_to_fifty_thousand() {
    let moves = |&part: &u64| {
        [Move::to(part).size(part), Move::to(part + 1).size(0).ways((part < 50_000).into())]
    };
    let automaton = Rule::moves(1, moves, |&part| part == 50_000).explore().unwrap();
    assert!(automaton.rows_mod(50_000, MODULUS).unwrap().map(|row| row[0]).eq(partitions(50_000)));
    // OEIS A000041.
    assert_eq!(
        exact::count(&automaton, 1000).unwrap().to_string(),
        "24061467864032622473692149727991"
    );
}

#[test]
fn the_program_counts_exact_partitions_of_ten_thousand() {
    let coins = Vec::from_iter((1..=10_000).map(|coin| coin.to_string())).join(",");
    let count: UBig = output(&format!("count coins:{coins} 10000")).trim().parse().unwrap();
    assert_eq!(count % MODULUS, partitions(10_000)[10_000]);
}

#[test]
fn factorials_to_a_million() {
    let moves = |&i: &u64| (i < 1_000_000).then(|| Move::to(i + 1).ways(i + 1));
    let automaton = Rule::moves(0, moves, |_| true).explore().unwrap();
    let mut factorial = 1;
    for (n, row) in (0u64..).zip(automaton.rows_mod(1_000_000, MODULUS).unwrap()) {
        factorial = factorial * n.max(1) % u64::from(MODULUS);
        assert_eq!(row, [factorial as u32]);
    }
    assert_eq!(exact::count(&automaton, 3_000).unwrap(), (1..=3_000u32).map(UBig::from).product());
}

#[test]
fn paths_through_a_thousand_by_a_thousand_grid() {
    let is_open = |x: usize, y: usize| x < 1000 && y < 1000 && (x * x + 3 * y) % 41 != 7;
    let moves = |&(x, y): &(usize, usize)| {
        [(x + 1, y), (x, y + 1)].map(|to| Move::to(to).ways(is_open(to.0, to.1).into()))
    };
    let grid = Rule::moves((0, 0), moves, |&cell| cell == (999, 999)).explore().unwrap();
    let mut paths = [0; 1001];
    paths[1] = 1;
    for (y, x) in (0..1000).flat_map(|y| (0..1000).map(move |x| (y, x))) {
        paths[x + 1] = if is_open(x, y) { (paths[x] + paths[x + 1]) % MODULUS } else { 0 };
    }
    assert_ne!(paths[1000], 0);
    assert_eq!(grid.count_mod(1998, MODULUS).unwrap(), paths[1000]);
}

#[test]
fn brackets_are_counted_by_the_catalan_numbers() {
    let step = |&depth: &u32, bracket| {
        if bracket == b'(' { (depth < 1500).then_some(depth + 1) } else { depth.checked_sub(1) }
    };
    let brackets = Rule::new(0, *b"()", step, |&depth| depth == 0).explore().unwrap();
    let mut catalan = UBig::ONE;
    for (pairs, row) in (0u32..).zip(brackets.rows_mod(3_000, u32::MAX).unwrap().step_by(2)) {
        assert_eq!(row, [&catalan % u32::MAX]);
        catalan = catalan * (4 * pairs + 2) / (pairs + 2);
    }
}

#[test]
fn every_subset_of_21_things_may_be_a_state() {
    // Each is reached by adding its members in ascending order.
    let moves = |&set: &u32| {
        (u32::BITS - set.leading_zeros()..21).map(move |thing| Move::to(set | 1 << thing))
    };
    let subsets = Rule::moves(0, moves, |_| true).explore().unwrap();
    assert_eq!(subsets.count_mod(10, MODULUS).unwrap(), 352_716);
}

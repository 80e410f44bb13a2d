//! The built-in tables hold the right counts, and only those.

use std::array::from_fn;

use dp_tables::exact::UBig;
use dp_tables::{multiples15, stairs, sums123};

use crate::support::each_problem;

#[test]
fn official_samples_are_constants() {
    const STAIRS: [u32; 2] = [stairs::count(1).unwrap(), stairs::count(2).unwrap()];
    assert_eq!(STAIRS, [9, 17]);
    assert_eq!([4, 7, 10].map(sums123::count), [3, 9, 27].map(Some));
    assert_eq!([1, 2, 3, 1515].map(multiples15::count), [0, 1, 1, 939_178_250].map(Some));
}

#[test]
fn counts_are_right_where_a_modulus_first_matters() {
    assert_eq!([30, 31, 100].map(stairs::count), [365_808_847, 620_797_529, 18_404_112].map(Some));
    assert_eq!(
        [60, 73, 100, 100_000].map(sums123::count),
        [294_051_538, 172_851_679, 183_810_299, 437_690_554].map(Some)
    );
    assert_eq!(multiples15::count(33), Some(431_655_758));
}

#[test]
fn small_counts_match_the_problems_own_words() {
    for n in 1..=5 {
        let is_stair = |number: &u32| {
            number.to_string().as_bytes().windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
        };
        let found = (10u32.pow(n - 1)..10u32.pow(n)).filter(is_stair).count();
        assert_eq!(stairs::count(n.into()), Some(found as u32));
    }
    for n in 1..=14 {
        // A set bit ends a part.
        let is_sum = |cuts: &u32| {
            let text = format!("{cuts:0n$b}");
            let parts: Vec<_> = text.split_inclusive('1').map(str::len).collect();
            cuts % 2 == 1
                && parts.iter().all(|&part| part <= 3)
                && parts.windows(2).all(|p| p[0] != p[1])
        };
        assert_eq!(sums123::count(n as u64), Some((0..1 << n).filter(is_sum).count() as u32));

        let number = |bits: u32| format!("{bits:0n$b}").replace('0', "5").parse::<u64>().unwrap();
        let found = (0..1 << n).filter(|&bits| number(bits) % 15 == 0).count();
        assert_eq!(multiples15::count(n as u64), Some(found as u32));
    }
}

/// Checks every entry of a module against the textbook's rows and counts.
macro_rules! assert_entries {
    ($module:ident, $rows:expr, $count:expr) => {
        assert_eq!($module::MAX_N as usize + 1, $rows.len());
        assert_eq!($module::COUNTS.as_slice().len(), $rows.len());
        for (n, row) in (0..).zip($rows) {
            let count = ($count(row) % u64::from($module::MODULUS)) as u32;
            assert_eq!($module::ROWS.get(n), Some(row.map(|cell| cell as u32)), "n = {n}");
            assert!(
                (0..).map_while(|column| $module::ROWS.at(n, column)).eq(row.map(|c| c as u32))
            );
            assert_eq!([$module::count(n), $module::COMPACT.get(n)], [Some(count); 2], "n = {n}");
            assert_eq!(
                [$module::COUNTS.as_slice()[n as usize], $module::UNBOUNDED.get(n)],
                [count; 2]
            );
        }
    };
}

#[test]
fn every_stairs_entry_matches_the_textbook() {
    let mut rows = vec![[0u64; 10], [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]];
    for n in 2..=100 {
        let at = |digit: usize| rows[n - 1].get(digit).unwrap_or(&0);
        rows.push(from_fn(|digit| (at(digit.wrapping_sub(1)) + at(digit + 1)) % 1_000_000_000));
    }
    assert_entries!(stairs, rows, |row: [u64; 10]| row.iter().sum::<u64>());
}

#[test]
fn every_sums123_entry_matches_the_textbook() {
    let mut rows = vec![[0u64; 3], [1, 0, 0], [0, 1, 0], [1, 1, 1]];
    for n in 4..=100_000 {
        let (a, b, c) = (rows[n - 1], rows[n - 2], rows[n - 3]);
        rows.push([a[1] + a[2], b[0] + b[2], c[0] + c[1]].map(|sum| sum % 1_000_000_009));
    }
    assert_entries!(sums123, rows, |row: [u64; 3]| row.iter().sum::<u64>());
}

#[test]
fn every_multiples15_entry_matches_the_textbook() {
    let mut rows = vec![[0u64; 3], [0, 0, 1]];
    for n in 2..=1515 {
        let [a, b, c] = rows[n - 1];
        rows.push([b + c, a + c, a + b].map(|sum| sum % 1_000_000_007));
    }
    assert_entries!(multiples15, rows, |row: [u64; 3]| row[0]);
}

#[test]
fn unreduced_counts_reach_the_last_that_fits() {
    each_problem!(|module, _, model| {
        let last = module::UNREDUCED.max_n();
        let counts = model.counts(last + 1);
        assert!(
            module::UNREDUCED
                .as_slice()
                .iter()
                .map(|&c| UBig::from(c))
                .eq(counts[..=last as usize].to_vec())
        );
        assert!(last == module::MAX_N || counts[last as usize + 1] > u128::MAX.into());
        assert_eq!((module::UNREDUCED.get(last + 1), module::WORDS.max_n()), (None, last));
    });
}

#[test]
fn nothing_lies_past_a_table() {
    each_problem!(|module, _, _| {
        for n in [module::MAX_N + 1, (1 << 32) + 4, u64::MAX] {
            assert_eq!(
                [module::count(n), module::COUNTS.get(n), module::COMPACT.get(n)],
                [None; 3]
            );
            assert_eq!((module::ROWS.get(n), module::UNREDUCED.get(n)), (None, None));
            assert_eq!((module::ROWS.at(n, 0), module::WORDS.count(n.max(252))), (None, None));
            for range in [0..=n, n..=n, n..=1] {
                assert!(module::COUNTS.display(range.clone()).is_none());
                assert!(module::ROWS.display(range).is_none());
            }
        }
        assert!(module::ROWS.display(0..=module::MAX_N).is_some());
    });
}

//! The answers that each problem publishes.

use std::num::NonZeroU32;

use consumer::*;

macro_rules! published {
    ($($test:ident: $module:ident::$table:ident to $max_n:expr, $($n:literal => $answer:literal),+;)*) => {$(
        #[test]
        fn $test() {
            assert!($module::$table.get($max_n).is_some());
            assert_eq!($module::$table.get($max_n + 1), None);
            $(assert_eq!(const { $module::$table.get($n) }, Some($answer));)+
        }
    )*};
}

published! {
    baekjoon_15988: sums_to_3::COMPACT to 1_000_000, 4 => 7, 7 => 44, 10 => 274;
    baekjoon_15989: unordered_sums::COUNTS to 10_000, 4 => 4, 7 => 8, 10 => 14;
    baekjoon_11057: sorted_digits::COUNTS to 1_000, 1 => 10, 2 => 55, 3 => 220;
    baekjoon_1562: full_stairs::COUNTS to 100, 10 => 1;
    baekjoon_11727: strip_2xn::COUNTS to 1_000, 2 => 3, 8 => 171, 12 => 2731;
    baekjoon_1904: tiles_1_00::COMPACT to 1_000_000, 1 => 1, 2 => 2, 4 => 5;
    leetcode_935: knight_dialler::COUNTS to 5_000, 1 => 10, 2 => 20, 3 => 46, 4 => 104, 3131 => 136_006_598;
    leetcode_552: attendance::COMPACT to 100_000, 1 => 3, 2 => 8, 10_101 => 183_236_316;
    atcoder_abc242_c: close_digits::COMPACT to 1_000_000, 2 => 25, 4 => 203, 1_000_000 => 248_860_093;
    project_euler_117: sums_to_4::COUNTS to 50, 5 => 15, 50 => 100_808_458_960_497;
    efm: run_length_limited::COUNTS to 14, 14 => 267;
    oeis_a188714: short_runs::COUNTS to 60, 1 => 4, 2 => 16, 3 => 64, 29 => 209_047_479_923_369_700;
}

#[test]
fn baekjoon_13976() {
    use strip_3xn::{MAX_N, MODULUS, RECURRENCE, UNBOUNDED};
    assert_eq!([2, 100].map(|n| UNBOUNDED.get(n)), [3, 436_252_889]);
    assert_eq!(UNBOUNDED.get(MAX_N), RECURRENCE.nth_mod(MAX_N, NonZeroU32::new(MODULUS).unwrap()));
}

#[test]
fn project_euler_178() {
    assert_eq!(full_stairs_exact::COUNTS.as_slice().iter().sum::<u64>(), 126_461_847_755);
}

#[test]
fn run_length_limited_table() {
    insta::assert_snapshot!(run_length_limited::ROWS.display(1..=14).unwrap());
}

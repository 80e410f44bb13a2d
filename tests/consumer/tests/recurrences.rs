//! Each plain recurrence agrees with another method, and its text and size are pinned.

use consumer::*;
use dashu_int::{IBig, UBig};
use dp_tables::lookup::format_table;
use insta::assert_snapshot;

fn compute_factorial(n: usize) -> UBig {
    (1..=n).map(UBig::from).product()
}

fn compute_binomial(n: usize, k: usize) -> UBig {
    if k > n {
        UBig::ZERO
    } else {
        compute_factorial(n) / compute_factorial(k) / compute_factorial(n - k)
    }
}

fn multiply_polynomials(left: &[i128], right: &[i128]) -> Vec<i128> {
    let mut product = vec![0; left.len() + right.len() - 1];
    for (i, a) in left.iter().enumerate() {
        for (j, b) in right.iter().enumerate() {
            product[i + j] += a * b;
        }
    }
    product
}

/// Returns 1 + `coefficient`·x^`exponent`.
fn create_binomial_factor(coefficient: i128, exponent: usize) -> Vec<i128> {
    [vec![1], vec![0; exponent - 1], vec![coefficient]].concat()
}

#[test]
fn pyramid_counts_match_a_sum_of_binomials() {
    let mut cell_count = 0;
    for n in 1..=15 {
        for k in 0..=177 {
            let Some(value) = pyramid::get_value(n, k) else { continue };
            // The Delannoy number D(n − 1, k − 1).
            let terms =
                (0..n).map(|i| (compute_binomial(n - 1, i) * compute_binomial(k - 1, i)) << i);
            assert_eq!(UBig::from(value), terms.sum::<UBig>(), "{n}, {k}");
            cell_count += 1;
        }
    }
    assert!((0..=176).all(|k| pyramid::get_value(0, k) == Some((k == 0).into())));
    assert_eq!(cell_count + 177, 1_272);
    assert_eq!(
        const { [pyramid::get_value(6, 96), pyramid::get_value(14, 14)] },
        [2_120_032_959, 1_409_933_619].map(Some)
    );
}

#[test]
fn binomials_match_factorials() {
    for n in 0..=68 {
        for k in 0..=68 {
            let expected = u64::try_from(compute_binomial(n, k)).ok().filter(|_| k <= n);
            assert_eq!(binomial_67::get_value(n, k), expected.filter(|_| n <= 67));
            assert_eq!(binomial_64::get_value(n, k), expected.filter(|_| n <= 64));
        }
    }
    assert_eq!(binomial_67::get_value(67, 33), Some(14_226_520_737_620_288_370));
}

#[test]
fn stirling2_matches_inclusion_and_exclusion() {
    for n in 0..=26 {
        for k in 0..=n {
            let term = |j: usize| {
                IBig::from(-1).pow(k - j) * compute_binomial(k, j) * UBig::from(j).pow(n)
            };
            let expected = (0..=k).map(term).sum::<IBig>() / compute_factorial(k);
            assert_eq!(stirling2::get_value(n, k).map(IBig::from), Some(expected));
        }
    }
    assert_eq!(stirling2::get_value(26, 10), Some(13_199_555_372_846_848_005));
}

#[test]
fn signed_stirling1_matches_falling_factorials() {
    for n in 0..=20 {
        // A polynomial of degree n is determined by n + 1 values.
        for x in (0..=n as i64).map(|x| IBig::from(x - 3)) {
            let terms = (0..=n).map(|k| signed_stirling1::get_value(n, k).unwrap() * x.pow(k));
            assert_eq!(terms.sum::<IBig>(), (0..n).map(|i| &x - i).product::<IBig>());
        }
    }
    assert_eq!(signed_stirling1::get_value(5, 2), Some(-50));
}

#[test]
fn signed_ranks_match_enumerated_subsets_and_a_product() {
    let mut polynomial = vec![1];
    for n in 1..=25 {
        polynomial = multiply_polynomials(&polynomial, &create_binomial_factor(1, n));
        let row =
            Vec::from_iter((0..).map_while(|sum| signed_rank::get_value(n, sum)).map(i128::from));
        assert_eq!(row, polynomial);
        assert_eq!(row.iter().sum::<i128>(), 1 << n);
    }
    let get_sum =
        |subset: u32| (1..=12).filter(|item| subset >> (item - 1) & 1 == 1).sum::<usize>();
    let subset_count = (0..1 << 12).filter(|&subset| get_sum(subset) == 30).count();
    assert_eq!(signed_rank::get_value(12, 30), Some(subset_count as u64));
    assert_eq!(signed_rank::get_value(0, 0), None);
}

#[test]
fn mann_whitney_matches_gaussian_binomials() {
    for n in 1..=20 {
        // Each step multiplies by (1 − x^(n + m)) / (1 − x^m).
        let mut polynomial = vec![1];
        for m in 1..=n {
            polynomial = multiply_polynomials(&polynomial, &create_binomial_factor(-1, n + m));
            for u in m..polynomial.len() {
                polynomial[u] += polynomial[u - m];
            }
            polynomial.truncate(m * n + 1);
            assert_eq!(
                IBig::from(polynomial.iter().sum::<i128>()),
                compute_binomial(m + n, m).into()
            );
            let row = (0..).map_while(|u| mann_whitney::get_value(m, n, u)).map(i128::from);
            assert_eq!(Vec::from_iter(row), polynomial[..=m * n / 2]);
        }
        assert_eq!(mann_whitney::get_value(n + 1, n, 0), None);
    }
}

#[test]
fn float_factorials_are_within_rounding_of_exact_ones() {
    for n in 0..=170 {
        let ratio = float_factorial::get_value(n).unwrap() / compute_factorial(n).to_f64().value();
        assert!((ratio - 1.0).abs() <= n as f64 * f64::EPSILON, "{n}");
    }
    assert_eq!(float_factorial::get_value(171), None);
}

#[test]
fn dice_sums_match_enumerated_throws() {
    for dice_count in 0..=7 {
        let mut expected = [0; 43];
        for throw in 0..6usize.pow(dice_count) {
            expected[(0..dice_count).map(|die| throw / 6usize.pow(die) % 6 + 1).sum::<usize>()] +=
                1;
        }
        assert!((0..).map_while(|sum| dice::get_value(dice_count as usize, sum)).eq(expected));
    }
}

#[test]
fn wide_fibonacci_matches_sums_of_binomials() {
    for n in 1..=100 {
        let exact: UBig = (0..n).map(|k| compute_binomial(n - 1 - k, k)).sum();
        assert_eq!(wide_fibonacci::get_value(n), Some(exact % wide_fibonacci::MODULUS));
    }
    assert_eq!(wide_fibonacci::get_value(100), Some(3_736_710_860_384_812_976));
}

#[test]
fn modular_factorials_give_binomials() {
    const fn get_binomial(n: usize, k: usize) -> u64 {
        let numerator = modular_factorial::get_value(n).unwrap();
        let partial =
            numerator * inverse_factorial::get_value(k).unwrap() % modular_factorial::MODULUS;
        partial * inverse_factorial::get_value(n - k).unwrap() % modular_factorial::MODULUS
    }
    assert_eq!(const { get_binomial(200_000, 100_000) }, 935_629_711);
    assert!((0..=200_000).all(|n| get_binomial(n, 0) == 1));
    assert!(
        (0..=300)
            .all(|k| get_binomial(300, k) == compute_binomial(300, k) % modular_factorial::MODULUS)
    );
}

#[test]
fn built_in_problems_match_their_rows() {
    macro_rules! compare_rows {
        ($module:ident, $first_column:literal) => {
            for n in 1..=$module::MAX_N + 1 {
                let row = ($first_column..).map_while(|column| $module::get_value(n, column));
                assert!(
                    row.eq(dp_tables::$module::ROWS.get(n as u64).into_iter().flatten()),
                    "{n}"
                );
            }
        };
    }
    compare_rows!(stairs, 0);
    compare_rows!(sums123, 1);
    compare_rows!(multiples15, 0);
}

#[test]
fn first_rows() {
    let mut text = String::new();
    macro_rules! add_window {
        ($module:ident: $($axis:ident in $range:expr),*) => {
            let window = format_table([$((stringify!($axis), $range)),*], |[$($axis),*]| $module::get_value($($axis),*));
            text += &format!("{}\n{window}\n\n", stringify!($module));
        };
    }
    add_window!(pyramid: n in 0..=6, k in 0..=8);
    add_window!(binomial_64: n in 0..=6, k in 0..=6);
    add_window!(binomial_67: n in 66..=68, k in 32..=34);
    add_window!(stirling2: n in 0..=6, k in 0..=6);
    add_window!(signed_stirling1: n in 0..=6, k in 0..=6);
    add_window!(signed_rank: n in 0..=4, sum in 0..=10);
    add_window!(mann_whitney: m in 1..=3, n in 2..=4, u in 0..=6);
    add_window!(float_factorial: n in 168..=171);
    add_window!(dice: dice in 0..=3, sum in 0..=9);
    add_window!(wide_fibonacci: n in 92..=95);
    add_window!(modular_factorial: n in 11..=14);
    add_window!(inverse_factorial: n in 0..=3);
    add_window!(stairs: n in 1..=4, digit in 0..=9);
    add_window!(sums123: n in 1..=5, part in 1..=3);
    add_window!(multiples15: n in 1..=5, sum in 0..=2);
    assert_snapshot!(text);
}

#[test]
fn sizes_in_bytes() {
    let mut text = String::new();
    macro_rules! add_sizes {
        ($($module:ident $(<= $max_size:literal)?),*) => {$(
            $(const { assert!($module::SIZE_IN_BYTES <= $max_size) };)?
            text += &format!("{:<20}{:>8}\n", stringify!($module), $module::SIZE_IN_BYTES);
        )*};
    }
    // Each bound is within a few percent of a table that is packed by hand.
    add_sizes!(
        pyramid <= 5_300,
        binomial_64 <= 17_700,
        signed_rank <= 12_150,
        mann_whitney <= 52_000
    );
    add_sizes!(float_factorial <= 1_368, dice <= 688);
    add_sizes!(
        binomial_67,
        stirling2,
        signed_stirling1,
        wide_fibonacci,
        modular_factorial,
        inverse_factorial
    );
    add_sizes!(stairs, sums123, multiples15);
    assert_snapshot!(text);
}

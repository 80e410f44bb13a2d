//! The standard sequences against big integers, computed by other methods than their recurrences.

use dp_tables::combinatorics::*;
use dp_tables::exact::UBig;
use dp_tables::lookup::format_table;

type Sequence = fn(u64) -> Option<u64>;
type Triangle = fn(u64, u64) -> Option<u64>;

const SEQUENCES: [(&str, Sequence); 6] = [
    ("factorial", get_factorial),
    ("catalan", get_catalan),
    ("fibonacci", get_fibonacci),
    ("bell", get_bell),
    ("partition_count", get_partition_count),
    ("derangement_count", get_derangement_count),
];
const TRIANGLES: [(&str, Triangle); 3] =
    [("binomial", get_binomial), ("stirling1", get_stirling1), ("stirling2", get_stirling2)];
/// These include some that a narrow `usize` would truncate to small ones.
const LARGE_ARGUMENTS: [u64; 5] = [(1 << 16) + 4, (1 << 32) + 4, 1 << 63, u64::MAX - 1, u64::MAX];

fn to_u64(value: &UBig) -> Option<u64> {
    value.try_into().ok()
}

fn compute_binomial(n: u64, k: u64) -> UBig {
    if k > n {
        return UBig::ZERO;
    }
    (0..k.min(n - k)).fold(UBig::ONE, |value, index| value * (n - index) / (index + 1))
}

fn compute_factorial(n: u64) -> UBig {
    (1..=n).map(UBig::from).product()
}

/// Returns `terms[0] - terms[1] + …`, which must not be negative.
fn sum_alternating(terms: &[UBig]) -> UBig {
    terms.iter().step_by(2).sum::<UBig>() - terms.iter().skip(1).step_by(2).sum::<UBig>()
}

/// Counts surjections by inclusion and exclusion.
fn compute_stirling2(n: u64, k: u64) -> UBig {
    let terms =
        (0..=k).map(|index| compute_binomial(k, index) * UBig::from(k - index).pow(n as usize));
    sum_alternating(&Vec::from_iter(terms)) / compute_factorial(k)
}

/// Returns both kinds at k = n − `distance`, from the second-order Eulerian numbers. Its cost does not grow
/// with n.
fn compute_stirling_diagonals(n: u64, distance: u64) -> [UBig; 2] {
    let mut eulerian = vec![UBig::ONE];
    for order in 2..=distance as usize {
        let get = |index: usize| eulerian.get(index).cloned().unwrap_or_default();
        eulerian = Vec::from_fn(order, |index| {
            get(index) * (index + 1) + get(index.wrapping_sub(1)) * (2 * order - 1 - index)
        });
    }
    let compute_sum = |coefficients: &[UBig]| {
        let terms = coefficients.iter().zip(0u64..);
        terms
            .map(|(coefficient, index)| {
                coefficient * compute_binomial(n.saturating_add(index), 2 * distance)
            })
            .sum()
    };
    let first_kind = compute_sum(&eulerian);
    eulerian.reverse();
    [first_kind, compute_sum(&eulerian)]
}

/// Checks one diagonal from `min_n`: its first 1,100 values, which include every stored one, both sides of its
/// overflow boundary, and random n of each length in bits.
fn check_diagonal(
    min_n: u64,
    get_value: &dyn Fn(u64) -> Option<u64>,
    compute_expected: &dyn Fn(u64) -> UBig,
) {
    let check_value = |n| {
        let expected = to_u64(&compute_expected(n));
        assert_eq!(get_value(n), expected, "n = {n}, on the diagonal from n = {min_n}");
        expected.is_some()
    };
    let fitting_count = (min_n..min_n + 1100).take_while(|&n| check_value(n)).count() as u64;
    (min_n + fitting_count..min_n + 1100)
        .for_each(|n| assert!(fitting_count == 1100 || get_value(n).is_none()));

    // A bisection ends at two adjacent n, one on each side of the boundary.
    let (mut fitting_n, mut overflowing_n) = (min_n, u64::MAX);
    while overflowing_n - fitting_n > 1 {
        let middle = fitting_n.midpoint(overflowing_n);
        *(if check_value(middle) { &mut fitting_n } else { &mut overflowing_n }) = middle;
    }
    let mut rng = fastrand::Rng::with_seed(min_n);
    let random_arguments = (0..64).map(|shift| rng.u64(..) >> shift);
    for n in random_arguments.chain(LARGE_ARGUMENTS) {
        check_value(n.max(min_n));
    }
}

#[test]
fn binomials_match_the_multiplicative_formula() {
    for k in 0..=45 {
        check_diagonal(k, &|n| get_binomial(n, k), &|n| compute_binomial(n, k));
        check_diagonal(k, &|n| get_binomial(n, n - k), &|n| compute_binomial(n, k));
    }
    assert_eq!(get_binomial(u64::MAX, u64::MAX / 2), None);
}

#[test]
fn stirling_diagonals_match_eulerian_sums() {
    for distance in 0..=28 {
        for (kind, get_value) in [get_stirling1, get_stirling2].into_iter().enumerate() {
            let compute_expected = |n| compute_stirling_diagonals(n, distance)[kind].clone();
            check_diagonal(distance, &|n| get_value(n, n - distance), &compute_expected);
        }
    }
}

#[test]
fn stirling_rows_match_their_definitions() {
    // The coefficients of x(x + 1)…(x + n − 1), evaluated at an x larger than any of them.
    const COEFFICIENT_BITS: usize = 640;
    let x = UBig::ONE << COEFFICIENT_BITS;
    let mut rising_factorial = UBig::ONE;
    for n in 0..=100 {
        for k in 0..=n + 1 {
            let coefficient = (&rising_factorial >> (k as usize * COEFFICIENT_BITS)) % &x;
            assert_eq!(get_stirling1(n, k), to_u64(&coefficient), "n = {n}, k = {k}");
            assert_eq!(get_stirling2(n, k), to_u64(&compute_stirling2(n, k)), "n = {n}, k = {k}");
        }
        rising_factorial *= &x + n;
    }
}

#[test]
fn triangles_are_exact_at_the_edges_of_large_rows() {
    for n in LARGE_ARGUMENTS {
        assert_eq!([0, 1, 2].map(|k| get_stirling1(n, k)), [Some(0), None, None]);
        assert_eq!([0, 1, 2].map(|k| get_stirling2(n, k)), [Some(0), Some(1), None]);
        for (name, get_value) in TRIANGLES {
            assert_eq!(get_value(n, n / 2), None, "{name}");
            assert_eq!([get_value(0, n), get_value(n - 1, n)], [Some(0); 2], "{name}");
        }
    }
}

#[test]
fn sequences_match_other_formulas() {
    const MAX_N: usize = 520;
    let mut partition_counts = vec![UBig::ZERO; MAX_N + 1];
    partition_counts[0] = UBig::ONE;
    for part in 1..=MAX_N {
        for total in part..=MAX_N {
            partition_counts[total] = &partition_counts[total] + &partition_counts[total - part];
        }
    }
    let formulas: [&dyn Fn(u64) -> UBig; 6] = [
        &|n| (0..=n).map(|k| compute_stirling_diagonals(n, n - k)[0].clone()).sum(),
        &|n| compute_binomial(2 * n, n) - compute_binomial(2 * n, n + 1),
        &|n| (0..n).map(|k| compute_binomial(n - 1 - k, k)).sum(),
        &|n| (0..=n).map(|k| compute_stirling2(n, k)).sum(),
        &|n| partition_counts[n as usize].clone(),
        &|n| {
            sum_alternating(&Vec::from_iter(
                (0..=n).map(|k| compute_factorial(n) / compute_factorial(k)),
            ))
        },
    ];
    for ((name, get_value), compute_expected) in SEQUENCES.into_iter().zip(formulas) {
        let expected = Vec::from_iter((0..).map_while(|n| to_u64(&compute_expected(n))));
        for n in (0..=MAX_N as u64).chain(LARGE_ARGUMENTS) {
            assert_eq!(get_value(n), expected.get(n as usize).copied(), "{name} at n = {n}");
        }
    }
}

#[test]
fn first_rows_match_snapshot() {
    let mut text = String::new();
    for (name, get_value) in TRIANGLES {
        let table = format_table([("n", 0..=8), ("k", 0..=8)], |[n, k]| get_value(n, k));
        text += &format!("{name}\n{table}\n\n");
    }
    for (name, get_value) in SEQUENCES {
        text += &format!("{name}\n{}\n\n", format_table([("n", 0..=10)], |[n]| get_value(n)));
    }
    insta::assert_snapshot!(text);
}

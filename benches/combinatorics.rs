//! The standard sequences beside num-integer and statrs, on random arguments whose value fits a `u64`.

use dp_tables::combinatorics::{get_binomial, get_factorial, get_stirling1, get_stirling2};
use fastrand::Rng;
use statrs::function::factorial;

use crate::measure::{compare, each, process};
use crate::package::{clean_build, ours, package};

const ROUND_COUNT: usize = 51;
const ARGUMENT_COUNT: usize = 100_000;

type CreatePair = fn(&mut Rng) -> (u64, u64);
type Triangle = fn(u64, u64) -> Option<u64>;

/// Returns pairs from `create_pair` for which `get_value` is `Some`.
fn create_arguments(get_value: Triangle, create_pair: CreatePair) -> Vec<(u64, u64)> {
    let mut rng = Rng::with_seed(1);
    let pairs = std::iter::repeat_with(|| create_pair(&mut rng));
    pairs.filter(|&(n, k)| get_value(n, k).is_some()).take(ARGUMENT_COUNT).collect()
}

fn create_small_pair(rng: &mut Rng) -> (u64, u64) {
    let n = rng.u64(..64);
    (n, rng.u64(..=n))
}

pub fn time_lookups() {
    let ranges: [(&str, CreatePair); _] = [
        ("n < 64", create_small_pair),
        ("n from 64 to 1000", |rng| (rng.u64(64..=1000), rng.u64(..=33))),
        ("n from 1000 to 145000", |rng| (rng.u64(1000..=145_000), rng.u64(..=7))),
        ("n near 10^6, k = 3", |rng| (rng.u64(500_000..=2_000_000), 3)),
        ("n near 10^9, k = 2", |rng| (rng.u64(500_000_000..=2_000_000_000), 2)),
        ("any n, k <= 1", |rng| (rng.u64(1 << 33..u64::MAX), rng.u64(..=1))),
    ];
    for (name, create_pair) in ranges {
        let pairs = &create_arguments(get_binomial, create_pair);
        let candidate = || each(pairs, |&(n, k)| get_binomial(n, k));
        let integer_baseline = || each(pairs, |&(n, k)| num_integer::binomial(n, k));
        let float_baseline = || each(pairs, |&(n, k)| factorial::binomial(n, k));
        compare(
            &format!("get_binomial, {name} / num-integer"),
            ROUND_COUNT,
            candidate,
            integer_baseline,
        );
        compare(&format!("get_binomial, {name} / statrs"), ROUND_COUNT, candidate, float_baseline);
    }

    let pairs = &create_arguments(|n, _| get_factorial(n), create_small_pair);
    let candidate = || each(pairs, |&(n, _)| get_factorial(n));
    let baseline = || each(pairs, |&(n, _)| factorial::factorial(n));
    compare("get_factorial / statrs", ROUND_COUNT, candidate, baseline);

    let binomial_pairs = &create_arguments(get_binomial, create_small_pair);
    let baseline = || each(binomial_pairs, |&(n, k)| get_binomial(n, k));
    let pairs = &create_arguments(get_stirling1, create_small_pair);
    let candidate = || each(pairs, |&(n, k)| get_stirling1(n, k));
    compare("get_stirling1, n < 64 / get_binomial", ROUND_COUNT, candidate, baseline);
    let pairs = &create_arguments(get_stirling2, create_small_pair);
    let candidate = || each(pairs, |&(n, k)| get_stirling2(n, k));
    compare("get_stirling2, n < 64 / get_binomial", ROUND_COUNT, candidate, baseline);
}

pub fn time_build() {
    let [candidate, baseline] = ["combinatorics", "builtin"].map(|feature| {
        package(
            &format!("only-{feature}"),
            &[("src/lib.rs", "pub use dp_tables::*;")],
            &ours(&[feature]),
        )
    });
    compare(
        "clean build, combinatorics / the default features",
        9,
        || process(&mut clean_build(&candidate)),
        || process(&mut clean_build(&baseline)),
    );
}

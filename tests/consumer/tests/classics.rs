//! The gallery's classic tables, against OEIS and against formulas that their rules do not use.

use consumer::*;

const MODULUS: i64 = 1_000_000_007;

fn power(base: i64, exponent: u64) -> i64 {
    (0..exponent).fold(1, |product, _| product * base % MODULUS)
}

#[test]
fn factorials_and_derangements() {
    assert_eq!(const { factorials::COUNTS.get(12) }, Some(479_001_600));
    assert_eq!(derangements::COUNTS.as_slice()[..7], [1, 0, 1, 2, 9, 44, 265]);
    // D(n) = n·D(n − 1) + (−1)ⁿ.
    let (mut factorial, mut deranged) = (1, 1);
    for n in 1..=200_000 {
        factorial = factorial * n % MODULUS;
        deranged = (deranged * n + 1 - n % 2 * 2).rem_euclid(MODULUS);
        assert_eq!(factorials::COUNTS.get(n as u64), Some(factorial as u32));
        assert_eq!(derangements::COUNTS.get(n as u64), Some(deranged as u32));
    }
}

/// n·p(n) is the sum of σ(k)·p(n − k), where σ(k) is the sum of k's divisors.
#[test]
fn partitions() {
    assert_eq!(const { partitions::COUNTS.get(100) }, Some(190_569_292));
    let p = |n: i64| i64::from(partitions::COUNTS.get(n as u64).unwrap());
    let sigma = |k: i64| (1..=k).filter(|divisor| k % divisor == 0).sum::<i64>();
    let sum: i64 = (1..=5_000).map(|k| sigma(k) * p(5_000 - k) % MODULUS).sum();
    assert_eq!(5_000 * p(5_000) % MODULUS, sum % MODULUS);
}

/// xⁿ is the sum of S(n, k) times the falling factorial of x to k.
#[test]
fn stirling_numbers() {
    assert_eq!(const { stirling::ROWS.get(6).unwrap() }[..8], [0, 1, 31, 90, 65, 15, 1, 0]);
    let (mut sum, mut falling) = (0, 1);
    for (k, splits) in (0..).zip(stirling::ROWS.get(300).unwrap()) {
        sum = (sum + i64::from(splits) * falling) % MODULUS;
        falling = falling * (1_000 - k) % MODULUS;
    }
    assert_eq!(sum, power(1_000, 300));
}

/// With x = 2, the sum of I(n)·xⁿ is the product of 2ⁱ − 1.
#[test]
fn inversions() {
    assert_eq!(inversions_5::COUNTS.as_slice(), [1, 4, 9, 15, 20, 22, 20, 15, 9, 4, 1, 0]);
    let counts = inversions_200::COUNTS.as_slice().iter().rev();
    let at_2 = counts.fold(0, |sum, &count| (2 * sum + i64::from(count)) % MODULUS);
    assert_eq!(at_2, (1..=200).fold(1, |product, i| product * (power(2, i) - 1) % MODULUS));
}

//! The standard sequences, as const lookups that are right for every argument.
//!
//! Each function takes constant time, and returns `None` exactly when the true value exceeds `u64::MAX`. It is
//! `no_std`, cannot panic, and links only its own table.
//!
//! ```
//! use dp_tables::combinatorics::get_binomial;
//!
//! const POKER_HANDS: u64 = get_binomial(52, 5).unwrap();
//! assert_eq!(POKER_HANDS, 2_598_960);
//! assert_eq!(get_binomial(u64::MAX, 1), Some(u64::MAX));
//! assert_eq!(get_binomial(68, 34), None);
//! ```

mod closed_forms;

use closed_forms::{StirlingKind, compute_binomial, compute_stirling};

/// Includes the modules that `build.rs` writes from `generate.rs`.
macro_rules! include_tables {
    ($($name:ident)*) => {
        $(mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        })*

        #[cfg(test)]
        const TABLE_SIZES: &[(&str, usize)] = &[$((stringify!($name), $name::SIZE_IN_BYTES)),*];
    };
}
include_tables!(binomial stirling1 stirling2 factorial catalan fibonacci bell partition_count derangement_count);

/// Saturates, so that an argument too large for a `usize` is outside every table.
#[inline(always)]
const fn to_index(argument: u64) -> usize {
    if argument > usize::MAX as u64 { usize::MAX } else { argument as usize }
}

/// Returns the binomial coefficient C(n, k), or `None` if it exceeds `u64::MAX`.
///
/// That is the number of ways to choose k of n items, and 0 for k > n.
///
/// It is OEIS [A007318](https://oeis.org/A007318). Every k fits a `u64` up to n = 67, and k near 0 or n goes
/// further: C(n, 4) fits up to n = 145,056, and C(n, 1) always does.
///
/// ```
/// use dp_tables::combinatorics::get_binomial;
///
/// const CENTRAL: u64 = get_binomial(67, 33).unwrap();
/// assert_eq!(CENTRAL, 14_226_520_737_620_288_370);
/// assert!(get_binomial(145_056, 4).is_some() && get_binomial(145_057, 4).is_none());
/// assert_eq!(get_binomial(3, 5), Some(0));
/// ```
#[inline]
#[must_use]
pub const fn get_binomial(n: u64, k: u64) -> Option<u64> {
    let Some(complement) = n.checked_sub(k) else {
        return Some(0);
    };
    let distance = if k < complement { k } else { complement };
    match binomial::get_value(to_index(distance), to_index(n - distance)) {
        Some(value) => Some(value),
        None => compute_binomial(n, distance),
    }
}

/// Returns the unsigned Stirling number of the first kind, c(n, k), or `None` if it exceeds `u64::MAX`.
///
/// That is the number of permutations of n items that have k cycles, and 0 for k > n.
///
/// It is OEIS [A132393](https://oeis.org/A132393). Every k fits a `u64` up to n = 21, and k near n goes
/// further: c(n, n − 3) fits up to n = 3,099.
///
/// ```
/// use dp_tables::combinatorics::get_stirling1;
///
/// const TWO_CYCLES: u64 = get_stirling1(5, 2).unwrap();
/// assert_eq!(TWO_CYCLES, 50);
/// assert!((0..=21).all(|k| get_stirling1(21, k).is_some()) && get_stirling1(22, 1).is_none());
/// assert!(get_stirling1(3099, 3096).is_some() && get_stirling1(3100, 3097).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_stirling1(n: u64, k: u64) -> Option<u64> {
    let Some(distance) = n.checked_sub(k) else {
        return Some(0);
    };
    match stirling1::get_value(to_index(distance), to_index(k)) {
        Some(value) => Some(value),
        None if k == 0 => Some(0),
        None => compute_stirling(StirlingKind::First, n, distance),
    }
}

/// Returns the Stirling number of the second kind, S(n, k), or `None` if it exceeds `u64::MAX`.
///
/// That is the number of partitions of a set of n items into k non-empty blocks, and 0 for k > n.
///
/// It is OEIS [A048993](https://oeis.org/A048993). Every k fits a `u64` up to n = 26, and k near 0 or n goes
/// further: S(n, 2) fits up to n = 65, S(n, n − 3) up to n = 3,100, and S(n, 1) always does.
///
/// ```
/// use dp_tables::combinatorics::get_stirling2;
///
/// const TEN_BLOCKS: u64 = get_stirling2(26, 10).unwrap();
/// assert_eq!(TEN_BLOCKS, 13_199_555_372_846_848_005);
/// assert_eq!(get_stirling2(27, 10), None);
/// assert!(get_stirling2(3100, 3097).is_some() && get_stirling2(3101, 3098).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_stirling2(n: u64, k: u64) -> Option<u64> {
    let Some(distance) = n.checked_sub(k) else {
        return Some(0);
    };
    match stirling2::get_value(to_index(distance), to_index(k)) {
        Some(value) => Some(value),
        None if k <= 1 => Some(k),
        None => compute_stirling(StirlingKind::Second, n, distance),
    }
}

/// Returns n!, or `None` if it exceeds `u64::MAX`.
///
/// That is the number of permutations of n items.
///
/// It is OEIS [A000142](https://oeis.org/A000142). The last value that fits a `u64` is at n = 20.
///
/// ```
/// use dp_tables::combinatorics::get_factorial;
///
/// // 1 × 2 × … × 10.
/// const ORDERS: u64 = get_factorial(10).unwrap();
/// assert_eq!(ORDERS, 3_628_800);
/// assert!(get_factorial(20).is_some() && get_factorial(21).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_factorial(n: u64) -> Option<u64> {
    factorial::get_value(to_index(n))
}

/// Returns the nth Catalan number, or `None` if it exceeds `u64::MAX`.
///
/// That is the number of balanced strings of n pairs of brackets, C(2n, n) / (n + 1).
///
/// It is OEIS [A000108](https://oeis.org/A000108). The last value that fits a `u64` is at n = 36.
///
/// ```
/// use dp_tables::combinatorics::get_catalan;
///
/// // ((())), (()()), (())(), ()(()) and ()()().
/// const THREE_PAIRS: u64 = get_catalan(3).unwrap();
/// assert_eq!(THREE_PAIRS, 5);
/// assert!(get_catalan(36).is_some() && get_catalan(37).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_catalan(n: u64) -> Option<u64> {
    catalan::get_value(to_index(n))
}

/// Returns the nth Fibonacci number, or `None` if it exceeds `u64::MAX`.
///
/// F(0) = 0, F(1) = 1, and F(n) = F(n − 1) + F(n − 2).
///
/// It is OEIS [A000045](https://oeis.org/A000045). The last value that fits a `u64` is at n = 93.
///
/// ```
/// use dp_tables::combinatorics::get_fibonacci;
///
/// // 0, 1, 1, 2, 3, 5, 8, 13, 21, 34, 55.
/// const TENTH: u64 = get_fibonacci(10).unwrap();
/// assert_eq!(TENTH, 55);
/// assert!(get_fibonacci(93).is_some() && get_fibonacci(94).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_fibonacci(n: u64) -> Option<u64> {
    fibonacci::get_value(to_index(n))
}

/// Returns the nth Bell number, or `None` if it exceeds `u64::MAX`.
///
/// That is the number of partitions of a set of n items into any number of non-empty blocks.
///
/// It is OEIS [A000110](https://oeis.org/A000110). The last value that fits a `u64` is at n = 25.
///
/// ```
/// use dp_tables::combinatorics::get_bell;
///
/// // abc, ab|c, ac|b, a|bc and a|b|c.
/// const THREE_ITEMS: u64 = get_bell(3).unwrap();
/// assert_eq!(THREE_ITEMS, 5);
/// assert!(get_bell(25).is_some() && get_bell(26).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_bell(n: u64) -> Option<u64> {
    bell::get_value(to_index(n))
}

/// Returns the number of partitions of n, or `None` if it exceeds `u64::MAX`.
///
/// A partition is a sum of positive integers, regardless of order.
///
/// It is OEIS [A000041](https://oeis.org/A000041). The last value that fits a `u64` is at n = 416.
///
/// ```
/// use dp_tables::combinatorics::get_partition_count;
///
/// // 4, 3+1, 2+2, 2+1+1 and 1+1+1+1.
/// const OF_FOUR: u64 = get_partition_count(4).unwrap();
/// assert_eq!(OF_FOUR, 5);
/// assert!(get_partition_count(416).is_some() && get_partition_count(417).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_partition_count(n: u64) -> Option<u64> {
    partition_count::get_value(to_index(n))
}

/// Returns the number of derangements of n items, or `None` if it exceeds `u64::MAX`.
///
/// A derangement is a permutation with no fixed point.
///
/// It is OEIS [A000166](https://oeis.org/A000166). The last value that fits a `u64` is at n = 20.
///
/// ```
/// use dp_tables::combinatorics::get_derangement_count;
///
/// // 231 and 312.
/// const THREE_ITEMS: u64 = get_derangement_count(3).unwrap();
/// assert_eq!(THREE_ITEMS, 2);
/// assert!(get_derangement_count(20).is_some() && get_derangement_count(21).is_none());
/// ```
#[inline]
#[must_use]
pub const fn get_derangement_count(n: u64) -> Option<u64> {
    derangement_count::get_value(to_index(n))
}

#[cfg(test)]
mod tests {
    /// Each is below the 32,767 bytes that an object may take on a 16-bit target.
    #[test]
    fn table_sizes_match_snapshot() {
        let lines = super::TABLE_SIZES.iter().map(|(name, size)| format!("{name:<18} {size:>6}\n"));
        insta::assert_snapshot!(String::from_iter(lines), @"
        binomial            30176
        stirling1           11104
        stirling2           12608
        factorial             168
        catalan               296
        fibonacci             752
        bell                  208
        partition_count      3336
        derangement_count     168
        ");
    }
}

//! The diagonals that are too long to store. Nothing here divides at run time.

/// The largest k for [`compute_binomial`].
const MAX_K: usize = 7;

/// What [`compute_binomial`] needs for one k.
#[derive(Clone, Copy)]
struct Diagonal {
    /// The largest n for which C(n, k) fits a `u64`.
    max_n: u64,
    /// The exponent of 2 in k!.
    shift: u32,
    /// The inverse of the odd part of k!, modulo 2⁶⁴.
    inverse: u64,
}

const DIAGONALS: [Diagonal; MAX_K + 1] = {
    let mut diagonals = [Diagonal { max_n: u64::MAX, shift: 0, inverse: 1 }; MAX_K + 1];
    let mut factorial = 1u64;
    let mut k = 2;
    while k <= MAX_K {
        factorial *= k as u64;
        let shift = factorial.trailing_zeros();
        let max_n = find_max_n(k as u64, factorial);
        diagonals[k] = Diagonal { max_n, shift, inverse: invert_odd(factorial >> shift) };
        k += 1;
    }
    diagonals
};

/// Finds the largest n for which n(n − 1)…(n − k + 1) < k! · 2⁶⁴, a bit at a time.
const fn find_max_n(k: u64, factorial: u64) -> u64 {
    let mut max_n = 0;
    let mut bit = 1 << 63;
    while bit > 0 {
        let mut product = 1u128;
        let mut index = 0;
        while index < k {
            product = product.saturating_mul((max_n + bit - index) as u128);
            index += 1;
        }
        if product >> 64 < factorial as u128 {
            max_n += bit;
        }
        bit /= 2;
    }
    max_n
}

/// Uses Newton's method, which doubles the correct bits in each iteration.
const fn invert_odd(value: u64) -> u64 {
    let mut inverse = value;
    while inverse.wrapping_mul(value) != 1 {
        inverse = inverse.wrapping_mul(2u64.wrapping_sub(inverse.wrapping_mul(value)));
    }
    inverse
}

/// Returns C(n, k), or `None` if it exceeds `u64::MAX` or `k` exceeds [`MAX_K`]. `k` must be at most `n`.
#[inline]
pub(super) const fn compute_binomial(n: u64, k: u64) -> Option<u64> {
    if k <= 1 {
        // An `if` here would be a branch that the CPU mispredicts.
        return Some([1, n][k as usize]);
    }
    if k > MAX_K as u64 {
        return None;
    }
    let Diagonal { max_n, shift, inverse } = DIAGONALS[k as usize];
    if n > max_n {
        return None;
    }
    // Up to `max_n`, the product of every second factor of n(n − 1)…(n − k + 1) fits a `u64`.
    let mut products = [1u64; 2];
    let mut index = 0;
    while index < MAX_K as u64 {
        products[index as usize % 2] *= if index < k { n - index } else { 1 };
        index += 1;
    }
    // The division by k! is exact, and its quotient fits, so it can be done modulo 2⁶⁴.
    let odd_multiple = (products[0] as u128 * products[1] as u128) >> shift;
    Some((odd_multiple as u64).wrapping_mul(inverse))
}

#[derive(Clone, Copy)]
pub(super) enum StirlingKind {
    First,
    Second,
}

/// Returns `None` from the function if `$option` is `None`, as `?` would outside a `const fn`.
macro_rules! unwrap_or_return {
    ($option:expr) => {
        match $option {
            Some(value) => value,
            None => return None,
        }
    };
}

/// Returns the Stirling number at k = n − `distance`, or `None` if it exceeds `u64::MAX` or `distance` exceeds 3.
/// k must be at least 2.
#[inline]
pub(super) const fn compute_stirling(kind: StirlingKind, n: u64, distance: u64) -> Option<u64> {
    match distance {
        0 => Some(1),
        1 => compute_binomial(n, 2),
        2 => {
            // Either three items form one block, or four items form two pairs, which they can in 3 ways.
            let triple_count = unwrap_or_return!(compute_binomial(n, 3)) as u128;
            let pairs_count = 3 * unwrap_or_return!(compute_binomial(n, 4)) as u128;
            let value = match kind {
                StirlingKind::First => 2 * triple_count + pairs_count,
                StirlingKind::Second => triple_count + pairs_count,
            };
            if value <= u64::MAX as u128 { Some(value as u64) } else { None }
        }
        3 => {
            let factor = unwrap_or_return!(match kind {
                StirlingKind::First => compute_binomial(n, 2),
                StirlingKind::Second => compute_binomial(n - 2, 2),
            });
            unwrap_or_return!(compute_binomial(n, 4)).checked_mul(factor)
        }
        _ => None,
    }
}

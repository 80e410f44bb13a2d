//! Sums of products of residues, left unreduced. The lookups and the generator share them.
//!
//! rustc limits the calls and loop rounds in a `const`, so what runs for each product is a macro.

/// Runs the body for each index from a start up to an end, which `for` cannot do in a `const fn`.
macro_rules! each {
    ($index:ident in $start:expr, $end:expr => $body:block) => {
        let mut $index = $start;
        let end = $end;
        while $index < end {
            $body
            $index += 1;
        }
    };
}
pub(crate) use each;

/// A sum of up to this many products is unrolled.
const UNROLLED: usize = 12;
/// A longer one goes in blocks, which are vectorised, if the modulus lets a block fit a `u64`.
const BLOCK: usize = 16;
const MAX_BLOCK_MODULUS: u32 = 1 << 30;

/// Anything added to a `u128`, or subtracted from one, goes through this. For AVR, Rust 1.100 inverts
/// the carry when that is a constant, so there it is hidden from the optimiser.
macro_rules! addend {
    ($value:expr) => {
        if cfg!(target_arch = "avr") { core::hint::black_box($value) } else { $value }
    };
}
pub(crate) use addend;

/// The dot product of `a` and the entries of `b` from `start`. Their values are as
/// [`Modulus::new`](super::modulus::Modulus::new) says.
#[inline(always)]
pub(crate) const fn dot(a: &[u32], b: &[u32], start: usize, modulus: u32) -> u128 {
    if a.len() > UNROLLED {
        return long_dot::<false>(a, cut(b, start).1, modulus);
    }
    let b_len = b.len();
    let mut sum = 0;
    each!(i in 0, a.len() => {
        // Always true, but it leaves no panic to link when the optimiser cannot see that.
        if start + i < b_len {
            sum += addend!(a[i] as u64 * b[start + i] as u64) as u128;
        }
    });
    sum
}

/// The coefficient of xᵏ in the product of two polynomials.
#[inline(always)]
pub(crate) const fn product_at(a: &[u32], b: &[u32], k: usize, modulus: u32) -> u128 {
    if a.len() > UNROLLED {
        // Leaves out the coefficients of `b` above xᵏ, and those of `a` too low to reach it.
        let b = cut(b, k + 1).0;
        return long_dot::<true>(cut(a, k + 1 - b.len()).1, b, modulus);
    }
    let b_len = b.len();
    let mut sum = 0;
    // The loop is unrolled only if its bounds do not depend on k.
    each!(i in 0, a.len() => {
        if i <= k && k - i < b_len {
            sum += addend!(a[i] as u64 * b[k - i] as u64) as u128;
        }
    });
    sum
}

/// A dot product as far as the shorter slice goes, with `b` read from its end if `BACKWARDS`.
#[inline(always)]
const fn long_dot<const BACKWARDS: bool>(a: &[u32], b: &[u32], modulus: u32) -> u128 {
    // The next of `b`, from whichever end, and what is left of it.
    macro_rules! next {
        ($values:expr) => {
            match $values {
                [rest @ .., last] if BACKWARDS => Some((last, rest)),
                [first, rest @ ..] => Some((first, rest)),
                [] => None,
            }
        };
    }
    let mut sum = 0;
    let mut done = 0;
    let mut a_blocks = a.as_chunks::<BLOCK>().0;
    let mut b_blocks = if BACKWARDS { b.as_rchunks::<BLOCK>().1 } else { b.as_chunks().0 };
    while modulus <= MAX_BLOCK_MODULUS
        && let ([x, a_rest @ ..], Some((y, b_rest))) = (a_blocks, next!(b_blocks))
    {
        let mut block_sum = 0;
        each!(i in 0, BLOCK => {
            block_sum += x[i] as u64 * y[if BACKWARDS { BLOCK - 1 - i } else { i }] as u64;
        });
        sum += addend!(block_sum) as u128;
        (a_blocks, b_blocks) = (a_rest, b_rest);
        done += BLOCK;
    }
    let mut a = cut(a, done).1;
    let mut b = if BACKWARDS { cut(b, b.len() - done).0 } else { cut(b, done).1 };
    while let ([x, a_rest @ ..], Some((y, b_rest))) = (a, next!(b)) {
        sum += addend!(*x as u64 * *y as u64) as u128;
        (a, b) = (a_rest, b_rest);
    }
    sum
}

/// Splits at `at`, or at the end if that comes first.
#[inline(always)]
const fn cut(values: &[u32], at: usize) -> (&[u32], &[u32]) {
    values.split_at(if at < values.len() { at } else { values.len() })
}

// Here, because no rule is sure to give a whole block of the largest residues.
#[cfg(test)]
mod tests {
    #[test]
    fn the_largest_products_do_not_overflow_a_block() {
        for modulus in [1 << 30, (1 << 30) + 1, u32::MAX] {
            let (a, b) = ([modulus; 40], [modulus - 1; 40]);
            let sum = 40 * u128::from(modulus) * u128::from(modulus - 1);
            assert_eq!(super::dot(&a, &b, 0, modulus), sum);
            assert_eq!(super::product_at(&a, &b, 39, modulus), sum);
        }
    }
}

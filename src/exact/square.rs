//! Squares a polynomial of big integers.

use std::mem::take;
use std::num::NonZero;
use std::panic::resume_unwind;
use std::thread;

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use once_cell::sync::Lazy;

use crate::cost::{INTERPOLATION_PASSES, MIN_INTERPOLATION_BITS, MIN_THREAD_BITS};

/// `available_parallelism` reads cgroup files, so it is cached.
static CORES: Lazy<usize> = Lazy::new(|| thread::available_parallelism().map_or(1, NonZero::get));

pub(super) fn square(polynomial: &[IBig]) -> Vec<IBig> {
    let len = 2 * polynomial.len() - 1;
    let bits = longest_bits(polynomial);
    if bits >= MIN_INTERPOLATION_BITS {
        return interpolate(products(len, bits, |i| {
            value_at(polynomial, point(i, len)).sqr().into()
        }));
    }
    let mut square = Vec::with_capacity(len + 1);
    square.resize(len, IBig::ZERO);
    for (i, a) in polynomial.iter().enumerate() {
        square[2 * i] += a.sqr();
        let twice = a << 1;
        for (j, b) in polynomial[..i].iter().enumerate() {
            square[i + j] += &twice * b;
        }
    }
    square
}

/// About how many operations on limbs [`square`] takes, apart from the large products.
pub(super) fn squaring_steps(len: usize, bits: usize) -> u128 {
    let limbs = bits as u128 / u128::from(u64::BITS) + 1;
    let passes = if bits >= MIN_INTERPOLATION_BITS { INTERPOLATION_PASSES } else { limbs / 2 + 1 };
    (len as u128).pow(2) * limbs * passes
}

/// The `i`th of `len` whole numbers in a row, with 0 in the middle.
fn point(i: usize, len: usize) -> i64 {
    i as i64 - (len / 2) as i64
}

fn value_at(polynomial: &[IBig], x: i64) -> IBig {
    polynomial.iter().rev().fold(IBig::ZERO, |value, coefficient| value * x + coefficient)
}

/// The polynomial that takes `values` at the points, from Newton's forward differences.
fn interpolate(mut values: Vec<IBig>) -> Vec<IBig> {
    // After round k, entry k is the kth difference. Over k!, that is a coefficient of Newton's form.
    let len = values.len();
    let mut factorial = IBig::ONE;
    for k in 1..len {
        for i in (k..len).rev() {
            values[i] = take(&mut values[i]) - &values[i - 1];
        }
        // Exact, since the coefficients are integers. No later difference needs this entry.
        values[k - 1] /= &factorial;
        factorial *= k;
    }
    values[len - 1] /= factorial;

    // From Newton's form to coefficients, by Horner's rule.
    for k in (0..len - 1).rev() {
        for i in k..len - 1 {
            let (lower, higher) = values.split_at_mut(i + 1);
            add_scaled(&mut lower[i], &higher[0], -point(k, len));
        }
    }
    values
}

/// Adds `factor` × `number`. Most factors need no product.
pub(super) fn add_scaled(sum: &mut IBig, number: &IBig, factor: i64) {
    match factor {
        0 => {}
        1 => *sum += number,
        -1 => *sum -= number,
        _ => *sum += number * factor,
    }
}

/// The length of the longest coefficient.
pub(super) fn longest_bits(polynomial: &[IBig]) -> usize {
    polynomial.iter().map(BitTest::bit_len).max().unwrap_or(0)
}

/// `product(i)` for each i below `count`, on all cores if factors of `bits` make that pay.
pub(super) fn products(
    count: usize,
    bits: usize,
    product: impl Fn(usize) -> IBig + Sync,
) -> Vec<IBig> {
    if bits < MIN_THREAD_BITS {
        return (0..count).map(product).collect();
    }
    let share = count.div_ceil(*CORES);
    let run = |first: usize| (first..count.min(first + share)).map(&product).collect::<Vec<_>>();
    thread::scope(|scope| {
        let spawn = |first| (first, thread::Builder::new().spawn_scoped(scope, move || run(first)));
        let helpers: Vec<_> = (share..count).step_by(share).map(spawn).collect();
        let mut products = run(0);
        for (first, helper) in helpers {
            products.extend(match helper {
                Ok(helper) => helper.join().unwrap_or_else(|panic| resume_unwind(panic)),
                // Where a thread cannot start, this one does its share.
                Err(_) => run(first),
            });
        }
        products
    })
}

// Here, because no product panics on any input.
#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    #[test]
    #[should_panic(expected = "only the first time")]
    fn a_panic_in_any_thread_reaches_the_caller() {
        let has_panicked = AtomicBool::new(false);
        super::products(2, super::MIN_THREAD_BITS, |i| {
            assert!(i == 0 || has_panicked.swap(true, Ordering::SeqCst), "only the first time");
            i.into()
        });
    }
}

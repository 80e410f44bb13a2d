//! What is left of a big rank during unranking.
//!
//! Each symbol compares the rank with a count and may subtract it. As in Lehmer's gcd, the comparison is
//! made on the two leading limbs alone, so that it never waits for a long subtraction.
//!
//! The invariant is that the true rank, shifted down by `base` limbs, lies from `leading − error` to
//! `leading`. Subtracting a count's leading limbs ignores a borrow of at most 1 from its lower ones, so
//! each such subtraction adds 1 to `error`. A comparison that `error` could overturn is made on all the
//! limbs, which also gives a fresh `leading`.

use dashu_int::{UBig, Word as Limb};

use super::limbs::{Pending, add_multiple, trim};
use crate::lookup::ranking::Remainder;

const LEADING_LIMBS: usize = 2;

pub(super) struct BigRemainder<'a> {
    leading: u128,
    error: u64,
    /// Once this is 0, `leading` is the whole rank, and `limbs` is no longer kept up.
    base: usize,
    /// The true rank is `limbs`, lowest first, less `pending`.
    limbs: Vec<Limb>,
    pending: Pending<'a>,
}

/// A number shifted down by `base` limbs, or `None` if that leaves more than two.
#[inline(always)]
fn leading_from(limbs: &[Limb], base: usize) -> Option<u128> {
    match limbs.len().saturating_sub(base) {
        2 => Some((limbs[base + 1] as u128) << Limb::BITS | limbs[base] as u128),
        1 => Some(limbs[base] as u128),
        0 => Some(0),
        _ => None,
    }
}

/// For a multiple that is known to be no larger than `limbs`.
#[inline(always)]
fn subtract(limbs: &mut [Limb], ways: u64, count: &[Limb]) {
    add_multiple::<true>(limbs, ways, count);
}

impl<'a> BigRemainder<'a> {
    pub fn new(rank: &UBig) -> Self {
        let limbs = rank.as_words();
        let base = limbs.len().saturating_sub(LEADING_LIMBS);
        let leading = leading_from(limbs, base).unwrap_or(0);
        let limbs = if base > 0 { limbs.to_vec() } else { Vec::new() };
        Self { leading, error: 0, base, limbs, pending: Pending::NONE }
    }

    /// Tries the subtraction on all the limbs, and takes fresh leading ones.
    #[cold]
    fn try_exactly(&mut self, ways: u64, count: &[Limb]) -> bool {
        let limbs = &mut self.limbs;
        self.pending.flush(|ways, count| subtract(limbs, ways, count));
        let mut passed = count.len() <= limbs.len();
        if passed {
            let borrowed = add_multiple::<true>(limbs, ways, count);
            if borrowed {
                // The multiple was the larger, so it goes back.
                add_multiple::<false>(limbs, ways, count);
                passed = false;
            }
        }
        trim(limbs);
        self.base = limbs.len().saturating_sub(LEADING_LIMBS);
        self.leading = leading_from(limbs, self.base).unwrap_or(0);
        self.error = 0;
        passed
    }
}

impl<'a> Remainder<&'a UBig> for BigRemainder<'a> {
    const BRANCHLESS: bool = false;

    #[inline(always)]
    fn try_sub(&mut self, enabled: bool, ways: u32, count: &'a UBig) -> bool {
        let count = count.as_words();
        // The multiple is at least this, and the rank at most `leading`, so a failure here is sure.
        let least = leading_from(count, self.base).and_then(|top| top.checked_mul(ways.into()));
        let rest = match least {
            Some(least) if enabled && least <= self.leading => self.leading - least,
            _ => return false,
        };
        if self.base > 0 && !count.is_empty() {
            self.error += u64::from(ways);
            if rest < self.error.into() {
                return self.try_exactly(ways.into(), count);
            }
            self.pending.push(ways, count, |ways, count| subtract(&mut self.limbs, ways, count));
        }
        self.leading = rest;
        true
    }

    #[inline(always)]
    fn divide(&mut self, count: &'a UBig, most: u8) -> u8 {
        let Some(divisor) = leading_from(count.as_words(), self.base) else { return 0 };
        // Dividing the top 64 bits gives a quotient that is never too small, and seldom too large.
        let shift = ((self.leading >> u64::BITS) as u64).bit_width();
        let top_of_rank = (self.leading >> shift) as u64;
        let top_of_divisor = (divisor >> shift).min(u64::MAX.into()) as u64;
        let estimate = top_of_rank.checked_div(top_of_divisor).unwrap_or(u64::MAX);
        let mut quotient = estimate.min(most.into()) as u8;
        while !self.try_sub(true, quotient.into(), count) && quotient > 0 {
            quotient -= 1;
        }
        quotient
    }
}

//! Reduces sums of products to any `u32` modulus.
//!
//! Small chips divide in software, so here only [`Modulus::new`] divides, and tables call it at
//! compile time.

/// The low bits that Barrett reduction ignores in a sum past 64 bits, which is below 2⁷⁸.
const WIDE_SHIFT: u32 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Modulus {
    pub value: u64,
    /// Just under 2⁶⁴ / `value`, or 2⁸⁰ / `value` if sums are wide.
    pub reciprocal: u64,
    /// Whether a sum of products can pass 2⁶⁴. Where this is a constant `false`, the optimiser
    /// drops the high half of every sum.
    pub wide: bool,
}

impl Modulus {
    /// For a non-zero modulus, and the sums of a recurrence of `order`. In each product one factor
    /// is at most the modulus, and the other is a residue or comes from [`shrink`](Self::shrink).
    #[inline]
    pub const fn new(value: u32, order: usize) -> Self {
        let value = value as u64;
        let wide = (value * value).checked_mul(2 * (order as u64 + 1)).is_none();
        let mut reciprocal = u64::MAX / value;
        if wide {
            // Long division goes on for 16 more bits.
            let rest = u64::MAX % value;
            reciprocal = (reciprocal << WIDE_SHIFT) + (rest << WIDE_SHIFT) / value;
        }
        Self { value, reciprocal, wide }
    }

    /// Barrett's reduction: a product by the reciprocal gives a quotient that is at most 1 too low. So
    /// this is congruent to `sum`, and below twice the modulus.
    #[inline(always)]
    const fn barrett(self, sum: u128) -> u64 {
        let top = if self.wide { (sum >> WIDE_SHIFT) as u64 } else { sum as u64 };
        let quotient = ((top as u128 * self.reciprocal as u128) >> 64) as u64;
        (sum as u64).wrapping_sub(quotient.wrapping_mul(self.value))
    }

    #[inline(always)]
    pub const fn reduce(self, sum: u128) -> u32 {
        let rest = self.barrett(sum);
        let (less, borrowed) = rest.overflowing_sub(self.value);
        (if borrowed { rest } else { less }) as u32
    }

    /// Reduces only as far as the next sum of products needs.
    #[inline(always)]
    pub const fn shrink(self, sum: u128) -> u32 {
        if self.wide { self.reduce(sum) } else { self.barrett(sum) as u32 }
    }

    #[inline]
    pub const fn residue(self, value: u128) -> u32 {
        // Horner's rule on 32-bit digits. The highest 64 bits take one step.
        let mut shift = if value >> u64::BITS == 0 { 0 } else { u64::BITS };
        let mut high = (value >> shift) as u64;
        loop {
            let residue = self.reduce(high as u128);
            if shift == 0 {
                return residue;
            }
            shift -= u32::BITS;
            high = (residue as u64) << u32::BITS | (value >> shift) as u32 as u64;
        }
    }

    #[inline]
    pub const fn negated_residue(self, value: i64) -> u32 {
        let magnitude = self.reduce(value.unsigned_abs() as u128);
        if value <= 0 { magnitude } else { self.reduce((self.value - magnitude as u64) as u128) }
    }
}

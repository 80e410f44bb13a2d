use core::fmt::{self, Debug, Formatter};

use crate::modular::modulus::Modulus;
use crate::modular::products::dot;

/// The values of `COUNTS` from about 2·√(order·`MAX_N`) entries: the type of `COMPACT`.
///
/// A lookup is one dot product, as long as the recurrence's order, and links no division.
/// If xᵏ is Σ pᵢ·xⁱ modulo the recurrence's characteristic polynomial, then a(n + k) is
/// Σ pᵢ·a(n + i). So the table holds the first terms, and a power of x for each jump from them.
///
/// ```
/// use dp_tables::sums123::{COMPACT, COUNTS};
///
/// const LAST: Option<u32> = COMPACT.get(100_000);
/// assert_eq!(LAST, COUNTS.get(100_000));
/// assert_eq!(COMPACT.get(100_001), None);
/// assert!(size_of_val(&COMPACT) < size_of_val(&COUNTS) / 60);
/// ```
pub struct Compact<
    const MAX_N: u64,
    const MODULUS: u32,
    const ORDER: usize,
    const PREFIX: usize,
    const TERMS: usize,
    const POWERS: usize,
> {
    /// The counts before the recurrence holds.
    #[doc(hidden)]
    pub prefix: [u32; PREFIX],
    /// The next `STRIDE + ORDER` counts.
    #[doc(hidden)]
    pub terms: [u32; TERMS],
    /// x to each multiple of `STRIDE`.
    #[doc(hidden)]
    pub powers: [[u32; ORDER]; POWERS],
}

impl<
    const MAX_N: u64,
    const MODULUS: u32,
    const ORDER: usize,
    const PREFIX: usize,
    const TERMS: usize,
    const POWERS: usize,
> Compact<MAX_N, MODULUS, ORDER, PREFIX, TERMS, POWERS>
{
    /// A power of two, so that dividing by it is a shift.
    const STRIDE: u64 = (TERMS - ORDER) as u64;

    /// The count at `n`, or `None` past `MAX_N`.
    #[inline]
    pub const fn get(&self, n: u64) -> Option<u32> {
        // An n in the prefix wraps to a huge index, so one comparison checks both ends.
        let index = n.wrapping_sub(PREFIX as u64);
        if index >= const { (MAX_N + 1).saturating_sub(PREFIX as u64) } {
            return if n < PREFIX as u64 && n <= MAX_N {
                Some(self.prefix[n as usize])
            } else {
                None
            };
        }
        let jump = &self.powers[(index / Self::STRIDE) as usize];
        let start = index % Self::STRIDE;
        let modulus = const { Modulus::new(MODULUS, ORDER) };
        let sum = dot(jump, &self.terms, start as usize, MODULUS);
        // For 64-bit targets the compiler turns `%` into something shorter than `reduce`.
        let short = usize::BITS == 64 && !modulus.wide;
        Some(if short { (sum as u64 % modulus.value) as u32 } else { modulus.reduce(sum) })
    }
}

impl<const N: u64, const M: u32, const O: usize, const P: usize, const T: usize, const J: usize>
    Debug for Compact<N, M, O, P, T, J>
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compact").field("max_n", &N).field("modulus", &M).finish_non_exhaustive()
    }
}

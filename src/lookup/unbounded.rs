use core::fmt::{self, Debug, Formatter};

use crate::modular::modulus::Modulus;
use crate::modular::products::{dot, each};

/// The count at every `u64`, in bounded time: the type of `UNBOUNDED`.
///
/// It makes a jump like [`Compact`](super::Compact)'s for each digit of n after its lowest byte.
/// A digit is a byte too, unless the order is so large that the table would take minutes to make.
///
/// ```
/// use dp_tables::sums123::{COUNTS, MODULUS, UNBOUNDED};
///
/// const FAR: u32 = UNBOUNDED.get(1_000_000_000_000_000_000);
/// assert!(FAR < MODULUS);
/// assert_eq!(Some(UNBOUNDED.get(100_000)), COUNTS.get(100_000));
/// ```
pub struct Unbounded<
    const MODULUS: u32,
    const ORDER: usize,
    const PREFIX: usize,
    const TERMS: usize,
    const ONWARD: usize,
    const RADIX: usize,
    const DIGITS: usize,
> {
    /// The counts before the recurrence holds.
    #[doc(hidden)]
    pub prefix: [u32; PREFIX],
    /// The next `256 + 2·ORDER` counts, for the lowest byte of n.
    #[doc(hidden)]
    pub terms: [u32; TERMS],
    /// x to the powers from `ORDER` up, which give the terms that follow `ORDER` in a row.
    #[doc(hidden)]
    pub onward: [[u32; ORDER]; ONWARD],
    /// For each higher digit of n, x to each value that the digit can stand for.
    #[doc(hidden)]
    pub powers: [[[u32; ORDER]; RADIX]; DIGITS],
}

impl<
    const MODULUS: u32,
    const ORDER: usize,
    const PREFIX: usize,
    const TERMS: usize,
    const ONWARD: usize,
    const RADIX: usize,
    const DIGITS: usize,
> Unbounded<MODULUS, ORDER, PREFIX, TERMS, ONWARD, RADIX, DIGITS>
{
    /// The count at `n`, modulo `MODULUS`.
    pub const fn get(&self, n: u64) -> u32 {
        let Some(index) = n.checked_sub(PREFIX as u64) else { return self.prefix[n as usize] };
        let modulus = const { Modulus::new(MODULUS, ORDER) };

        // A jump reads `2·ORDER − 1` terms in a row to make `ORDER`; the recurrence adds the rest.
        let low = index as u8 as usize;
        let mut high = index >> u8::BITS;
        let mut terms = [[0; ORDER]; 2];
        each!(i in 0, ORDER => {
            terms[0][i] = self.terms[low + i];
            terms[1][i] = self.terms[low + ORDER + i];
        });
        let mut jump = &self.powers[0][(high % RADIX as u64) as usize];
        each!(digit in 1, DIGITS => {
            high /= RADIX as u64;
            if high == 0 {
                break;
            }
            let mut run = [0; ORDER];
            each!(i in 0, ORDER => { run[i] = modulus.shrink(dot(jump, terms.as_flattened(), i, MODULUS)) });
            terms[0] = run;
            each!(i in 1, ORDER => {
                // Terms in one block of `ONWARD` do not wait for each other.
                let ahead = (i - 1) % ONWARD;
                let sum = dot(&self.onward[ahead], terms.as_flattened(), i - 1 - ahead, MODULUS);
                terms[1][i - 1] = modulus.shrink(sum);
            });
            jump = &self.powers[digit][(high % RADIX as u64) as usize];
        });
        modulus.reduce(dot(jump, &terms[0], 0, MODULUS))
    }
}

impl<
    const M: u32,
    const O: usize,
    const P: usize,
    const T: usize,
    const W: usize,
    const R: usize,
    const D: usize,
> Debug for Unbounded<M, O, P, T, W, R, D>
{
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unbounded").field("modulus", &M).field("order", &O).finish_non_exhaustive()
    }
}

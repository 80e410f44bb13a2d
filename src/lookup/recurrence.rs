use core::fmt::{self, Debug, Formatter};
use core::num::NonZeroU32;

use crate::modular::bostan_mori::{self, Buffers, PADDING};
use crate::modular::modulus::Modulus;
use crate::modular::products::each;

/// The counts' linear recurrence, for any n and any modulus: the type of `RECURRENCE`.
///
/// ```
/// use core::num::NonZeroU32;
/// use dp_tables::stairs::RECURRENCE;
///
/// const THOUSAND: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// const LAST_DIGITS: u32 = RECURRENCE.nth_mod(10, THOUSAND);
/// assert_eq!(LAST_DIGITS, 2986 % 1000);
/// ```
pub struct Recurrence<const ORDER: usize, const PREFIX: usize> {
    /// The counts before the recurrence holds.
    #[doc(hidden)]
    pub prefix: [u128; PREFIX],
    /// The counts that it starts from.
    #[doc(hidden)]
    pub terms: [u128; ORDER],
    #[doc(hidden)]
    pub coefficients: [i64; ORDER],
}

impl<const ORDER: usize, const PREFIX: usize> Recurrence<ORDER, PREFIX> {
    /// The count at `n` modulo `modulus`, in O(order² · log n) steps.
    pub const fn nth_mod(&self, n: u64, modulus: NonZeroU32) -> u32 {
        let modulus = Modulus::new(modulus.get(), ORDER);
        let index = match n.checked_sub(PREFIX as u64) {
            None => return modulus.residue(self.prefix[n as usize]),
            Some(_) if ORDER == 0 => return 0,
            Some(index) => index,
        };
        // Stable Rust cannot name an array of `ORDER + 1`, so these are cut from larger ones.
        let mut room_for_q = [[1; ORDER]; 2];
        let mut room_for_padded = [[0; ORDER]; 1 + PADDING];
        let q = room_for_q.as_flattened_mut().split_at_mut(ORDER + 1).0;
        let padded = room_for_padded.as_flattened_mut();
        let terms = &mut [0; ORDER];
        let p = &mut [0; ORDER];
        each!(k in 0, ORDER => {
            q[k + 1] = modulus.negated_residue(self.coefficients[k]);
            terms[k] = modulus.residue(self.terms[k]);
        });
        bostan_mori::term(Buffers { terms, q, p, padded }, index, modulus)
    }
}

impl<const ORDER: usize, const PREFIX: usize> Debug for Recurrence<ORDER, PREFIX> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recurrence").field("order", &ORDER).finish_non_exhaustive()
    }
}

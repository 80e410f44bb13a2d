//! One far term of a recurrence to a modulus, by Bostan and Mori's method (2021).
//!
//! The terms are the power series of a fraction P(x) / Q(x), where Q holds the recurrence. Multiply
//! both by Q(−x), and the denominator has only even powers. So an even term of the series comes from
//! the numerator's even powers alone, and an odd term from its odd ones. Keeping just those, and
//! writing x for x², gives a fraction of the same size in which the wanted term has half the index.
//!
//! For the Fibonacci numbers, x / (1 − x − x²) becomes (x + x² − x³) / (1 − 3x² + x⁴). The even terms
//! are then x / (1 − 3x + x²), which is 0, 1, 3, 8, and the odd ones (1 − x) / (1 − 3x + x²).

use super::modulus::Modulus;
use super::products::{addend, each, product_at};

/// How much longer than the order [`Buffers::padded`] must be.
pub(crate) const PADDING: usize = 3;

/// What the method works in, for a recurrence of some order above 0. They are separate arrays so
/// that the optimiser can keep most in registers.
pub(crate) struct Buffers<'a> {
    /// The `order` terms that the recurrence starts from.
    pub terms: &'a mut [u32],
    /// Its denominator: 1, and then its negated coefficients.
    pub q: &'a mut [u32],
    /// `order` zeros.
    pub p: &'a mut [u32],
    /// At least `order + PADDING` zeros.
    pub padded: &'a mut [u32],
}

/// The term at `index`.
#[inline(always)]
pub(crate) const fn term(buffers: Buffers<'_>, index: u64, modulus: Modulus) -> u32 {
    // A copy of the loop for each width, so that small moduli pay nothing for carries. A 16-bit
    // chip has flash for only one.
    if usize::BITS == 16 {
        halve(buffers, index, modulus)
    } else if modulus.wide {
        halve(buffers, index, Modulus { wide: true, ..modulus })
    } else {
        halve(buffers, index, Modulus { wide: false, ..modulus })
    }
}

#[inline(always)]
const fn halve(buffers: Buffers<'_>, mut index: u64, modulus: Modulus) -> u32 {
    let Buffers { terms, q, p, padded } = buffers;
    let order = p.len();
    let m = modulus.value as u32;
    // P is the series times Q, and has no power from the order up.
    each!(k in 0, order => { p[k] = modulus.shrink(product_at(terms, q, k, m)) });

    let old_p = terms;
    while index >= order as u64 {
        // `padded` is x·Q(−x), with zeros after it.
        each!(k in 0, order + 1 => {
            padded[k + 1] = if k % 2 == 0 { q[k] } else { m - q[k] };
        });
        let mirrored_q = part(padded, 1, order + 1);
        each!(k in 1, order + 1 => {
            // The products that make x^2k in Q(x)·Q(−x) come in equal pairs, around a middle one.
            // They read Q only from k up, so it can change in place.
            let pairs = 2 * product_at(q, part(mirrored_q, 0, k), 2 * k, m);
            let middle = addend!(q[k] as u64 * mirrored_q[k] as u64);
            q[k] = modulus.reduce(pairs + middle as u128);
        });

        // The odd powers of P(x)·Q(−x) are wanted for an odd index. For an even one, its even powers
        // are the odd ones of x times it. Choosing by an offset avoids a mispredicted branch.
        let factor = part(padded, (index % 2) as usize, order + 2);
        each!(k in 0, order => { old_p[k] = p[k] });
        each!(k in 0, order => { p[k] = modulus.shrink(product_at(old_p, factor, 2 * k + 1, m)) });
        index /= 2;
    }

    // The index is now among the first terms, which long division of P by Q gives sooner.
    let negated_terms = old_p;
    let mut wanted = 0;
    each!(k in 0, order => {
        let from_earlier = product_at(part(negated_terms, 0, k), q, k, m);
        let term = modulus.reduce(from_earlier + addend!(p[k]) as u128);
        negated_terms[k] = m - term;
        if k as u64 == index {
            wanted = term;
        }
    });
    wanted
}

/// `&values[start..][..len]`, which a `const fn` cannot say.
#[inline(always)]
const fn part(values: &[u32], start: usize, len: usize) -> &[u32] {
    values.split_at(start).1.split_at(len).0
}

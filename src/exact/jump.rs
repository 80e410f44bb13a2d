//! One far term of a recurrence, from a power of x modulo its characteristic polynomial.
//!
//! If xᵏ is Σ pᵢ·xⁱ modulo that polynomial, then a(n + k) is Σ pᵢ·a(n + i). The power comes from
//! squaring, once for each bit of k. Each squaring doubles the lengths of the pᵢ, so the last few are
//! nearly all the work, and the first few show for next to nothing how long the answer will be.

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::limbs::Big;
use super::square::{add_scaled, longest_bits, products, square, squaring_steps};
use crate::automaton::Automaton;
use crate::cost::{
    ANSWER_COPIES_PER_COEFFICIENT, MULTIPLICATION_STEPS_PER_BIT, SCRATCH_ANSWER_COPIES,
};
use crate::error::Error;
use crate::graph::by_rows::ByRows;
use crate::limit::{Limit, Refusal, get_memory_budget};
use crate::recurrence::linear::LinearRecurrence;

/// Growth is measured once a squaring adds this many bits, and [`NOISE_BITS`] a few times over.
const MEASURED_BITS: usize = 1 << 12;
/// For each coefficient, how far one measure of growth may be from another.
const NOISE_BITS: usize = 2;
/// log₂ 10, in hundred-thousandths.
const BITS_PER_DIGIT: u128 = 332_193;

/// A count that is part of the way to being worked out, and is known to be within the limits.
pub(super) struct Jump<'a> {
    recurrence: &'a LinearRecurrence,
    n: u64,
    /// Two jumps by this reach n, or the term before it, from the end of the prefix. The second takes
    /// `order` large products, where one more squaring would take `order`².
    half: u64,
    /// x to the power `half >> bits_left`.
    power: Vec<IBig>,
    bits_left: u32,
}

impl<'a> Jump<'a> {
    /// Squares until the growth shows whether the count at `n` is within the limits.
    pub fn start(recurrence: &'a LinearRecurrence, n: u64) -> Result<Self, Error> {
        let order = recurrence.coefficients().len();
        let index = n.saturating_sub(prefix_len(recurrence) as u64);
        let half = if order == 0 || n < recurrence.span as u64 { 0 } else { index / 2 };
        let bits_left = half.bit_width();
        let mut jump = Self { recurrence, n, half, power: vec![IBig::ONE], bits_left };
        while jump.bits_left > 0 {
            let before = longest_bits(&jump.power);
            jump.take_bit();
            let gained = longest_bits(&jump.power).saturating_sub(before);

            // Even a count that grows only like a polynomial gains as much at each squaring to come.
            let squarings = jump.bits_left as usize;
            let mean_bits = before + gained * (1 + squarings / 2);
            Limit::Work.check(squaring_steps(order, mean_bits) * squarings as u128)?;
            if gained > MEASURED_BITS + 4 * NOISE_BITS * order {
                let exponent_gained = (half >> jump.bits_left).div_ceil(2);
                check_growth(gained, exponent_gained, order, index)?;
                break;
            }
        }
        Ok(jump)
    }

    pub fn finish(mut self, automaton: &Automaton) -> UBig {
        let recurrence = self.recurrence;
        let is_first_term = self.n < recurrence.span as u64;
        if recurrence.coefficients().is_empty() && !is_first_term {
            return UBig::ZERO;
        }
        let mut terms = first_terms(automaton, recurrence);
        if is_first_term {
            return terms.swap_remove(self.n as usize).unsigned_abs();
        }
        while self.bits_left > 0 {
            self.take_bit();
        }

        // The first jump gives `order` terms in a row, and so starts from twice as many.
        for _ in recurrence.coefficients() {
            let mut next = IBig::ZERO;
            for (term, &coefficient) in terms.iter().rev().zip(recurrence.coefficients()) {
                add_scaled(&mut next, term, coefficient);
            }
            terms.push(next);
        }
        let terms = &terms[(self.n - 2 * self.half) as usize..];
        let power = &self.power;
        let halfway =
            |i: usize| power.iter().zip(&terms[i..]).map(|(p, term)| p * term).sum::<IBig>();
        let parts = products(power.len(), longest_bits(power), |i| &power[i] * halfway(i));
        parts.into_iter().sum::<IBig>().unsigned_abs()
    }

    /// Squares the power, and multiplies it by x if the next bit of the exponent is set.
    fn take_bit(&mut self) {
        self.bits_left -= 1;
        self.power = square(&self.power);
        if self.half >> self.bits_left & 1 == 1 {
            self.power.insert(0, IBig::ZERO);
        }
        // The recurrence rewrites each power from the order up in terms of those below it.
        let coefficients = self.recurrence.coefficients();
        while self.power.len() > coefficients.len()
            && let Some(top) = self.power.pop()
        {
            for (lower, &coefficient) in self.power.iter_mut().rev().zip(coefficients) {
                add_scaled(lower, &top, coefficient);
            }
        }
    }
}

/// How many terms come before those that the recurrence starts from.
fn prefix_len(recurrence: &LinearRecurrence) -> usize {
    recurrence.span - recurrence.coefficients().len()
}

fn first_terms(automaton: &Automaton, recurrence: &LinearRecurrence) -> Vec<IBig> {
    if recurrence.has_first_terms() {
        return recurrence.first_terms().iter().map(|&term| term.into()).collect();
    }
    let dp = ByRows::backward(&automaton.merged().graph, Big, recurrence.span as u64);
    dp.into_counts(0, recurrence.span).into_iter().map(IBig::from).collect()
}

/// Refuses if x to `index` would be too large, given that its coefficients gained `bits_gained` while
/// its exponent gained `exponent_gained`.
fn check_growth(
    bits_gained: usize,
    exponent_gained: u64,
    order: usize,
    index: u64,
) -> Result<(), Refusal> {
    // Each coefficient takes a large product, and interpolation a pass for each of the others.
    let steps_per_bit = order as u128 * (MULTIPLICATION_STEPS_PER_BIT + order as u128 / 8);
    let bits_by_work = Limit::Work.amount() / steps_per_bit;
    let bits_by_digits = Limit::Digits.amount() * BITS_PER_DIGIT / 100_000;
    let answer_copy_count = SCRATCH_ANSWER_COPIES + ANSWER_COPIES_PER_COEFFICIENT * order as u128;
    let bits_by_memory = get_memory_budget() * u128::from(u8::BITS) / answer_copy_count;
    let max_bits = bits_by_digits.min(bits_by_work).min(bits_by_memory);
    let limit = match max_bits {
        bits if bits == bits_by_digits => Limit::Digits,
        bits if bits == bits_by_work => Limit::Work,
        _ => Limit::Memory,
    };

    let largest_index = |gained: usize| max_bits * u128::from(exponent_gained) / gained as u128;
    if u128::from(index) <= largest_index(bits_gained) {
        return Ok(());
    }
    // Another n measures a slightly different rate, so the advice leaves a margin of 2%.
    let with_margin = bits_gained + NOISE_BITS * order + bits_gained / 50;
    Err(Refusal { limit, largest_n: Some(largest_index(with_margin) as u64) })
}

//! Finds and proves the count's recurrence in integers, with no big integers.
//!
//! The Chinese remainder theorem lifts it from three primes. That is only a guess, since its true
//! coefficients could be larger. So its residuals are then shown to be 0 to many coprime moduli. Once
//! their product is larger than any residual could be, the residuals are 0 in integers too.

use std::sync::Arc;

use super::Failure;
use super::annihilator::state_missed;
use super::berlekamp_massey::{extended_gcd, residual};
use super::linear::LinearRecurrence;
use super::proof::{bound, search};
use crate::graph::Graph;
use crate::graph::arithmetic::{Checked, Magnitudes, Residues};
use crate::graph::by_rows::ByRows;
use crate::limit::Limit;

/// Their product is past 2⁹⁵, and no rule is likely to hold a multiple of one.
const PRIMES: [u32; 3] = [4_294_966_177, 4_294_966_163, 4_294_966_153];
/// What a residual may have beyond [`largest_bits`]: the bit that it may miss, 63 for a coefficient,
/// and 16 for a sum of fewer than 2¹⁶ such products.
const RESIDUAL_BITS: u64 = 80;
/// A proof's moduli count down from `u32::MAX`, and stay above 2³¹.
const BITS_PER_MODULUS: u64 = 31;

/// A monic polynomial whose coefficients, once negated, fit an `i64`.
type Polynomial = Vec<i128>;

/// The count's shortest recurrence, if it spans at most `max_terms`.
pub(crate) fn search_integers(
    graph: &Arc<Graph>,
    max_terms: usize,
) -> Result<LinearRecurrence, Failure> {
    let mut polynomials = Vec::new();
    let mut annihilators = Vec::new();
    for prime in PRIMES {
        let found = search(graph, prime, max_terms)?;
        polynomials.push(found.polynomial());
        annihilators.push(found.annihilator.unwrap_or_default());
    }
    let polynomial = lift(&polynomials).ok_or(Failure::Width)?;
    let annihilator = lift(&annihilators);
    match holds(graph, &polynomial, annihilator.as_deref()) {
        Ok(true) => Ok(with_first_terms(graph, &polynomial)),
        Ok(false) => Err(Failure::Width),
        Err(_) => Err(Failure::Cost),
    }
}

fn with_first_terms(graph: &Graph, polynomial: &[i128]) -> LinearRecurrence {
    let span = polynomial.len() - 1;
    let mut coefficients = Vec::new();
    for &coefficient in polynomial[factors_of_x(polynomial)..span].iter().rev() {
        coefficients.push(-coefficient as i64);
    }
    let mut first_terms = Vec::new();
    let mut dp = ByRows::backward(graph, Checked, span as u64);
    while first_terms.len() < span
        && let Some(count) = dp.count(0).get()
    {
        first_terms.push(count);
        dp.step();
    }
    LinearRecurrence { coefficients, first_terms, span }
}

/// Each only says that the recurrence starts a term later.
fn factors_of_x(polynomial: &[i128]) -> usize {
    let mut factors = 0;
    while polynomial[factors] == 0 {
        factors += 1;
    }
    factors
}

/// Whether the recurrence, and the annihilator that bounds its proof, hold in integers.
fn holds(graph: &Graph, polynomial: &[i128], annihilator: Option<&[i128]>) -> Result<bool, Limit> {
    debug_assert!(polynomial.len() < 1 << 16, "`RESIDUAL_BITS` bounds the sum of products");
    let residuals = bound(graph, annihilator.map(|annihilator| annihilator.len() - 1));
    Limit::Window.check(residuals)?;
    let rows = polynomial.len() + residuals as usize;
    graph.fits_backward(rows as u64)?;

    // Each modulus takes a run of the DP, and a sum of products for each residual.
    let skipped = factors_of_x(polynomial);
    let products = residuals * (polynomial.len() - skipped) as u128;
    let steps_per_modulus = graph.backward_steps(rows as u64) + products;
    let moduli_for = |bits: u64| (bits + RESIDUAL_BITS).div_ceil(BITS_PER_MODULUS);
    let most_moduli = Limit::Steps.amount() / steps_per_modulus;
    let bits = largest_bits(graph, rows, &|bits| moduli_for(bits) as u128 <= most_moduli);
    let moduli = moduli_for(bits.ok_or(Limit::Steps)?);

    let mut residues = Residues::modulo(u32::MAX);
    for _ in 0..moduli {
        debug_assert!(residues.modulus >> BITS_PER_MODULUS > 0);
        let reduced = to_residues(&polynomial[skipped..], residues);
        let counts = ByRows::backward(graph, residues, rows as u64).into_counts(0, rows);
        for k in skipped..skipped + residuals as usize {
            if residual(&reduced, &counts, k, residues) != 0 {
                return Ok(false);
            }
        }
        if let Some(annihilator) = annihilator
            && state_missed(graph, residues, &to_residues(annihilator, residues)).is_some()
        {
            return Ok(false);
        }
        residues = Residues::modulo(next_coprime(residues.modulus));
    }
    Ok(true)
}

fn to_residues(polynomial: &[i128], residues: Residues) -> Vec<u32> {
    let mut reduced = Vec::new();
    for coefficient in polynomial {
        reduced.push(coefficient.rem_euclid(residues.modulus.into()) as u32);
    }
    reduced
}

/// The most bits in any state's count in the first `rows`, or one less. `None` as soon as that is
/// more than `is_affordable` allows.
fn largest_bits(graph: &Graph, rows: usize, is_affordable: &dyn Fn(u64) -> bool) -> Option<u64> {
    let mut dp = ByRows::backward(graph, Magnitudes, rows as u64);
    let mut bits = 0;
    for _ in 0..rows {
        for state in 0..graph.states() {
            bits = bits.max(dp.count(state).bits());
        }
        if !is_affordable(bits) {
            return None;
        }
        dp.step();
    }
    Some(bits)
}

/// The next modulus down that is coprime to each before it, from `u32::MAX`. A factor that two
/// numbers share divides their difference, so trial division need go no further than that.
fn next_coprime(mut modulus: u32) -> u32 {
    loop {
        modulus -= 1;
        let last_divisor = (u32::MAX - modulus).min(modulus.isqrt());
        let mut divisor = 2;
        while divisor <= last_divisor && !modulus.is_multiple_of(divisor) {
            divisor += 1;
        }
        if divisor > last_divisor {
            return modulus;
        }
    }
}

/// The polynomial with the smallest coefficients that is each of these modulo its prime.
fn lift(polynomials: &[Vec<u32>]) -> Option<Polynomial> {
    let len = polynomials[0].len();
    let mut lifted = vec![0i128; len];
    let mut product = 1i128;
    for (index, polynomial) in polynomials.iter().enumerate() {
        if polynomial.len() != len || len == 0 {
            return None;
        }
        // Garner's algorithm: add the multiple of the earlier primes that suits this one.
        let residues = Residues::modulo(PRIMES[index]);
        let prime = PRIMES[index] as i128;
        let inverse = extended_gcd((product % prime) as u32, residues.modulus, residues).a_factor;
        for power in 0..len {
            let gap = polynomial[power] as i128 - lifted[power];
            lifted[power] += product * (gap * inverse as i128).rem_euclid(prime);
        }
        product *= prime;
    }
    for coefficient in &mut lifted {
        if *coefficient > product / 2 {
            *coefficient -= product;
        }
        i64::try_from(-*coefficient).ok()?;
    }
    Some(lifted)
}

// Here, because no guess is this close to right by chance.
#[cfg(test)]
mod tests {
    use std::iter::successors;

    use dashu_int::UBig;
    use dashu_int::ops::Gcd;

    use super::{holds, next_coprime};
    use crate::graph::{Edge, Graph};

    fn moduli() -> impl Iterator<Item = u64> {
        successors(Some(u32::MAX), |&last| Some(next_coprime(last))).map(u64::from)
    }

    /// a(n) = `coefficient`·a(n − 1), from n = `span` on.
    fn geometric(coefficient: i128, span: usize) -> Vec<i128> {
        [vec![0; span - 1], vec![-coefficient, 1]].concat()
    }

    #[test]
    fn the_moduli_are_coprime() {
        moduli().take(500).fold(UBig::ONE, |product, modulus| {
            assert_eq!((&product).gcd(UBig::from(modulus)), UBig::ONE, "{modulus}");
            product * modulus
        });
    }

    #[test]
    fn a_residual_is_found_however_many_moduli_divide_it() {
        // The counts are 1 and then a product of the first moduli.
        let mut edges = vec![Edge { target: 1, size: 1, ways: 1 }];
        edges.extend((2..42).zip(moduli()).map(|(target, ways)| Edge { target, size: 0, ways }));
        let starts = Vec::from_iter((0..=41).chain([41]));
        let graph = Graph::new(starts, edges, (0..42).map(|state| state % 41 == 0).collect());
        assert_eq!(holds(&graph, &geometric(0, 1), None), Ok(false));
        assert_eq!(holds(&graph, &geometric(0, 2), None), Ok(true));
    }

    #[test]
    fn a_residual_is_found_as_late_as_the_largest_size() {
        // Every count is 1, but for a 2 at n = 10.
        let edges = [(1, 1), (2, 10), (1, 1)].map(|(target, size)| Edge { target, size, ways: 1 });
        let graph = Graph::new(vec![0, 2, 3, 3], edges.into(), vec![true; 3]);
        let annihilator = geometric(1, 3);
        assert_eq!(holds(&graph, &geometric(1, 1), Some(&annihilator)), Ok(false));
        assert_eq!(holds(&graph, &geometric(1, 12), Some(&annihilator)), Ok(true));
    }

    #[test]
    fn a_residual_may_be_larger_than_any_count() {
        // Every count is 1.
        let graph = Graph::new(vec![0, 1], vec![Edge { target: 0, size: 1, ways: 1 }], vec![true]);
        let right = &*geometric(1, 1);
        let wrong = &*geometric(1 + i128::from(u32::MAX), 1);
        for (polynomial, annihilator, verdict) in [
            (right, None, true),
            (right, Some(right), true),
            (wrong, None, false),
            (right, Some(wrong), false),
        ] {
            assert_eq!(holds(&graph, polynomial, annihilator), Ok(verdict));
        }
    }
}

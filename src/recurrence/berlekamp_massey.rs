//! The shortest recurrence that some terms obey, to any modulus.
//!
//! The search keeps a monic polynomial whose residuals are 0 before some k. If the one at k is not,
//! it subtracts a multiple of an earlier, shorter polynomial that also first failed at k: a *pivot*.
//! That cancels this residual and disturbs none before it. Where no pivot will do, no polynomial of
//! this degree can get past k. This one then becomes a pivot, and the degree goes up by one.
//!
//! To a prime modulus any pivot will do, since one can divide by its residual, and that is the method
//! of Berlekamp and Massey. To a modulus of 12, a pivot whose residual is 4 cancels only 4 and 8. So
//! when another fails there with 6, the two are combined into a better pivot, whose residual is their
//! gcd of 2. The pivots are then the Howell form of the terms' Hankel matrix.

use crate::graph::arithmetic::{Arithmetic, Residues};
use crate::modular::products::dot;

/// Of the polynomials so far whose residuals are 0 before some k, the one that cancels the most at k.
#[derive(Clone)]
struct Pivot {
    polynomial: Vec<u32>,
    /// Its residual at k. That divides the modulus, and is the modulus itself while there is no pivot.
    residual: u32,
}

struct Search<'a> {
    terms: &'a [u32],
    residues: Residues,
    /// One for each k.
    pivots: Vec<Pivot>,
    /// Some polynomials that are not monic have no residual at any k. This is the gcd of their
    /// leading coefficients and the modulus.
    leading_gcd: u32,
}

/// The monic polynomial of least degree with no residual, unless that passes `max_degree`.
pub(super) fn shortest(terms: &[u32], residues: Residues, max_degree: usize) -> Option<Vec<u32>> {
    let modulus = residues.modulus;
    let pivots = vec![Pivot { polynomial: Vec::new(), residual: modulus }; terms.len()];
    let mut search = Search { terms, residues, pivots, leading_gcd: modulus };
    let mut current = vec![1];
    let mut k = 0;
    while k + current.len() <= terms.len() {
        let found = residual(&current, terms, k, residues);
        let pivot = &search.pivots[k];
        if found == 0 {
            k += 1;
        } else if found.is_multiple_of(pivot.residual) {
            let negated_quotient = modulus - found / pivot.residual;
            current = combine((1, &current), (negated_quotient, &pivot.polynomial), residues);
            k += 1;
        } else if current.len() > max_degree {
            return None;
        } else {
            search.add_pivot(current.clone(), k);
            // Multiplying by x moves each residual one place back.
            current.insert(0, 0);
            k = k.saturating_sub(1);
        }
    }
    debug_assert!(current[current.len() - 1] == 1, "the polynomial is monic");
    Some(current)
}

impl Search<'_> {
    /// Takes in `carry`, whose residuals are 0 before k.
    ///
    /// The invariant is that any combination of the polynomials taken in, if its residuals are 0 before
    /// some k, has a residual there that the pivot at k can cancel. So two things come of `carry` and
    /// the pivot: a better pivot, and a combination with no residual at k, which is carried on.
    fn add_pivot(&mut self, mut carry: Vec<u32>, mut k: usize) {
        let residues = self.residues;
        let degree = carry.len() - 1;
        // Once a polynomial with no residuals can cancel the carry's leading coefficient, what is
        // left has a lower degree and the same residuals. The pivots already cover all of those.
        while !carry[degree].is_multiple_of(self.leading_gcd) {
            if k + degree == self.terms.len() {
                self.leading_gcd = extended_gcd(self.leading_gcd, carry[degree], residues).gcd;
                return;
            }
            let found = residual(&carry, self.terms, k, residues);
            if found != 0 {
                let pivot = &mut self.pivots[k];
                let Bezout { gcd, a_factor, b_factor } =
                    extended_gcd(pivot.residual, found, residues);
                let better = combine((b_factor, &carry), (a_factor, &pivot.polynomial), residues);
                // Each is scaled to the lcm of the two residuals, and one is subtracted.
                let negated_scale = residues.modulus - found / gcd;
                carry = combine(
                    (pivot.residual / gcd, &carry),
                    (negated_scale, &pivot.polynomial),
                    residues,
                );
                debug_assert!(residues.modulus.is_multiple_of(gcd));
                *pivot = Pivot { polynomial: better, residual: gcd };
            }
            k += 1;
        }
    }
}

pub(super) fn residual(polynomial: &[u32], terms: &[u32], k: usize, residues: Residues) -> u32 {
    residues.reduce(dot(polynomial, terms, k, residues.modulus))
}

/// The sum of two multiples of polynomials. The second polynomial is no longer than the first.
fn combine(
    (a_factor, a): (u32, &[u32]),
    (b_factor, b): (u32, &[u32]),
    residues: Residues,
) -> Vec<u32> {
    debug_assert!(b.len() <= a.len());
    let mut sum = if a_factor == 1 { a.to_vec() } else { vec![0; a.len()] };
    if a_factor != 1 {
        residues.add_slice(&mut sum, residues.ways(a_factor.into()), a);
    }
    residues.add_slice(&mut sum[..b.len()], residues.ways(b_factor.into()), b);
    sum
}

/// The gcd of a and b, which is `a_factor`·a + `b_factor`·b to the modulus.
pub(super) struct Bezout {
    pub gcd: u32,
    pub a_factor: u32,
    pub b_factor: u32,
}

/// Euclid's algorithm, on numbers that each remember what multiples of a and b they are made of.
pub(super) fn extended_gcd(a: u32, b: u32, residues: Residues) -> Bezout {
    let mut larger = [a as i64, 1, 0];
    let mut smaller = [b as i64, 0, 1];
    while smaller[0] != 0 {
        let quotient = larger[0] / smaller[0];
        for part in 0..3 {
            larger[part] -= quotient * smaller[part];
        }
        std::mem::swap(&mut larger, &mut smaller);
    }
    let residue = |value: i64| value.rem_euclid(residues.modulus.into()) as u32;
    Bezout { gcd: larger[0] as u32, a_factor: residue(larger[1]), b_factor: residue(larger[2]) }
}

#[cfg(test)]
mod tests {
    use super::{Residues, shortest};

    fn holds(polynomial: &[u32], terms: &[u32], modulus: u32) -> bool {
        let sum = |run: &[u32]| run.iter().zip(polynomial).map(|(a, p)| a * p).sum::<u32>();
        terms.windows(polynomial.len()).all(|run| sum(run) % modulus == 0)
    }

    #[test]
    fn matches_exhaustive_search_on_small_rings() {
        let (mut rng, mut searched) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..4_000 {
            let modulus = rng.choice([1u32, 2, 3, 4, 6, 8, 9, 12, 16]).unwrap();
            // Zero divisors are the hard case, so some sequences are rich in them.
            let scales = [1, rng.u32(1..=4), rng.u32(1..=4)];
            let len = rng.usize(..=if modulus < 7 { 10 } else { 8 });
            let mut term = |_| rng.u32(..modulus) * rng.choice(scales).unwrap() % modulus;
            let terms = Vec::from_iter((0..len).map(&mut term));

            let found = shortest(&terms, Residues::modulo(modulus), len).unwrap();
            assert!(found.last() == Some(&1) && holds(&found, &terms, modulus), "{terms:?}");
            // Padding keeps a recurrence true, so it is enough to rule out one degree less.
            let Some(degree) = (found.len() as u32).checked_sub(2) else { continue };
            assert_eq!(shortest(&terms, Residues::modulo(modulus), degree as usize), None);
            let candidates = modulus.saturating_pow(degree);
            if candidates > 5_000 {
                continue;
            }
            searched += 1;
            for code in 0..candidates {
                let lower = (0..degree).map(|i| code / modulus.pow(i) % modulus);
                let shorter = Vec::from_iter(lower.chain([1]));
                assert!(!holds(&shorter, &terms, modulus), "{terms:?} modulo {modulus}");
            }
        }
        assert!(searched > 2_500, "{searched}");
    }
}

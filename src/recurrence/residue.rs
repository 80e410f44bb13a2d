//! A recurrence to one modulus: its terms, and powers of x modulo its characteristic polynomial.
//!
//! If xᵏ is Σ pᵢ·xⁱ modulo that polynomial, then a(n + k) is Σ pᵢ·a(n + i). So a power is a jump.

use crate::graph::arithmetic::Residues;
use crate::modular::products::{dot, product_at};

pub(crate) struct ResidueRecurrence {
    pub residues: Residues,
    /// The counts before the recurrence holds.
    pub prefix: Vec<u32>,
    /// The counts that it starts from: as many as its order.
    pub first_terms: Vec<u32>,
    /// x to the power of the order, reduced. These are the recurrence's coefficients, oldest first.
    pub x_to_order: Vec<u32>,
    /// What bounded its proof, unless the theorem of Cayley and Hamilton did.
    pub(super) annihilator: Option<Vec<u32>>,
}

impl ResidueRecurrence {
    /// From a monic polynomial, and at least as many counts as its degree.
    pub(super) fn new(
        residues: Residues,
        polynomial: &[u32],
        counts: &[u32],
        annihilator: Option<Vec<u32>>,
    ) -> Self {
        let degree = polynomial.len() - 1;
        debug_assert!(polynomial[degree] == 1 && counts.len() >= degree);
        // Each factor of x only says that the recurrence starts a term later.
        let mut prefix_len = 0;
        while prefix_len < degree && polynomial[prefix_len] == 0 {
            prefix_len += 1;
        }
        Self {
            residues,
            prefix: counts[..prefix_len].into(),
            first_terms: counts[prefix_len..degree].into(),
            x_to_order: negated(&polynomial[prefix_len..degree], residues),
            annihilator,
        }
    }

    pub fn order(&self) -> usize {
        self.x_to_order.len()
    }

    /// The polynomial that it was made from.
    pub(super) fn polynomial(&self) -> Vec<u32> {
        let mut polynomial = vec![0; self.prefix.len()];
        polynomial.extend_from_slice(&negated(&self.x_to_order, self.residues));
        polynomial.push(1);
        polynomial
    }

    /// The first `len` counts after the prefix.
    pub fn terms(&self, len: usize) -> Vec<u32> {
        let mut terms = self.first_terms.clone();
        for oldest in 0..len - self.order() {
            let sum = dot(&self.x_to_order, &terms, oldest, self.residues.modulus);
            terms.push(self.residues.reduce(sum));
        }
        terms
    }

    /// `start` times each of the first `count` powers of `base`, end to end, and then times the next.
    pub fn powers(&self, start: &[u32], base: &[u32], count: usize) -> (Vec<u32>, Vec<u32>) {
        let mut powers = Vec::new();
        let mut power = self.product(start, &[1]);
        for _ in 0..count {
            powers.extend_from_slice(&power);
            power = self.product(&power, base);
        }
        (powers, power)
    }

    /// x to the power 2^`squarings`.
    pub fn x_to_power_of_two(&self, squarings: u32) -> Vec<u32> {
        let mut power = vec![0, 1];
        for _ in 0..squarings {
            power = self.product(&power, &power);
        }
        power
    }

    /// a·b, modulo the characteristic polynomial.
    fn product(&self, a: &[u32], b: &[u32]) -> Vec<u32> {
        // Long division, from the top down. From the order up, entry k ends as the quotient's
        // coefficient of x^(k − order). Below the order it ends as the remainder's of xᵏ.
        let order = self.order();
        let modulus = self.residues.modulus;
        let mut result = vec![0; order.max(a.len() + b.len())];
        for k in (0..result.len()).rev() {
            let quotient = &result[order..];
            let sum =
                product_at(a, b, k, modulus) + product_at(&self.x_to_order, quotient, k, modulus);
            result[k] = self.residues.reduce(sum);
        }
        result.truncate(order);
        result
    }
}

pub(crate) fn negated(values: &[u32], residues: Residues) -> Vec<u32> {
    let mut negated = Vec::new();
    for &value in values {
        negated.push((residues.modulus - value) % residues.modulus);
    }
    negated
}

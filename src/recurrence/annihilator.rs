//! An *annihilator* is a recurrence that every state's count obeys. Unlike one for the start's count
//! alone, it can be proved by looking at a single window of the DP.
//!
//! The DP is linear, so the states' residuals obey it just as their counts do. If they are 0 in every
//! cell of one window, they therefore stay 0 for ever.
//!
//! It is found by Wiedemann's method (1986): guess from a random blend of the states. Where the guess
//! misses a state, multiply it by the recurrence of that state's residuals.

use super::berlekamp_massey::{residual, shortest};
use crate::graph::Graph;
use crate::graph::arithmetic::{Arithmetic, Residues};
use crate::graph::by_rows::ByRows;
use crate::modular::products::product_at;

/// A guess is worth trying to prove once it has predicted this many terms.
pub(super) const CONFIRMATIONS: usize = 4;
/// How often an annihilator may be extended for a state that it missed.
const MAX_EXTENSIONS: usize = 16;

/// A pseudo-random combination of the row's counts. Its recurrence usually suits them all.
pub(super) fn blend(graph: &Graph, dp: &ByRows<Residues>, residues: Residues) -> u32 {
    let mut sum = 0;
    let mut random = 1u64;
    for state in 0..graph.states() {
        // A linear congruential generator, with the multiplier of Knuth's MMIX.
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        sum += ((random >> 32) * *dp.count(state) as u64) as u128;
    }
    residues.reduce(sum)
}

/// An annihilator that gives a bound of at most `max_bound`. `blends` has one for each row.
pub(super) fn annihilator(
    graph: &Graph,
    residues: Residues,
    blends: &[u32],
    max_bound: usize,
) -> Option<Vec<u32>> {
    let max_degree = (max_bound as u64).checked_sub(graph.largest_size())? as usize;
    let mut polynomial = vec![1];
    let mut terms = blends.to_vec();
    for extension in 0..MAX_EXTENSIONS {
        let degree = polynomial.len() - 1;
        let mut residuals = Vec::new();
        for k in 0..terms.len() - degree {
            residuals.push(residual(&polynomial, &terms, k, residues));
        }
        let longest_confirmed = residuals.len().checked_sub(CONFIRMATIONS)? / 2;
        let factor = shortest(&residuals, residues, longest_confirmed.min(max_degree - degree))?;
        // A factor of 1 would change nothing: that state fails only past the rows that were run.
        if factor.len() == 1 && extension > 0 {
            return None;
        }
        polynomial = product(&polynomial, &factor, residues);
        let Some(state) = state_missed(graph, residues, &polynomial) else {
            return Some(polynomial);
        };
        terms =
            ByRows::backward(graph, residues, blends.len() as u64).into_counts(state, blends.len());
    }
    None
}

fn product(a: &[u32], b: &[u32], residues: Residues) -> Vec<u32> {
    let mut product = Vec::new();
    for k in 0..a.len() + b.len() - 1 {
        product.push(residues.reduce(product_at(a, b, k, residues.modulus)));
    }
    product
}

/// A state for which `polynomial` has a residual in the first window that is wholly of real rows.
/// With none, it is an annihilator. The rows that this takes must fit the limits.
pub(super) fn state_missed(graph: &Graph, residues: Residues, polynomial: &[u32]) -> Option<usize> {
    let first_full = graph.largest_size();
    let mut dp = ByRows::backward(graph, residues, first_full + polynomial.len() as u64);
    for _ in 0..first_full {
        dp.step();
    }
    let mut residuals = vec![0; dp.cells().len()];
    for &coefficient in polynomial {
        if coefficient != 0 {
            residues.add_slice(&mut residuals, residues.ways(coefficient.into()), dp.cells());
        }
        dp.step();
    }
    residuals.iter().position(|&residual| residual != 0).map(|place| dp.state_at(place))
}

// Here, because a blend hides a state too seldom for a test of the public API to rely on it.
#[cfg(test)]
mod tests {
    use super::{annihilator, state_missed};
    use crate::graph::arithmetic::Residues;
    use crate::graph::{Edge, Graph};

    /// Three states with only a loop, whose counts are 2ⁿ, 3ⁿ and, at even n, 5^(n/2).
    fn loops() -> Graph {
        let edges = [(0, 1, 2), (1, 1, 3), (2, 2, 5)];
        let edges = edges.map(|(target, size, ways)| Edge { target, size, ways });
        Graph::new(vec![0, 1, 2, 3], edges.into(), vec![true; 3])
    }

    /// (x − 2)(x − 3)(x² − 5) modulo 101.
    const ALL: [u32; 5] = [71, 25, 1, 96, 1];

    #[test]
    fn a_polynomial_must_annihilate_every_state() {
        let missed = |polynomial: &[u32]| state_missed(&loops(), Residues::modulo(101), polynomial);
        // In turn, each leaves out x − 2, x − 3 and x² − 5.
        assert_eq!([missed(&[15, 96, 98, 1]), missed(&[10, 96, 99, 1])], [Some(0), Some(1)]);
        assert_eq!([missed(&[6, 96, 1]), missed(&ALL)], [Some(2), None]);
    }

    #[test]
    fn an_annihilator_is_extended_for_each_state_that_the_blend_hides() {
        let found = |max_bound| annihilator(&loops(), Residues::modulo(101), &[0; 20], max_bound);
        // Its bound is its degree and the largest size.
        assert_eq!([found(6), found(5)], [Some(ALL.into()), None]);
    }
}

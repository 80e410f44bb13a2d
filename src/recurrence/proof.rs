//! Finds and proves the count's shortest recurrence to one modulus.
//!
//! If the count obeys *some* recurrence that spans B terms, so do the residuals of any guess. A guess
//! whose first B residuals are 0 therefore holds for ever. B is called the *bound*. The theorem of
//! Cayley and Hamilton gives one at once: the number of past counts that the DP keeps. For a large
//! graph that is far too many, and an [annihilator](super::annihilator) gives a smaller one.

use std::sync::Arc;

use super::Failure;
use super::annihilator::{CONFIRMATIONS, annihilator, blend};
use super::berlekamp_massey::shortest;
use super::residue::ResidueRecurrence;
use crate::cost::{
    FIRST_SEARCH_ROWS, SEARCH_LIMIT_DIVISOR, SEARCH_ROWS_PER_TERM, SLOW_SEARCH_STEPS,
};
use crate::graph::Graph;
use crate::graph::arithmetic::{Checked, Residues};
use crate::graph::by_rows::ByRows;
use crate::graph::dp::counts_at;
use crate::graph::interval::Interval;
use crate::graph::network::Network;
use crate::graph::plan::Plan;
use crate::limit::{Limit, check_memory, reach};

/// The count's shortest recurrence, if it spans at most `max_terms`.
pub(crate) fn search(
    graph: &Arc<Graph>,
    modulus: u32,
    max_terms: usize,
) -> Result<ResidueRecurrence, Failure> {
    // The pivots of a search take 2 bytes for each pair of terms, out of the process's share of memory.
    let max_terms = max_terms.min(((Limit::Memory.amount() / 32) as u32).isqrt() as usize);
    let residues = Residues::modulo(modulus);
    let bound = bound(graph, None);
    // A guess needs two rows for each of its terms.
    let enough_rows = (2 * bound).min((SEARCH_ROWS_PER_TERM * max_terms) as u128) as u64;
    // No bound is less than the largest size.
    if graph.largest_size() > enough_rows {
        return Err(Failure::Length);
    }
    let max_rows = reach(enough_rows, &|n| fits_search(graph, n)).map_err(|_| Failure::Cost)?;
    let out_of_rows = if max_rows < enough_rows { Failure::Cost } else { Failure::Length };
    if graph.largest_size() > max_rows {
        return Err(out_of_rows);
    }

    let mut dp = ByRows::backward(graph, residues, max_rows);
    let mut counts = Vec::new();
    let mut blends = Vec::new();
    while counts.len() < max_rows as usize {
        let rows = next_attempt(counts.len(), max_terms).min(max_rows as usize);
        let is_slow = |rows: usize| graph.backward_steps(rows as u64) > SLOW_SEARCH_STEPS;
        if is_slow(rows)
            && !is_slow(counts.len())
            && is_soon_seen_to_be_too_long(graph, residues, max_terms)
        {
            return Err(Failure::Length);
        }
        while counts.len() < rows {
            counts.push(*dp.count(0));
            blends.push(blend(graph, &dp, residues));
            dp.step();
        }
        let guess = shortest(&counts, residues, max_terms).ok_or(Failure::Length)?;
        let degree = guess.len() - 1;
        let times_held = rows - degree;
        if times_held as u128 >= bound {
            return Ok(ResidueRecurrence::new(residues, &guess, &counts, None));
        }
        // Any guess can be fitted to hold `degree` times.
        if times_held >= degree + CONFIRMATIONS
            && let Some(annihilator) = annihilator(graph, residues, &blends, times_held)
        {
            return Ok(ResidueRecurrence::new(residues, &guess, &counts, Some(annihilator)));
        }
    }
    Err(out_of_rows)
}

/// How many rows to try after `rows` have not been enough.
fn next_attempt(rows: usize, max_terms: usize) -> usize {
    let doubled = (2 * rows).max(FIRST_SEARCH_ROWS);
    let decisive = decisive_rows(max_terms);
    if rows < decisive && decisive < doubled + FIRST_SEARCH_ROWS { decisive } else { doubled }
}

/// The fewest rows that can show a recurrence to span more than `max_terms`.
fn decisive_rows(max_terms: usize) -> usize {
    2 * (max_terms + CONFIRMATIONS)
}

/// A proof needs every state's count, but a refusal only the start's. For a knapsack, the DP gives
/// that many times faster.
fn is_soon_seen_to_be_too_long(graph: &Arc<Graph>, residues: Residues, max_terms: usize) -> bool {
    let wanted = Interval::up_to(decisive_rows(max_terms) as u64);
    let network = Arc::new(Network::new(graph.clone(), &[]));
    let Ok(plan) = Plan::new(&network, wanted, Residues::COST, 0, 0) else { return false };
    let half_the_search =
        graph.backward_steps(wanted.last).min(Limit::Steps.amount() / SEARCH_LIMIT_DIVISOR) / 2;
    if plan.time > half_the_search * Residues::COST.step {
        return false;
    }
    let counts = counts_at(&plan, residues, &Vec::from_iter(0..=wanted.last));
    shortest(&counts, residues, max_terms).is_none()
}

fn fits_search(graph: &Graph, max_n: u64) -> Result<(), Limit> {
    Limit::Steps.check(graph.backward_steps(max_n) * SEARCH_LIMIT_DIVISOR)?;
    graph.fits_backward(max_n)?;
    // A proof holds two runs in residues at once, or one in `u128`s, beside the automaton's graphs.
    let run_bytes = graph.count_backward_bytes(max_n, Checked::COST.bytes);
    check_memory(2 * graph.count_held_bytes() + run_bytes)
}

/// The span of a recurrence that the count is known to obey, given an annihilator's degree if there
/// is one.
pub(super) fn bound(graph: &Graph, annihilator_degree: Option<usize>) -> u128 {
    match annihilator_degree {
        // It holds from the first row whose window reaches back no further than row 0.
        Some(degree) => degree as u128 + graph.largest_size() as u128,
        // Each row is a fixed linear map of the past counts. Row 0 is one more, for its empty paths.
        None => graph.backward_cells(u64::MAX) - graph.states() as u128 + 1,
    }
}

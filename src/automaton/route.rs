//! Chooses between the two routes to a count, the DP and a recurrence, before either starts.

use super::explored::Automaton;
use super::planning::Outputs;
use crate::cost::{FAILED_SEARCH_DIVISOR, SEARCH_ROWS_PER_TERM};
use crate::error::{Error, hints};
use crate::graph::arithmetic::NumberCost;
use crate::graph::interval::Interval;
use crate::graph::plan::Plan;
use crate::limit::{Limit, MAX_TERMS, Refusal, refusal};
use crate::recurrence::Failure;

/// How one kind of number is counted by each route.
pub(crate) trait Counter: Sized {
    type Count: Clone;
    /// A run of the DP, at some n.
    type Run;
    type Recurrence;
    /// A count by recurrence that is known to be within the limits.
    type Jump;
    /// For numbers that are still small.
    const COST: NumberCost;
    /// A search for a recurrence runs in residues. This many of its steps take no longer than one here.
    const SEARCH_STEPS_PER_STEP: u128 = 1;

    fn automaton(&self) -> &Automaton;

    /// Returns a run that has allocated nothing yet, given a plan at [`COST`](Self::COST).
    fn prepare_run(&self, if_small: Plan) -> Result<PreparedRun<Self::Run>, Limit>;

    /// Returns the count at `n`, which the plan wants. Over the calls on one run, `n` never decreases.
    fn advance_run(&self, run: &mut Self::Run, n: u64) -> Result<Self::Count, Limit>;

    /// Returns an n below `n`, which exceeds `limit`, at which a run is sure to fit.
    fn find_feasible_n(&self, n: u64, limit: Limit) -> Refusal {
        refusal(n, limit, &|n| plan_if_small(self, Interval::only(n)).map(drop))
    }

    /// The one count that a plan wants, if it turns out to need no estimate of its size.
    fn count_if_small(&self, _plan: &Plan) -> Option<Self::Count> {
        None
    }

    /// Returns the bytes that `count` holds.
    fn count_bytes(_count: &Self::Count) -> u128 {
        size_of::<Self::Count>() as u128
    }

    /// The recurrence and its order. A new search gives up past `max_terms`.
    fn recurrence(&self, max_terms: usize) -> Result<(Self::Recurrence, usize), Failure>;

    fn prepare(&self, recurrence: Self::Recurrence, n: u64) -> Result<Self::Jump, Error>;

    fn jump(&self, jump: Self::Jump) -> Self::Count;
}

pub(crate) struct PreparedRun<R> {
    pub run: R,
    /// If `false`, the counts may exceed `Limit::Memory`, and only the run itself can tell.
    pub is_sure_to_fit: bool,
}

/// Returns the count at `n` by the cheaper strategy that is within the limits, or else why neither is.
pub(crate) fn count<C: Counter>(counter: &C, n: u64) -> Result<C::Count, Error> {
    let by_recurrence = |recurrence| counter.prepare(recurrence, n).map(|jump| counter.jump(jump));
    if let Some(known) = short_known_recurrence(counter, n)
        && let Ok(count) = by_recurrence(known)
    {
        return Ok(count);
    }
    let if_small = plan_if_small(counter, Interval::only(n));
    if let Ok(plan) = &if_small {
        if let Some(cheaper) = cheaper_recurrence(counter, plan, 1)
            && let Ok(count) = by_recurrence(cheaper)
        {
            return Ok(count);
        }
        if let Some(count) = counter.count_if_small(plan) {
            return Ok(count);
        }
    }
    let (uncertain_run, limit) = match if_small.and_then(|plan| counter.prepare_run(plan)) {
        Ok(PreparedRun { run, is_sure_to_fit: false }) => (Some(run), Limit::Memory),
        Ok(PreparedRun { mut run, .. }) => match counter.advance_run(&mut run, n) {
            Ok(count) => return Ok(count),
            Err(limit) => (None, limit),
        },
        Err(limit) => (None, limit),
    };
    // The DP may exceed a limit, so any recurrence is worth having.
    let failure = match counter.recurrence(MAX_TERMS) {
        Ok((recurrence, _)) => return by_recurrence(recurrence),
        Err(failure) => failure,
    };
    if let Some(mut run) = uncertain_run
        && let Ok(count) = counter.advance_run(&mut run, n)
    {
        return Ok(count);
    }
    Err(with_reason(counter.find_feasible_n(n, limit).into(), failure))
}

pub(crate) fn plan_if_small<C: Counter>(counter: &C, wanted: Interval) -> Result<Plan, Limit> {
    counter.automaton().plan(Outputs::Count, wanted, C::COST, 0)
}

/// A recurrence that has been found already, and is so short that the DP need not even be planned.
fn short_known_recurrence<C: Counter>(counter: &C, n: u64) -> Option<C::Recurrence> {
    let (recurrence, order) = counter.recurrence(0).ok()?;
    // A plan takes a step for each edge, and a graph with a cycle a step in a slice for each n.
    let planning = counter.automaton().graph.edges().len() as u128;
    let least_steps = planning + u128::from(n) * C::COST.step_in_slice / C::COST.step;
    (order <= affordable_order(least_steps, n, 1)).then_some(recurrence)
}

/// A recurrence that gives so many `answers` sooner than the plan would.
pub(super) fn cheaper_recurrence<C: Counter>(
    counter: &C,
    plan: &Plan,
    answers: usize,
) -> Option<C::Recurrence> {
    // Steps in slices count for less.
    let steps = plan.steps.min(plan.time / C::COST.step);
    let max_order = affordable_order(steps, plan.wanted.last, answers);
    let steps_per_row = plan.network.graph.states_and_edges() as u128;
    let search_steps = steps * C::SEARCH_STEPS_PER_STEP / FAILED_SEARCH_DIVISOR;
    let searchable_terms = search_steps / steps_per_row / SEARCH_ROWS_PER_TERM as u128;
    let (recurrence, order) =
        counter.recurrence(searchable_terms.min(max_order as u128) as usize).ok()?;
    (order <= max_order).then_some(recurrence)
}

/// The longest recurrence that gives so many `answers` near `n` within `steps`. A jump takes a product
/// for each pair of terms and each bit of n.
fn affordable_order(steps: u128, n: u64, answers: usize) -> usize {
    let halvings = u128::from(n.max(2).ilog2()) * answers as u128;
    (steps / halvings).min((MAX_TERMS * MAX_TERMS) as u128).isqrt() as usize
}

fn with_reason(mut refusal: Error, failure: Failure) -> Error {
    if let Error::TooFar { no_recurrence, .. } = &mut refusal {
        *no_recurrence = Some(match failure {
            Failure::Length => &hints::RECURRENCE_TOO_LONG,
            Failure::Cost => hints::RECURRENCE_TOO_COSTLY,
            Failure::Width => hints::RECURRENCE_TOO_WIDE,
        });
    }
    refusal
}

//! Estimates the lengths of a run's counts, and from them its work and an upper bound on its memory.
//!
//! A [probe](super::probe) goes as far as the run itself if that is quick. Otherwise a shorter one is
//! extrapolated, unless growth could start too late for it to show.

use std::cell::{Cell, RefCell};
use std::mem::discriminant;
use std::sync::Arc;

use super::limbs::{Big, count_heap_bytes};
use super::probe::{Lengths, probe_backward, probe_plan};
use crate::automaton::Automaton;
use crate::automaton::planning::Outputs;
use crate::cost::{PROBE_DIVISOR, PROBES_PER_SEARCH, SETTLED_GROWTH_DIVISOR};
use crate::graph::Graph;
use crate::graph::arithmetic::NumberCost;
use crate::graph::interval::Interval;
use crate::graph::plan::Plan;
use crate::graph::window::add_slack;
use crate::limit::{Limit, Refusal, check_memory, get_memory_budget, within_limits};

const LIMB_BYTES: u128 = 8;

/// A run whose counts are to be measured. Each evaluation order computes other counts.
#[derive(Clone)]
enum Run<'a> {
    Planned(Plan),
    Backward { graph: &'a Graph, max_n: u64 },
}

impl Run<'_> {
    fn get_max_n(&self) -> u64 {
        match self {
            Self::Planned(plan) => plan.wanted.last,
            Self::Backward { max_n, .. } => *max_n,
        }
    }

    fn count_steps(&self) -> u128 {
        match self {
            Self::Planned(plan) => plan.steps,
            Self::Backward { graph, max_n } => graph.backward_steps(*max_n),
        }
    }

    /// Returns the largest n at which counts may start to grow faster.
    fn find_latest_start(&self) -> u64 {
        match self {
            Self::Planned(plan) => plan.network.find_latest_start(plan.wanted.last),
            // Its probe costs far less than a table of big integers, so it is never extrapolated.
            Self::Backward { max_n, .. } => *max_n,
        }
    }

    /// Returns the same run for `0..=max_n`, if that is quick to probe.
    fn shorten(&self, max_n: u64) -> Option<Self> {
        let shortened = match *self {
            Self::Planned(ref plan) => Self::Planned(plan.change_range(Interval::up_to(max_n))?),
            Self::Backward { graph, .. } => Self::Backward { graph, max_n },
        };
        (shortened.count_steps() <= get_quick_step_count()).then_some(shortened)
    }

    fn computes_same_counts(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Planned(plan), Self::Planned(other)) => {
                Arc::ptr_eq(&plan.network, &other.network)
                    && discriminant(&plan.layout) == discriminant(&other.layout)
            }
            _ => true,
        }
    }

    fn probe(&self) -> Result<Lengths, Limit> {
        match self {
            Self::Planned(plan) => probe_plan(plan),
            Self::Backward { graph, max_n } => probe_backward(graph, *max_n),
        }
    }

    fn measure_trend(&self) -> Result<Trend, Limit> {
        let powers = Vec::from_iter((0..u64::BITS).map(|exponent| 1 << exponent));
        let quick_count = powers.partition_point(|&n| self.shorten(n).is_some());
        let probed_n = powers[..quick_count].last().copied().unwrap_or(0);
        let probe_to = |n| self.shorten(n).map_or(Ok(Lengths::SMALL), |run| run.probe());
        let (halfway, lengths) = (probe_to(probed_n / 2)?, probe_to(probed_n)?);
        Ok(Trend {
            probed_n,
            lengths,
            gained_bits: lengths.max_bits.saturating_sub(halfway.max_bits),
        })
    }
}

fn get_quick_step_count() -> u128 {
    Limit::Steps.amount() / PROBE_DIVISOR
}

/// Serves one request: an n, and then the search for a lower one if that is rejected.
#[derive(Default)]
struct Estimator<'a> {
    trends: RefCell<Vec<(Run<'a>, Result<Trend, Limit>)>>,
    /// The last limit that was exceeded. From the first one on, probes are part of a search.
    exceeded_limit: Cell<Option<Limit>>,
    search_step_count: Cell<u128>,
}

impl<'a> Estimator<'a> {
    fn record_limit<T>(&self, result: Result<T, Limit>) -> Result<T, Limit> {
        result.inspect_err(|&limit| self.exceeded_limit.set(Some(limit)))
    }

    /// Returns the lengths of the counts in `run`, unless it exceeds `Limit::Work`.
    fn estimate_lengths(&self, run: &Run<'a>) -> Result<Lengths, Limit> {
        let step_count = run.count_steps();
        if step_count > get_quick_step_count() {
            let trend = self.get_trend(run)?;
            // Growth that starts later only adds to this, so most runs that are too long need no full probe.
            let lengths = check_work(trend.extrapolate(run.get_max_n()), step_count)?;
            if run.find_latest_start() <= trend.probed_n / SETTLED_GROWTH_DIVISOR {
                return Ok(lengths);
            }
        }
        if let Some(limit) = self.exceeded_limit.get() {
            let search_step_count = self.search_step_count.get() + step_count;
            if search_step_count > PROBES_PER_SEARCH * get_quick_step_count() && run.get_max_n() > 0
            {
                return Err(limit);
            }
            self.search_step_count.set(search_step_count);
        }
        check_work(run.probe()?, step_count)
    }

    fn get_trend(&self, run: &Run<'a>) -> Result<Trend, Limit> {
        let mut trends = self.trends.borrow_mut();
        match trends.iter().find(|(other, _)| other.computes_same_counts(run)) {
            Some(&(_, trend)) => trend,
            None => trends.push_mut((run.clone(), run.measure_trend())).1,
        }
    }
}

/// The longest quick probe whose n is a power of two.
#[derive(Clone, Copy)]
struct Trend {
    probed_n: u64,
    lengths: Lengths,
    /// What the longest count gained over the probe's second half.
    gained_bits: u128,
}

impl Trend {
    /// Continues the last slope to `n`. Once all growth has started, the slope only falls.
    fn extrapolate(self, n: u64) -> Lengths {
        let half_len = u128::from(self.probed_n / 2).max(1);
        // A length is rounded to a whole bit, which hides up to one bit of the gain.
        let gained_bits = self.gained_bits + u128::from(self.gained_bits > 0);
        let later_bits =
            gained_bits.saturating_mul(n.saturating_sub(self.probed_n).into()) / half_len;
        // This is far beyond any limit already, and keeps products of it from overflowing.
        let max_bits = (self.lengths.max_bits + later_bits).min(1 << 48);
        Lengths { mean_bits: self.lengths.mean_bits * max_bits / self.lengths.max_bits, max_bits }
    }
}

fn check_work(lengths: Lengths, step_count: u128) -> Result<Lengths, Limit> {
    let mean_bytes = Big::COST.bytes + count_heap_bytes(lengths.mean_bits);
    Limit::Work.check(step_count * mean_bytes / LIMB_BYTES).map(|()| lengths)
}

/// A run in big integers that is within the limit on work.
pub(super) struct BigPlan {
    pub plan: Plan,
    /// What the longest count holds on the heap. It is 0 if they are likely to fit a `u128`.
    pub max_heap_bytes: u128,
}

impl BigPlan {
    /// Returns what the counts may hold on the heap. They are freed and replaced by longer ones, so a
    /// quarter of the free memory is left for the gaps between them.
    pub fn get_heap_budget(&self) -> u128 {
        (get_memory_budget() - self.plan.bytes) / 4 * 3
    }

    /// Returns an error unless the run fits with every count as long as the longest.
    pub fn check_memory_bound(&self) -> Result<(), Limit> {
        let cell_count = add_slack(self.plan.cells);
        (cell_count * self.max_heap_bytes <= self.get_heap_budget()).ok_or(Limit::Memory)
    }
}

/// Plans runs of the DP in big integers, for one request.
pub(super) struct Planner<'a> {
    automaton: &'a Automaton,
    outputs: Outputs,
    estimator: Estimator<'a>,
}

impl<'a> Planner<'a> {
    /// `exceeded_limit` is given if the request has been rejected already.
    pub fn new(automaton: &'a Automaton, outputs: Outputs, exceeded_limit: Option<Limit>) -> Self {
        let estimator =
            Estimator { exceeded_limit: Cell::new(exceeded_limit), ..Estimator::default() };
        Self { automaton, outputs, estimator }
    }

    /// Returns the plan for big integers, given one for counts that stay small.
    pub fn replan(&self, if_small: &Plan) -> Result<BigPlan, Limit> {
        let small_run = Run::Planned(if_small.clone());
        let mut lengths = self.estimator.estimate_lengths(&small_run)?;
        let cost = NumberCost { heap_bytes: count_heap_bytes(lengths.max_bits), ..Big::COST };
        let plan = self.automaton.plan(self.outputs, if_small.wanted, cost, 0)?;
        let run = Run::Planned(plan.clone());
        if !run.computes_same_counts(&small_run) {
            lengths = self.estimator.estimate_lengths(&run)?;
        }
        check_work(lengths, plan.steps)?;
        Ok(BigPlan { plan, max_heap_bytes: count_heap_bytes(lengths.max_bits) })
    }

    /// Returns a plan that is sure to be within every limit.
    pub fn plan_within_bound(&self, wanted: Interval) -> Result<Plan, Limit> {
        let if_small = self.automaton.plan(self.outputs, wanted, Big::COST, 0);
        self.estimator.record_limit(if_small.and_then(|if_small| {
            let big_plan = self.replan(&if_small)?;
            big_plan.check_memory_bound().map(|()| big_plan.plan)
        }))
    }
}

/// Rejects a backward run of every state that would be too much work, or hold too much.
/// `count_other_bytes` returns what else is held, for any n.
pub(super) fn check_run(
    graph: &Graph,
    max_n: u64,
    count_other_bytes: &dyn Fn(u64) -> u128,
) -> Result<(), Refusal> {
    check_backward(graph, max_n, &|n, _| count_other_bytes(n))
}

/// Like [`check_run`], for a run whose rows are all kept, beside `held_bytes`.
pub(super) fn check_table(graph: &Graph, max_n: u64, held_bytes: u128) -> Result<(), Refusal> {
    check_backward(graph, max_n, &|n, lengths| {
        // Counts that fit inline lower the mean by more than they save, so none is taken to.
        let heap_bytes = match count_heap_bytes(lengths.max_bits) {
            0 => 0,
            _ => count_heap_bytes(
                lengths.mean_bits.max(u128::from(u128::BITS) + 1) + u128::from(u64::BITS),
            ),
        };
        held_bytes + (u128::from(n) + 1) * graph.states() as u128 * (Big::COST.bytes + heap_bytes)
    })
}

fn check_backward(
    graph: &Graph,
    max_n: u64,
    count_other_bytes: &dyn Fn(u64, Lengths) -> u128,
) -> Result<(), Refusal> {
    let estimator = Estimator::default();
    let check = |n| {
        graph.fits_backward(n)?;
        // The counts' own bytes reject most n without a probe, and leave room for one.
        check_memory(
            count_other_bytes(n, Lengths::SMALL) + graph.count_backward_bytes(n, Big::COST.bytes),
        )?;
        let lengths = estimator.estimate_lengths(&Run::Backward { graph, max_n: n })?;
        let number_bytes = Big::COST.bytes + count_heap_bytes(lengths.max_bits);
        check_memory(count_other_bytes(n, lengths) + graph.count_backward_bytes(n, number_bytes))
    };
    within_limits(max_n, &|n| estimator.record_limit(check(n)))
}

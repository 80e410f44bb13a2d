//! The two routes to a count, in big integers.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::growth::Planner;
use super::jump::Jump;
use super::limbs::{Big, count_heap_bytes};
use super::meter::{self, Meter, Metered};
use crate::automaton::Automaton;
use crate::automaton::planning::Outputs;
use crate::automaton::route::{Counter, PreparedRun};
use crate::cost::U128_TRIAL_DIVISOR;
use crate::error::Error;
use crate::graph::arithmetic::{Checked, NumberCost, Residues};
use crate::graph::dp::Dp;
use crate::graph::interval::Interval;
use crate::graph::plan::{Layout, Plan};
use crate::limit::{Limit, Refusal, refusal};
use crate::recurrence::Failure;
use crate::recurrence::linear::LinearRecurrence;

pub(super) struct Exact<'a> {
    pub automaton: &'a Automaton,
}

/// A run in `u128`s, which take far less time and memory, until a count overflows.
pub(super) struct ExactRun {
    plan: Plan,
    expects_small_counts: bool,
    small_dp: Option<Dp<Checked>>,
    big_dp: Option<Dp<Metered>>,
    meter: Meter,
}

/// Returns the count at `n`, unless it overflows.
fn advance_in_u128s(dp: &mut Dp<Checked>, n: u64) -> Option<UBig> {
    dp.advance_to(n);
    dp.count(0, n).get().map(UBig::from)
}

impl<'a> Counter for Exact<'a> {
    type Count = UBig;
    type Run = ExactRun;
    type Recurrence = &'a LinearRecurrence;
    type Jump = Jump<'a>;
    /// The time of big integers, and the size of the `u128`s that are tried first.
    const COST: NumberCost = NumberCost { bytes: Checked::COST.bytes, ..Big::COST };
    /// The run may turn out to need only `u128`s.
    const SEARCH_STEPS_PER_STEP: u128 = Checked::COST.step / Residues::COST.step;

    fn automaton(&self) -> &Automaton {
        self.automaton
    }

    fn prepare_run(&self, if_small: Plan) -> Result<PreparedRun<ExactRun>, Limit> {
        let big_plan = Planner::new(self.automaton, Outputs::Count, None).replan(&if_small)?;
        let is_sure_to_fit = big_plan.check_memory_bound().is_ok();
        let run = ExactRun {
            expects_small_counts: big_plan.max_heap_bytes == 0,
            small_dp: None,
            big_dp: None,
            meter: Meter::new(big_plan.get_heap_budget()),
            plan: big_plan.plan,
        };
        Ok(PreparedRun { run, is_sure_to_fit })
    }

    fn advance_run(&self, run: &mut ExactRun, n: u64) -> Result<UBig, Limit> {
        if run.expects_small_counts {
            let dp = run.small_dp.get_or_insert_with(|| Dp::new(&run.plan, Checked));
            if let Some(count) = advance_in_u128s(dp, n) {
                return Ok(count);
            }
            run.expects_small_counts = false;
            run.small_dp = None;
        }
        let count = run.meter.measure(|| {
            let dp = run.big_dp.get_or_insert_with(|| Dp::new(&run.plan, Metered));
            let mut last_n = dp.advance_to(0);
            while last_n < n {
                if meter::is_exceeded() {
                    return None;
                }
                last_n = dp.advance_to(last_n + 1);
            }
            Some(dp.count(0, n).get().clone())
        })?;
        count.ok_or(Limit::Memory)
    }

    fn find_feasible_n(&self, n: u64, limit: Limit) -> Refusal {
        let planner = Planner::new(self.automaton, Outputs::Count, Some(limit));
        refusal(n, limit, &|n| planner.plan_within_bound(Interval::only(n)).map(drop))
    }

    /// Estimating the counts' lengths takes longer than counting, where they turn out to be small.
    fn count_if_small(&self, plan: &Plan) -> Option<UBig> {
        if plan.steps > Limit::Steps.amount() / U128_TRIAL_DIVISOR {
            return None;
        }
        let mut dp = Dp::new(plan, Checked);
        // By rows, the counts that are not wanted come out too, and may show an overflow sooner.
        if plan.layout == Layout::RowsBackward {
            for row in 0..plan.wanted.last {
                dp.advance_to(row);
                dp.count(0, row).get()?;
            }
        }
        advance_in_u128s(&mut dp, plan.wanted.last)
    }

    fn count_bytes(count: &UBig) -> u128 {
        Big::COST.bytes + count_heap_bytes(count.bit_len() as u128)
    }

    fn recurrence(&self, max_terms: usize) -> Result<(Self::Recurrence, usize), Failure> {
        let recurrence = self.automaton.linear_recurrence(max_terms)?;
        Ok((recurrence, recurrence.coefficients().len()))
    }

    fn prepare(&self, recurrence: Self::Recurrence, n: u64) -> Result<Jump<'a>, Error> {
        Jump::start(recurrence, n)
    }

    fn jump(&self, jump: Jump<'a>) -> UBig {
        jump.finish(self.automaton())
    }
}

//! Which route a job takes, where one is far cheaper than the other.
//!
//! These are unit tests because both routes give the same count, so only a spy can tell them apart.

use std::cell::Cell;

use super::batch::stream_counts;
use super::route::{Counter, PreparedRun, count};
use crate::cost::SEARCH_ROWS_PER_TERM;
use crate::graph::arithmetic::{NumberCost, Residues};
use crate::graph::plan::Plan;
use crate::recurrence::Failure;
use crate::{Automaton, Error, Limit, Move, Rule};

#[derive(Clone, Copy, PartialEq, Debug)]
enum Taken {
    /// With the first and last n that the run was planned for.
    Run(u64, u64),
    Jump,
}

/// Counts nothing, and says how it was asked to. Its recurrence has whatever order the test gives.
struct Spy {
    automaton: Automaton,
    order: usize,
    is_known: bool,
    most_terms_searched: Cell<usize>,
}

impl Spy {
    /// Its DP takes 10 steps for each n.
    fn with_order(order: usize) -> Self {
        let moves = |_: &()| (1..=10).map(|size| Move::to(()).size(size));
        let automaton = Rule::moves((), moves, |()| true).explore().unwrap();
        Self { automaton, order, is_known: false, most_terms_searched: Cell::new(0) }
    }

    fn knowing_order(order: usize) -> Self {
        Self { is_known: true, ..Self::with_order(order) }
    }
}

impl Counter for Spy {
    type Count = Taken;
    type Run = Plan;
    type Recurrence = ();
    type Jump = ();
    const COST: NumberCost = Residues::COST;

    fn automaton(&self) -> &Automaton {
        &self.automaton
    }

    fn prepare_run(&self, plan: Plan) -> Result<PreparedRun<Plan>, Limit> {
        Ok(PreparedRun { run: plan, is_sure_to_fit: true })
    }

    fn advance_run(&self, plan: &mut Plan, _: u64) -> Result<Taken, Limit> {
        Ok(Taken::Run(plan.wanted.first, plan.wanted.last))
    }

    fn recurrence(&self, max_terms: usize) -> Result<((), usize), Failure> {
        self.most_terms_searched.update(|most| most.max(max_terms));
        let is_found = self.is_known || self.order <= max_terms;
        if is_found { Ok(((), self.order)) } else { Err(Failure::Length) }
    }

    fn prepare(&self, (): (), _: u64) -> Result<(), Error> {
        Ok(())
    }

    fn jump(&self, (): ()) -> Taken {
        Taken::Jump
    }
}

#[test]
fn a_recurrence_is_taken_where_it_is_far_cheaper_than_a_run_that_fits() {
    for (order, n) in [(10, 2_000), (100, 1_000_000), (1_000, 100_000_000)] {
        assert_eq!(count(&Spy::with_order(order), n).unwrap(), Taken::Jump, "order {order}");
    }
}

#[test]
fn a_run_is_taken_where_it_is_far_cheaper_than_a_recurrence_that_is_known() {
    for (order, n) in [(30, 50), (100, 2_000), (2_000, 1_000_000)] {
        assert_eq!(
            count(&Spy::knowing_order(order), n).unwrap(),
            Taken::Run(n, n),
            "order {order}"
        );
    }
}

#[test]
fn a_search_that_fails_takes_far_fewer_rows_than_the_run() {
    for n in [50, 100, 2_000, 1_000_000] {
        let spy = Spy::with_order(usize::MAX);
        assert_eq!(count(&spy, n).unwrap(), Taken::Run(n, n));
        let rows_searched = spy.most_terms_searched.get() * SEARCH_ROWS_PER_TERM;
        assert!(rows_searched as u64 <= n / 3, "{rows_searched} rows for n = {n}");
    }
}

#[test]
fn a_short_known_recurrence_needs_no_plan() {
    let spy = Spy::knowing_order(100);
    assert_eq!(count(&spy, 100_000_000).unwrap(), Taken::Jump);
    let networks = &spy.automaton.cache.for_count;
    assert!(networks.merged.get().is_none() && networks.as_written.get().is_none());
}

#[test]
fn near_n_share_one_run_and_far_n_jump() {
    let taken = |ns: &[u64]| {
        Vec::from_iter(stream_counts(Spy::with_order(300), ns.iter().copied()).map(Result::unwrap))
    };
    assert_eq!(taken(&[5, 3]), [Taken::Run(3, 5); 2]);
    assert_eq!(taken(&[900, 5, 40, 5]), [Taken::Run(5, 900); 4]);

    let run = Taken::Run(5, 900);
    assert_eq!(taken(&[1 << 60, 900, 5, 1 << 50, 40]), [Taken::Jump, run, run, Taken::Jump, run]);

    // A jump would be cheaper for any one of these, but not for all of them.
    let many = Vec::from_iter(10_000_000..10_001_000);
    assert_eq!(taken(&many[..1]), [Taken::Jump]);
    assert_eq!(taken(&many), [Taken::Run(10_000_000, 10_000_999); 1_000]);
}

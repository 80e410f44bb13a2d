//! Counting at run time, with no file.

use std::sync::Arc;

use super::batch::stream_counts;
use super::explored::Automaton;
use super::planning::Outputs;
use super::route::{self, Counter, PreparedRun};
use crate::error::Error;
use crate::graph::arithmetic::{Arithmetic, NumberCost, Residues};
use crate::graph::dp::Dp;
use crate::graph::interval::Interval;
use crate::graph::plan::Plan;
use crate::limit::{Limit, within_limits};
use crate::modular::bostan_mori::{self, Buffers};
use crate::modular::modulus::Modulus;
use crate::recurrence::Failure;
use crate::recurrence::residue::{ResidueRecurrence, negated};

impl Automaton {
    /// The count at `n` modulo `modulus`, by the DP or a recurrence, whichever is cheaper.
    ///
    /// ```
    /// let stairs = dp_tables::rules::stairs();
    /// assert_eq!(stairs.count_mod(10, 1000)?, 986);
    /// assert_eq!(stairs.count_mod(u64::MAX, 1_000_000_000)?, dp_tables::stairs::UNBOUNDED.get(u64::MAX));
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the modulus is 0, or `n` is past the DP's limits and no recurrence can be proved.
    pub fn count_mod(&self, n: u64, modulus: u32) -> Result<u32, Error> {
        route::count(&ToModulus { automaton: self, residues: residues(modulus)? }, n)
    }

    /// The count at each of `ns` in turn, as [`count_mod`](Self::count_mod) gives it, but two
    /// million of them share a run of the DP.
    ///
    /// ```
    /// let counts = dp_tables::rules::stairs().counts_mod([10, 2], 1000)?;
    /// assert_eq!(counts.collect::<Result<Vec<_>, _>>()?, [986, 17]);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the modulus is 0. An n that is refused gives an error in its own place.
    pub fn counts_mod(
        &self,
        ns: impl IntoIterator<Item = u64>,
        modulus: u32,
    ) -> Result<impl Iterator<Item = Result<u32, Error>>, Error> {
        let counter = ToModulus { automaton: self, residues: residues(modulus)? };
        Ok(stream_counts(counter, ns.into_iter()))
    }

    /// For each n from 0 to `max_n`, each column and then the count, modulo `modulus`.
    ///
    /// ```
    /// let mut rows = dp_tables::rules::sums123().rows_mod(4, 1000)?;
    /// assert_eq!(rows.nth(4), Some(vec![2, 0, 1, 3]));
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the modulus is 0, or `max_n` is past the DP's limits.
    pub fn rows_mod(
        &self,
        max_n: u64,
        modulus: u32,
    ) -> Result<impl Iterator<Item = Vec<u32>> + use<>, Error> {
        let residues = residues(modulus)?;
        rows(residues, max_n, &|wanted| {
            self.plan(Outputs::ColumnsAndCount, wanted, Residues::COST, 0)
        })
    }
}

pub(super) fn residues(modulus: u32) -> Result<Residues, Error> {
    if modulus == 0 { Err(Error::ZeroModulus) } else { Ok(Residues::modulo(modulus)) }
}

/// Each column and then the count, for each n to `max_n`.
pub(crate) fn rows<A: Arithmetic>(
    arithmetic: A,
    max_n: u64,
    plan: &dyn Fn(Interval) -> Result<Plan, Limit>,
) -> Result<impl Iterator<Item = Vec<A::Number>> + use<A>, Error> {
    // A row takes a step to give out, even where the DP has nothing to do.
    let plan_to = |n: u64| Limit::Steps.check(n.into()).and_then(|()| plan(Interval::up_to(n)));
    let plan = within_limits(max_n, &plan_to)?;
    let outputs = plan.network.outputs;
    let mut dp = Dp::new(&plan, arithmetic);
    Ok((0..=max_n).map(move |n| {
        dp.advance_to(n);
        let mut row = Vec::with_capacity(outputs);
        for output in 0..outputs {
            row.push(dp.count(output, n).clone());
        }
        row
    }))
}

struct ToModulus<'a> {
    automaton: &'a Automaton,
    residues: Residues,
}

impl Counter for ToModulus<'_> {
    type Count = u32;
    type Run = (Plan, Option<Dp<Residues>>);
    type Recurrence = Arc<ResidueRecurrence>;
    type Jump = (Arc<ResidueRecurrence>, u64);
    const COST: NumberCost = Residues::COST;

    fn automaton(&self) -> &Automaton {
        self.automaton
    }

    fn prepare_run(&self, plan: Plan) -> Result<PreparedRun<Self::Run>, Limit> {
        Ok(PreparedRun { run: (plan, None), is_sure_to_fit: true })
    }

    fn advance_run(&self, (plan, dp): &mut Self::Run, n: u64) -> Result<u32, Limit> {
        let dp = dp.get_or_insert_with(|| Dp::new(plan, self.residues));
        dp.advance_to(n);
        Ok(*dp.count(0, n))
    }

    fn recurrence(&self, max_terms: usize) -> Result<(Self::Recurrence, usize), Failure> {
        let recurrence = self.automaton.residue_recurrence(self.residues.modulus, max_terms)?;
        let order = recurrence.order();
        Ok((recurrence, order))
    }

    fn prepare(&self, recurrence: Self::Recurrence, n: u64) -> Result<Self::Jump, Error> {
        Ok((recurrence, n))
    }

    fn jump(&self, (recurrence, n): Self::Jump) -> u32 {
        let order = recurrence.order();
        let Some(index) = n.checked_sub(recurrence.prefix.len() as u64) else {
            return recurrence.prefix[n as usize];
        };
        if order == 0 {
            return 0;
        }
        let mut denominator = negated(&recurrence.x_to_order, self.residues);
        denominator.push(1);
        denominator.reverse();
        let buffers = Buffers {
            terms: &mut recurrence.first_terms.clone(),
            q: &mut denominator,
            p: &mut vec![0; order],
            padded: &mut vec![0; order + bostan_mori::PADDING],
        };
        bostan_mori::term(buffers, index, Modulus::new(self.residues.modulus, order))
    }
}

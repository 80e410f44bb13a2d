//! Runs the DP on only the leading bits of its counts, to measure their lengths.

use std::cell::Cell;

use crate::graph::Graph;
use crate::graph::arithmetic::{Arithmetic, Magnitude, Magnitudes};
use crate::graph::by_rows::ByRows;
use crate::graph::dp::Dp;
use crate::graph::plan::Plan;
use crate::limit::Limit;

/// The lengths of a run's counts, in bits.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    pub mean_bits: u128,
    pub max_bits: u128,
}

impl Lengths {
    pub const SMALL: Self = Self { mean_bits: 1, max_bits: 1 };
}

/// Returns an error as soon as the real run would exceed `Limit::Work`.
pub(super) fn probe_plan(plan: &Plan) -> Result<Lengths, Limit> {
    let tally = &Tally::default();
    let mut dp = Dp::new(plan, tally);
    let mut last_n = dp.advance_to(0);
    while last_n < plan.wanted.last {
        tally.check_work()?;
        last_n = dp.advance_to(last_n + 1);
    }
    Ok(tally.get_lengths())
}

/// Like [`probe_plan`], for a backward run of every state.
pub(super) fn probe_backward(graph: &Graph, max_n: u64) -> Result<Lengths, Limit> {
    let tally = &Tally::default();
    let mut dp = ByRows::backward(graph, tally, max_n);
    for _ in 0..max_n {
        tally.check_work()?;
        dp.step();
    }
    Ok(tally.get_lengths())
}

/// [`Magnitudes`], with statistics of the counts that it computes.
#[derive(Default)]
struct Tally {
    number_count: Cell<u64>,
    total_bits: Cell<u64>,
    max_bits: Cell<u64>,
}

impl Tally {
    /// Each count takes at least one pass over its limbs.
    fn check_work(&self) -> Result<(), Limit> {
        Limit::Work.check((self.total_bits.get() / u64::from(u64::BITS)).into())
    }

    /// A magnitude may be one bit short, and the mean is rounded up.
    fn get_lengths(&self) -> Lengths {
        let mean_bits = self.total_bits.get().div_ceil(self.number_count.get().max(1));
        Lengths { mean_bits: mean_bits.into(), max_bits: u128::from(self.max_bits.get()) + 1 }
    }
}

impl Arithmetic for &Tally {
    type Number = Magnitude;
    type Sum = Magnitude;
    type Ways = u64;

    fn one(&self) -> Magnitude {
        Magnitudes.one()
    }

    fn ways(&self, ways: u64) -> u64 {
        ways
    }

    #[inline]
    fn add(&self, sum: &mut Magnitude, ways: u64, count: &Magnitude) {
        Magnitudes.add(sum, ways, count);
    }

    #[inline]
    fn store(&self, sum: &mut Magnitude, number: &mut Magnitude) {
        self.number_count.update(|count| count + 1);
        self.total_bits.update(|bits| bits.saturating_add(sum.bits()));
        self.max_bits.update(|bits| bits.max(sum.bits()));
        Magnitudes.store(sum, number);
    }

    fn add_slice(&self, sums: &mut [Magnitude], ways: u64, counts: &[Magnitude]) {
        for (number, count) in sums.iter_mut().zip(counts) {
            let mut sum = *number;
            self.add(&mut sum, ways, count);
            self.store(&mut sum, number);
        }
    }
}

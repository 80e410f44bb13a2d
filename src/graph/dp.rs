//! The one DP: runs a plan, and gives its outputs in order of n.

use super::arithmetic::Arithmetic;
use super::by_components::ByComponents;
use super::by_rows::ByRows;
use super::interval::Interval;
use super::plan::{Layout, Plan};

pub(crate) struct Dp<A: Arithmetic> {
    run: Run<A>,
    wanted: Interval,
    /// The n of the last block or row that was run.
    block: Interval,
    zero: A::Number,
}

enum Run<A: Arithmetic> {
    ByComponents {
        dp: ByComponents<A>,
        block_len: u128,
    },
    /// The outputs are the nodes from `first_output` on.
    ByRows {
        dp: ByRows<A>,
        first_output: usize,
    },
}

impl<A: Arithmetic> Dp<A> {
    /// Runs the first block.
    pub fn new(plan: &Plan, arithmetic: A) -> Self {
        let Plan { ref network, wanted, layout, .. } = *plan;
        let run = match layout {
            Layout::ByComponents { block_len } => Run::ByComponents {
                dp: ByComponents::new(network.clone(), wanted, arithmetic),
                block_len,
            },
            Layout::RowsBackward => Run::ByRows {
                dp: ByRows::backward(&network.graph, arithmetic, wanted.last),
                first_output: 0,
            },
            Layout::RowsForward => {
                let first_output = network.graph.states();
                Run::ByRows { dp: ByRows::forward(network, arithmetic, wanted.last), first_output }
            }
        };
        let mut dp = Self { run, wanted, block: Interval::only(0), zero: A::Number::default() };
        if let Run::ByComponents { dp: run, block_len } = &mut dp.run {
            dp.block = run.run_block(0, *block_len);
        }
        dp
    }

    /// Runs on until the block has `n`, which is at most the last wanted. Gives the block's last n.
    #[inline(always)]
    pub fn advance_to(&mut self, n: u64) -> u64 {
        debug_assert!(n <= self.wanted.last);
        match &mut self.run {
            Run::ByComponents { dp, block_len } => {
                while self.block.last < n {
                    self.block = dp.run_block(self.block.last + 1, *block_len);
                }
            }
            Run::ByRows { dp, .. } => {
                while self.block.last < n {
                    dp.step();
                    self.block = Interval { first: self.block.last + 1, last: self.block.last + 1 };
                }
            }
        }
        self.block.last
    }

    /// An output's counts from the block's first wanted n. Any past their end are 0.
    #[inline(always)]
    pub fn counts(&self, output: usize) -> &[A::Number] {
        match &self.run {
            Run::ByComponents { dp, .. } => dp.output(output),
            Run::ByRows { dp, first_output } => {
                std::slice::from_ref(dp.count(*first_output + output))
            }
        }
    }

    /// An output's count at a wanted `n` in the block.
    #[inline(always)]
    pub fn count(&self, output: usize, n: u64) -> &A::Number {
        debug_assert!(self.block.first <= n && n <= self.block.last);
        match &self.run {
            Run::ByComponents { dp, .. } => {
                let counts = dp.output(output);
                let index = n - self.block.within(self.wanted).first;
                if index < counts.len() as u64 { &counts[index as usize] } else { &self.zero }
            }
            Run::ByRows { dp, first_output } => dp.count(*first_output + output),
        }
    }
}

/// The first output at each of `ns`, which ascend.
pub(crate) fn counts_at<A: Arithmetic>(plan: &Plan, arithmetic: A, ns: &[u64]) -> Vec<A::Number> {
    let mut dp = Dp::new(plan, arithmetic);
    let count_at = |&n: &u64| {
        dp.advance_to(n);
        dp.count(0, n).clone()
    };
    ns.iter().map(count_at).collect()
}

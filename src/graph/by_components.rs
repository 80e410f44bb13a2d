//! The DP counted forwards, a component at a time.
//!
//! Each node has a series. By a component's turn, those before it have added all that they will into
//! its members' series. It completes them with its own cycles, adds them into the series that its
//! edges lead to, and frees them. A knapsack so runs in place, as the textbook's loop does.
//!
//! Where whole series would take too much memory, this is done for one block of n after another.

use std::mem::{replace, swap, take};
use std::sync::Arc;

use super::arithmetic::Arithmetic;
use super::interval::Interval;
use super::network::Network;
use super::series::{Loop, Series};
use super::stage::{Mark, Stage};
use crate::cost::{OLDER_SPARE_BUDGET_DIVISOR, SMALL_BUFFER_LEN};
use crate::limit::get_memory_budget;

pub(super) struct ByComponents<A: Arithmetic> {
    arithmetic: A,
    network: Arc<Network>,
    first_output: usize,
    last_wanted: u64,
    /// For each node.
    live: Box<[Interval]>,
    series: Box<[Series<A::Number>]>,
    /// For each component of several states, while it is live. Both are empty until there is one.
    stages: Vec<Option<Box<Stage<A>>>>,
    marks: Vec<Mark>,
    /// The buffer of the last series that was freed. A new one would cost a page fault for each page.
    spare: Vec<A::Number>,
    /// The buffer that was freed before it, since a range of sizes frees two in a row.
    older_spare: Vec<A::Number>,
    max_older_spare_bytes: usize,
    loops: Vec<Loop<A::Ways>>,
}

/// An edge out of a component, or a state's place in an output.
#[derive(Clone, Copy)]
struct Outlet {
    target: usize,
    size: u64,
    ways: u64,
}

impl Outlet {
    fn to_output(node: usize) -> Self {
        Self { target: node, size: 0, ways: 1 }
    }
}

impl<A: Arithmetic> ByComponents<A> {
    pub fn new(network: Arc<Network>, wanted: Interval, arithmetic: A) -> Self {
        let live = network.live(wanted);
        let mut series = Vec::with_capacity(live.len());
        for range in &*live {
            series.push(Series::starting_at(range.first));
        }
        // The empty path.
        if !live[0].within(Interval::up_to(0)).is_empty() {
            series[0].counts.push(arithmetic.one());
        }
        Self {
            arithmetic,
            first_output: network.graph.states(),
            last_wanted: wanted.last,
            network,
            live,
            series: series.into(),
            stages: Vec::new(),
            marks: Vec::new(),
            spare: Vec::new(),
            older_spare: Vec::new(),
            max_older_spare_bytes: (get_memory_budget() / OLDER_SPARE_BUDGET_DIVISOR) as usize,
            loops: Vec::new(),
        }
    }

    /// An output's counts from the first wanted n of the last block.
    #[inline(always)]
    pub fn output(&self, output: usize) -> &[A::Number] {
        &self.series[self.first_output + output].counts
    }

    /// Runs the block from `first`, and returns its n. Blocks are run in order, from 0. One in which no
    /// component is active extends to the next n at which one is.
    pub fn run_block(&mut self, first: u64, block_len: u128) -> Interval {
        // Once the outputs are 0 for good, one block takes all the rest.
        let outputs = self.live[self.first_output];
        let full_last = first as u128 + block_len - 1;
        let is_final = outputs.is_empty() || full_last >= outputs.last as u128;
        let mut block =
            Interval { first, last: if is_final { self.last_wanted } else { full_last as u64 } };

        let network = &*self.network.clone();
        for output in &mut self.series[self.first_output..] {
            output.forget_before(block.first);
        }
        let mut is_active = false;
        // The last n before a component that is not yet active becomes so.
        let mut last_idle_n = self.last_wanted;
        for component in 0..network.components.len() {
            let members = network.components.get(component);
            let live = self.live[members[0] as usize];
            let part = live.within(block);
            if part.is_empty() {
                if block.last < live.first && live.first <= last_idle_n && !live.is_empty() {
                    last_idle_n = live.first - 1;
                }
            } else {
                is_active = true;
                match *members {
                    [state] => self.run_one_state(network, state as usize, part),
                    _ => self.run_several_states(network, component, part),
                }
            }
        }
        if !is_active {
            block.last = last_idle_n;
        }
        block
    }

    fn run_one_state(&mut self, network: &Network, state: usize, part: Interval) {
        let live = self.live[state];
        let mut series = replace(&mut self.series[state], Series::starting_at(0));
        let outputs = network.outputs_of.get(state);
        let mut outlets = outputs.len();
        let mut longest_loop = 0;
        for edge in network.graph.edges_of(state) {
            if edge.target as usize != state {
                outlets += 1;
            } else if edge.size <= live.last - live.first {
                let ways = self.arithmetic.ways(edge.ways);
                self.loops.push(Loop { size: edge.size as usize, ways });
                longest_loop = longest_loop.max(edge.size);
            }
        }
        if longest_loop > 0 {
            if !series.counts.is_empty() {
                series.take_loops(&self.arithmetic, &self.loops, part);
            }
            self.loops.clear();
        }

        // A later block needs the counts that loops look back to, and any that have arrived early.
        let is_done = part.last == live.last;
        let is_needed_later = !is_done && (longest_loop > 0 || series.interval().last > part.last);
        let may_hand_on = outlets == 1 && !is_needed_later;
        self.send_edges(network, state, &mut series, part, may_hand_on);
        for &output in outputs {
            self.send(&mut series, part, Outlet::to_output(output as usize), may_hand_on);
        }

        if is_needed_later {
            series.forget_before((part.last + 1).saturating_sub(longest_loop));
            self.series[state] = series;
        } else {
            self.series[state].first = part.last.saturating_add(1);
            self.free(series.counts);
        }
    }

    fn run_several_states(&mut self, network: &Network, component: usize, part: Interval) {
        let states = network.graph.states();
        if self.stages.is_empty() {
            self.stages.resize_with(network.components.len(), || None);
            self.marks.resize(self.live.len(), Mark::default());
        }
        let mut stage = self.stages[component].take().unwrap_or_else(|| {
            Box::new(Stage::new(&self.arithmetic, network, component, &self.live, &mut self.marks))
        });
        let exports =
            stage.run(&self.arithmetic, part, &self.series, self.live[states].first, states);
        for (node, mut series) in exports {
            let part = series.interval();
            if node < states {
                self.send_edges(network, node, &mut series, part, false);
            } else {
                self.send(&mut series, part, Outlet::to_output(node), true);
            }
        }

        let members = network.components.get(component);
        let is_done = part.last == self.live[members[0] as usize].last;
        for &state in members {
            let input = &mut self.series[state as usize];
            if is_done {
                input.counts = Vec::new();
            } else {
                input.forget_before(part.last + 1);
            }
        }
        if !is_done {
            self.stages[component] = Some(stage);
        }
    }

    /// Adds `part` of a state's series along each edge that leaves its component.
    #[inline(always)]
    fn send_edges(
        &mut self,
        network: &Network,
        state: usize,
        series: &mut Series<A::Number>,
        part: Interval,
        may_hand_on: bool,
    ) {
        for edge in network.graph.edges_of(state) {
            let outlet = Outlet { target: edge.target as usize, size: edge.size, ways: edge.ways };
            if network.component_of[outlet.target] != network.component_of[state] {
                self.send(series, part, outlet, may_hand_on);
            }
        }
    }

    /// Adds `part` of a series into an outlet's target. With `may_hand_on`, the source is not needed
    /// afterwards, so the target may take its buffer.
    fn send(
        &mut self,
        source: &mut Series<A::Number>,
        part: Interval,
        outlet: Outlet,
        may_hand_on: bool,
    ) {
        let Outlet { target, size, ways } = outlet;
        let arriving = part.within(source.interval()).after(size).within(self.live[target]);
        if arriving.is_empty() {
            return;
        }
        let start = source.index(arriving.first - size);
        let len = arriving.len() as usize;
        let target = &mut self.series[target];
        let at = target.index(arriving.first);

        if may_hand_on && ways == 1 && start == 0 && at == 0 && target.counts.len() < len {
            // The shorter series is added into the longer.
            source.counts.truncate(len);
            swap(&mut source.counts, &mut target.counts);
            target.add(&self.arithmetic, 0, 1, &source.counts);
            return;
        }
        // A short series must not sit on a long buffer.
        if target.counts.capacity() == 0
            && self.spare.capacity() <= 4 * (at + len) + SMALL_BUFFER_LEN
        {
            target.counts = replace(&mut self.spare, take(&mut self.older_spare));
        }
        target.add(&self.arithmetic, at, ways, &source.counts[start..start + len]);
    }

    #[inline(always)]
    fn free(&mut self, mut buffer: Vec<A::Number>) {
        if buffer.capacity() > 0 {
            buffer.clear();
            let older_spare = replace(&mut self.spare, buffer);
            if older_spare.capacity() * size_of::<A::Number>() <= self.max_older_spare_bytes {
                self.older_spare = older_spare;
            }
        }
    }
}

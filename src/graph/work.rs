//! Tallies what a run by components would do, from the live intervals alone. It mirrors `by_components.rs`.

use super::interval::Interval;
use super::network::Network;
use crate::cost::{
    COPY_OVERHEAD_STEPS, DEPENDENCY_OVERHEAD_STEPS, MIN_SLICE_LEN, ROW_OVERHEAD_STEPS,
};

#[derive(Default)]
pub(super) struct Work {
    /// The steps that are taken one at a time, and those that are taken in slices.
    pub single_steps: u128,
    pub slice_steps: u128,
    /// What else takes time, in single steps. It is not charged to the limit.
    pub overhead: u128,
    /// The counts that a run in one block hands on for nothing, and one in many blocks must copy.
    pub handed_on: u128,
    /// The most counts that each of those holds at once.
    pub cells_whole: u128,
    pub cells_in_blocks: u128,
    /// The last n at which any node is live.
    pub last_live: u64,
    /// An upper bound on the blocks in which a component is active, summed over the components.
    pub component_blocks: u128,
}

impl Work {
    pub fn of(network: &Network, wanted: Interval, block_len: u128) -> Self {
        let live = network.live(wanted);
        let mut tally = Tally {
            network,
            ahead: vec![None; live.len()].into(),
            live,
            block_len,
            held: 0,
            work: Self::default(),
        };
        if !tally.live[0].is_empty() {
            tally.feed(0, 0);
        }
        for component in 0..network.components.len() {
            let active_len = tally.live[network.components.get(component)[0] as usize].len();
            // A range may straddle two block boundaries, and a skipped gap is one block more.
            tally.work.component_blocks +=
                if active_len < block_len { 3 } else { active_len / block_len + 3 };
            match *network.components.get(component) {
                [state] => tally.one_state(state as usize),
                ref members => tally.several_states(component, members),
            }
        }
        for output in network.graph.states()..tally.live.len() {
            tally.release(output, 0);
        }
        tally.work
    }
}

struct Tally<'a> {
    network: &'a Network,
    live: Box<[Interval]>,
    block_len: u128,
    /// For each node, the largest size by which anything has been added into it so far.
    ahead: Box<[Option<u64>]>,
    /// The counts that a run in one block holds by now.
    held: u128,
    work: Work,
}

impl Tally<'_> {
    #[inline(always)]
    fn one_state(&mut self, state: usize) {
        let live = self.live[state];
        if live.is_empty() {
            return;
        }
        let mut loop_steps = 0;
        let mut shortest_loop = u64::MAX;
        let mut longest_loop = 0;
        let edges = self.network.graph.edges_of(state);
        let mut outlets = edges.len() + self.network.outputs_of.get(state).len();
        for edge in edges {
            if edge.target as usize == state {
                outlets -= 1;
                if (edge.size as u128) < live.len() {
                    loop_steps += live.len() - edge.size as u128;
                    shortest_loop = shortest_loop.min(edge.size);
                    longest_loop = longest_loop.max(edge.size);
                }
            }
        }
        if shortest_loop < MIN_SLICE_LEN as u64 {
            self.work.single_steps += loop_steps;
            self.work.overhead += live.len() * DEPENDENCY_OVERHEAD_STEPS;
        } else {
            self.work.slice_steps += loop_steps;
        }
        self.send_edges(state, outlets == 1);
        for &output in self.network.outputs_of.get(state) {
            self.send(live, output as usize, 0, outlets == 1);
        }
        self.release(state, longest_loop);
    }

    fn several_states(&mut self, component: usize, members: &[u32]) {
        let network = self.network;
        let rows = self.live[members[0] as usize];
        let mut window = 0;
        let mut exports = 0;
        let mut memberships = 0;
        self.work.overhead += rows.len() * ROW_OVERHEAD_STEPS;
        for &state in members {
            let state = state as usize;
            let live = self.live[state];
            if live.is_empty() {
                break;
            }
            let is_exported = network.has_edge_out[state];
            let mut taps = 0;
            let mut depth = 0;
            for edge in network.graph.edges_of(state) {
                let stays = !is_exported
                    || network.component_of[edge.target as usize] as usize == component;
                if stays && (edge.size as u128) < rows.len() {
                    taps += 1;
                    depth = depth.max(edge.size);
                }
            }
            window += depth as u128 + 1;
            self.work.single_steps += live.len() * taps;
            // The count is stored, and perhaps copied in and out.
            let copies = self.ahead[state].is_some() as u128 + is_exported as u128;
            self.work.overhead += live.len() * (1 + copies * COPY_OVERHEAD_STEPS);
            if is_exported {
                exports += 1;
                self.send_edges(state, false);
            }
            for &output in network.outputs_of.get(state) {
                let len = rows.within(self.live[output as usize]).len();
                self.work.single_steps += len;
                if self.ahead[output as usize].is_none() {
                    self.work.overhead += len * COPY_OVERHEAD_STEPS;
                }
                self.feed(output as usize, 0);
                memberships += 1;
            }
        }
        let shares = network.outputs.min(memberships) as u128;
        let wanted_rows = rows.within(self.live[network.graph.states()]).len();
        let exported = |block_len: u128| {
            exports * rows.len().min(block_len) + shares * wanted_rows.min(block_len)
        };
        self.work.cells_whole = self.work.cells_whole.max(self.held + window + exported(u128::MAX));
        self.work.cells_in_blocks += window + exported(self.block_len);
        for &state in members {
            self.release(state as usize, 0);
        }
    }

    /// The edges that leave a state's component.
    #[inline(always)]
    fn send_edges(&mut self, state: usize, is_only_outlet: bool) {
        let component_of = &self.network.component_of;
        for edge in self.network.graph.edges_of(state) {
            if component_of[edge.target as usize] != component_of[state] {
                let may_hand_on = is_only_outlet && edge.ways == 1;
                self.send(self.live[state], edge.target as usize, edge.size, may_hand_on);
            }
        }
    }

    #[inline(always)]
    fn send(&mut self, source: Interval, target: usize, size: u64, may_hand_on: bool) {
        let arriving = source.after(size);
        let len = arriving.within(self.live[target]).len();
        if len == 0 {
            return;
        }
        if may_hand_on && self.ahead[target].is_none() && arriving.first == self.live[target].first
        {
            self.work.handed_on += len;
        } else {
            self.work.slice_steps += len;
        }
        self.feed(target, size);
    }

    /// Notes that something is added into a node, which from then on has a series.
    #[inline(always)]
    fn feed(&mut self, node: usize, size: u64) {
        match self.ahead[node] {
            Some(largest) if largest >= size => return,
            Some(_) => {}
            None => self.held += self.live[node].len(),
        }
        self.ahead[node] = Some(size);
        if self.held > self.work.cells_whole {
            self.work.cells_whole = self.held;
        }
    }

    /// Notes that a node is done with. Between blocks it keeps `history` counts for its own loops.
    #[inline(always)]
    fn release(&mut self, node: usize, history: u64) {
        let Some(ahead) = self.ahead[node] else { return };
        let live = self.live[node];
        let in_a_block = history as u128 + self.block_len + ahead as u128;
        self.held -= live.len();
        self.work.cells_in_blocks += if live.len() < in_a_block { live.len() } else { in_a_block };
        if live.last > self.work.last_live {
            self.work.last_live = live.last;
        }
    }
}

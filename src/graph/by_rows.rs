//! The DP on the whole graph at once, a row at a time.
//!
//! Counted *backwards*, row n has for each state the paths of size n from it to an accepting state.
//! The start's is then the count, and ranking and proofs need all the others too. Counted *forwards*,
//! it has the paths from the start to each state, which columns are sums of.

use super::arithmetic::Arithmetic;
use super::network::Network;
use super::window::{Term, Window, add_slack, count_term_bytes};
use super::{Edge, Graph};
use crate::cost::BYTES_PER_ROW_STATE;
use crate::limit::Limit;

/// A run, at some row.
pub(crate) struct ByRows<A: Arithmetic> {
    arithmetic: A,
    window: Window<A>,
    /// Each node's line in the window, and how many lines there are.
    line_of: Box<[u32]>,
    lines: usize,
}

impl Graph {
    /// The steps that a backward run takes to reach `max_n`.
    pub fn backward_steps(&self, max_n: u64) -> u128 {
        self.edges.len().max(1) as u128 * max_n as u128
    }

    /// The counts that it keeps: for each state, one more than the largest size of an edge into it.
    pub fn backward_cells(&self, max_n: u64) -> u128 {
        let mut depths: Box<[u64]> = vec![0; self.states()].into();
        let mut cells = self.states() as u128;
        self.each_edge(&mut |_, edge| {
            let depth = &mut depths[edge.target as usize];
            if *depth < edge.size && edge.size <= max_n {
                cells += (edge.size - *depth) as u128;
                *depth = edge.size;
            }
        });
        cells
    }

    /// Returns an upper bound on the bytes of that run, apart from what its counts hold on the heap.
    pub fn count_backward_bytes(&self, max_n: u64, number_bytes: u128) -> u128 {
        add_slack(self.backward_cells(max_n)) * number_bytes
            + self.states() as u128 * BYTES_PER_ROW_STATE
            + count_term_bytes(self.edges.len(), number_bytes)
    }

    /// Whether a backward run to `max_n` is within the limits.
    pub fn fits_backward(&self, max_n: u64) -> Result<(), Limit> {
        Limit::Steps.check(self.backward_steps(max_n))?;
        Limit::Window.check(self.backward_cells(max_n))
    }
}

impl Network {
    /// The counts that a run by rows keeps. Forwards, that goes by the edges out of each state.
    pub(super) fn cells_by_rows(&self, max_n: u64) -> u128 {
        if self.outputs == 1 {
            return self.graph.backward_cells(max_n);
        }
        let mut cells = (self.graph.states() + self.outputs) as u128;
        for state in 0..self.graph.states() {
            let mut depth = 0;
            for edge in self.graph.edges_of(state) {
                if depth < edge.size && edge.size <= max_n {
                    depth = edge.size;
                }
            }
            cells += depth as u128;
        }
        cells
    }
}

impl<A: Arithmetic> ByRows<A> {
    /// A run at row 0, which is right up to row `max_n`. That must [fit](Graph::fits_backward).
    pub fn backward(graph: &Graph, arithmetic: A, max_n: u64) -> Self {
        // A state comes after the targets of its edges of size 0.
        let mut states = graph.order_within_a_row();
        states.reverse();
        let line_of = places_in(&states, graph.states());
        let mut window = Window::new(&arithmetic, states.len(), &|add| {
            graph.each_edge(&mut |state, edge| {
                let line = line_of[state] as usize;
                let source = line_of[edge.target as usize] as usize;
                // Only a dead state is on a cycle of size 0, and its count is 0.
                let closes_a_cycle = edge.size == 0 && source >= line;
                if edge.size <= max_n && !closes_a_cycle {
                    add(Term { line, source, size: edge.size, ways: edge.ways });
                }
            });
        });

        window.advance();
        let mut filled = 0;
        for line in 0..states.len() {
            // The empty path.
            if graph.accepts(states[line] as usize) {
                window.fill(&arithmetic, filled, line);
                window.feed(&arithmetic, &arithmetic.one());
                filled = line;
            }
        }
        window.fill(&arithmetic, filled, states.len());
        Self { arithmetic, window, line_of, lines: states.len() }
    }

    /// The same forwards, with the outputs as nodes.
    pub(super) fn forward(network: &Network, arithmetic: A, max_n: u64) -> Self {
        let graph = &network.graph;
        let (line_of, lines) = forward_lines(network);
        let mut window = Window::new(&arithmetic, lines, &|add| {
            for state in 0..graph.states() {
                let source = line_of[state] as usize;
                for &Edge { target, size, ways } in graph.edges_of(state) {
                    let line = line_of[target as usize] as usize;
                    // As in `backward`, a cycle of size 0 is dead.
                    if size <= max_n && (size > 0 || source < line) {
                        add(Term { line, source, size, ways });
                    }
                }
                for &output in network.outputs_of.get(state) {
                    let line = line_of[output as usize] as usize;
                    if line != source {
                        add(Term { line, source, size: 0, ways: 1 });
                    }
                }
            }
        });

        let start = line_of[0] as usize;
        window.advance();
        window.fill(&arithmetic, 0, start);
        window.feed(&arithmetic, &arithmetic.one());
        window.fill(&arithmetic, start, lines);
        Self { arithmetic, window, line_of, lines }
    }

    /// Goes on to the next row.
    #[inline(always)]
    pub fn step(&mut self) {
        self.window.advance();
        self.window.fill(&self.arithmetic, 0, self.lines);
    }

    /// A node's count in the current row.
    #[inline(always)]
    pub fn count(&self, node: usize) -> &A::Number {
        self.window.count(self.line_of[node] as usize)
    }

    /// A state's next `len` counts, from the current row on.
    pub fn into_counts(mut self, state: usize, len: usize) -> Vec<A::Number> {
        let mut counts = Vec::with_capacity(len);
        for _ in 0..len {
            counts.push(self.count(state).clone());
            self.step();
        }
        counts
    }

    /// Each state's latest counts, which are all that later rows depend on.
    pub fn cells(&self) -> &[A::Number] {
        self.window.cells()
    }

    /// The state that has the cell at `place`.
    pub fn state_at(&self, place: usize) -> usize {
        let line = self.window.line_at(place) as u32;
        self.line_of.iter().position(|&other| other == line).unwrap_or(0)
    }
}

/// For each of so many nodes, its index in `order`.
fn places_in(order: &[u32], nodes: usize) -> Box<[u32]> {
    let mut places: Box<[u32]> = vec![0; nodes].into();
    for place in 0..order.len() {
        places[order[place] as usize] = place as u32;
    }
    places
}

/// Each node's line, and how many there are. An output of one state shares that state's line.
fn forward_lines(network: &Network) -> (Box<[u32]>, usize) {
    let states = network.graph.states();
    let mut line_of = places_in(&network.components.items, states + network.outputs);
    let mut members = vec![0; network.outputs];
    for state in 0..states {
        for &output in network.outputs_of.get(state) {
            line_of[output as usize] = line_of[state];
            members[output as usize - states] += 1;
        }
    }
    let mut lines = states;
    for output in 0..network.outputs {
        if members[output] != 1 {
            line_of[states + output] = lines as u32;
            lines += 1;
        }
    }
    (line_of, lines)
}

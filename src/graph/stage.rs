//! A component of several states, in a run by components. They lead to each other, so it goes by rows.

use super::arithmetic::Arithmetic;
use super::interval::Interval;
use super::network::Network;
use super::series::Series;
use super::window::{Term, Window};

/// A line whose counts leave the component, as those of a node: a member that has an edge out, or
/// the members' share of an output.
#[derive(Clone, Copy)]
struct Export {
    node: usize,
    line: usize,
}

/// The window has a line for each member that is ever live, and then one for each output that
/// several members are in.
pub(super) struct Stage<A: Arithmetic> {
    window: Window<A>,
    /// Each of those members, with its live interval. A later one's lies within an earlier one's.
    members: Box<[(usize, Interval)]>,
    lines: usize,
    exports: Box<[Export]>,
    /// How many members are live in the current row.
    active: usize,
}

/// Where a stage keeps track of nodes while it is set up, so that it need not allocate for them all.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    /// One more than the component that last marked the node.
    by: u32,
    line: u32,
    /// For an output, how many members are in it.
    members: u32,
}

impl<A: Arithmetic> Stage<A> {
    pub fn new(
        arithmetic: &A,
        network: &Network,
        component: usize,
        live: &[Interval],
        marks: &mut [Mark],
    ) -> Self {
        let Lines { members, lines, exports } = Lines::new(network, component, live, marks);
        let rows = members[0].1.len();
        let window = Window::new(arithmetic, lines, &|add| {
            for (source, &(state, _)) in members.iter().enumerate() {
                for edge in network.graph.edges_of(state) {
                    let mark = marks[edge.target as usize];
                    if mark.by as usize == component + 1 && (edge.size as u128) < rows {
                        add(Term {
                            line: mark.line as usize,
                            source,
                            size: edge.size,
                            ways: edge.ways,
                        });
                    }
                }
                for &output in network.outputs_of.get(state) {
                    let mark = marks[output as usize];
                    if mark.members > 1 {
                        add(Term { line: mark.line as usize, source, size: 0, ways: 1 });
                    }
                }
            }
        });
        Self { window, members: members.into(), lines, exports: exports.into(), active: 0 }
    }

    /// Runs the next `rows`. `inputs` has, for each node, what other components have added into it.
    /// Gives each export's counts in those rows; an output's start no earlier than `wanted_from`.
    pub fn run(
        &mut self,
        arithmetic: &A,
        rows: Interval,
        inputs: &[Series<A::Number>],
        wanted_from: u64,
        states: usize,
    ) -> Vec<(usize, Series<A::Number>)> {
        debug_assert!(!rows.is_empty() && rows.within(self.members[0].1) == rows);
        let mut fed = Vec::new();
        let mut last_input = None;
        for (line, &(state, _)) in self.members.iter().enumerate() {
            let input = &inputs[state];
            if !input.interval().within(rows).is_empty() {
                fed.push((line, input));
                last_input = last_input.max(Some(input.interval().last));
            }
        }
        let mut results = Vec::with_capacity(self.exports.len());
        for export in &self.exports {
            let first = if export.node < states { rows.first } else { rows.first.max(wanted_from) };
            let counts = Vec::with_capacity(Interval { first, ..rows }.len() as usize);
            results.push((export.node, Series { first, counts }));
        }

        let exported = &mut *results;
        let mut n = rows.first;
        loop {
            let has_input = matches!(last_input, Some(last) if n <= last);
            self.fill_row(arithmetic, n, if has_input { &fed } else { &[] });
            if n >= wanted_from && self.lines > self.members.len() {
                self.window.fill(arithmetic, self.members.len(), self.lines);
            }
            let mut index = 0;
            while index < exported.len() {
                let series = &mut exported[index].1;
                if n >= series.first {
                    series.counts.push(self.window.count(self.exports[index].line).clone());
                }
                index += 1;
            }
            if n == rows.last {
                return results;
            }
            n += 1;
        }
    }

    /// Works out the live members' counts at `n`. `fed` is in order of line.
    #[inline(always)]
    fn fill_row(&mut self, arithmetic: &A, n: u64, mut fed: &[(usize, &Series<A::Number>)]) {
        let members = &*self.members;
        let is_live = |line: usize| members[line].1.first <= n && n <= members[line].1.last;
        while self.active < members.len() && is_live(self.active) {
            self.active += 1;
        }
        // The first member is live in every row.
        while self.active > 1 && members[self.active - 1].1.last < n {
            self.active -= 1;
        }

        self.window.advance();
        let mut filled = 0;
        while let &[(line, input), ref later @ ..] = fed {
            if n >= input.first
                && let Some(count) = input.counts.get(input.index(n))
            {
                self.window.fill(arithmetic, filled, line);
                self.window.feed(arithmetic, count);
                filled = line;
            }
            fed = later;
        }
        self.window.fill(arithmetic, filled, self.active);
        if self.active < members.len() {
            self.window.skip_from(self.active);
        }
    }
}

/// What a stage's lines are. This part does not depend on the kind of number.
struct Lines {
    members: Vec<(usize, Interval)>,
    lines: usize,
    exports: Vec<Export>,
}

impl Lines {
    fn new(network: &Network, component: usize, live: &[Interval], marks: &mut [Mark]) -> Self {
        let by = component as u32 + 1;
        let mut members = Vec::new();
        let mut exports = Vec::new();
        let mut outputs = Vec::new();
        let states = network.components.get(component);
        for (line, &state) in states.iter().enumerate() {
            let state = state as usize;
            if live[state].is_empty() {
                break;
            }
            debug_assert!(
                line == 0 || live[state].within(live[states[line - 1] as usize]) == live[state]
            );
            members.push((state, live[state]));
            marks[state] = Mark { by, line: line as u32, members: 0 };
            if network.has_edge_out[state] {
                exports.push(Export { node: state, line });
            }
            for &output in network.outputs_of.get(state) {
                let mark = &mut marks[output as usize];
                if mark.by != by {
                    *mark = Mark { by, line: line as u32, members: 0 };
                    outputs.push(output as usize);
                }
                mark.members += 1;
            }
        }
        // An output with one member reads that member's line.
        let mut lines = members.len();
        for node in outputs {
            if marks[node].members > 1 {
                marks[node].line = lines as u32;
                lines += 1;
            }
            exports.push(Export { node, line: marks[node].line as usize });
        }
        Self { members, lines, exports }
    }
}

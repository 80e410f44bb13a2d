//! A graph that is ready to be counted forwards, from its start.
//!
//! A state's *count* at n is then the number of paths of size n from the start to it. An *output* is
//! the sum of some states' counts: a column, or the accepting states. States and outputs are both
//! *nodes*, and the outputs are numbered after the states.
//!
//! A count can matter only if some path from the start has that size, and some path on to an output
//! brings it to a wanted n. So each state is *live* over just an interval of n. Intervals may be too
//! wide, but never too narrow. A count that does not matter may be wrong, since it is added only
//! into others that do not.

use std::sync::Arc;

use super::interval::Interval;
use super::lists::Lists;
use super::{Edge, Graph};

/// The size of the shortest path where there is none, and of the longest where there is no bound.
const INFINITE: u64 = u64::MAX;

/// Bounds on the sizes of some paths.
#[derive(Clone, Copy)]
struct Sizes {
    least: u64,
    most: u64,
}

impl Sizes {
    const NO_PATH: Self = Self { least: INFINITE, most: 0 };
    const EMPTY_PATH: Self = Self { least: 0, most: 0 };

    /// Takes in the paths of `other`, each made longer by `size`.
    #[inline(always)]
    fn include(&mut self, other: Self, size: u64) {
        let longer = Interval { first: other.least, last: other.most }.after(size);
        if longer.is_empty() {
            return;
        }
        if longer.first < self.least {
            self.least = longer.first;
        }
        if longer.last > self.most {
            self.most = longer.last;
        }
    }
}

pub(crate) struct Network {
    pub graph: Arc<Graph>,
    /// The columns, and last the count.
    pub outputs: usize,
    pub has_cycle: bool,
    /// For each state, the nodes of the outputs that it is in.
    pub(super) outputs_of: Lists,
    /// Each component's states, in topological order. Within one, an edge of size 0 leads to a later
    /// state, and a later state's live interval lies within an earlier one's.
    pub(super) components: Lists,
    pub(super) component_of: Box<[u32]>,
    /// For each state, whether it has an edge that leaves its component.
    pub(super) has_edge_out: Box<[bool]>,
    from_start: Box<[Sizes]>,
    to_output: Box<[Sizes]>,
}

impl Network {
    pub fn new(graph: Arc<Graph>, columns: &[Vec<u32>]) -> Self {
        let states = graph.states();
        let accepting = graph.accepting_states();
        let outputs_of = Lists::new(states, &|add| {
            for output in 0..=columns.len() {
                for &state in columns.get(output).unwrap_or(&accepting) {
                    add(state as usize, (states + output) as u32);
                }
            }
        });
        let components = graph.components(&|_| true);
        let order =
            if components.len < states { graph.order_within_a_row() } else { graph.all_states() };
        let mut has_cycle = false;
        let mut has_edge_out: Box<[bool]> = vec![false; states].into();
        let mut least_sizes: Box<[Option<u64>]> = vec![None; components.len].into();
        graph.each_edge(&mut |state, edge| {
            let component = components.of[state];
            if components.of[edge.target as usize] == component {
                let least = &mut least_sizes[component as usize];
                *least = Some(least.unwrap_or(INFINITE).min(edge.size));
                has_cycle = true;
            } else {
                has_edge_out[state] = true;
            }
        });
        let mut network = Self {
            graph,
            outputs: columns.len() + 1,
            has_cycle,
            outputs_of,
            components: components.members(&order),
            component_of: components.of,
            has_edge_out,
            from_start: Box::default(),
            to_output: Box::default(),
        };
        network.from_start = network.sizes_from_start(&least_sizes);
        network.to_output = network.sizes_to_output(&least_sizes);
        network
    }

    /// Returns the bytes held here, apart from the graph.
    pub fn count_held_bytes(&self) -> u128 {
        let bytes_per_state = size_of::<u32>() + size_of::<bool>() + 2 * size_of::<Sizes>();
        let list_bytes = self.outputs_of.count_held_bytes() + self.components.count_held_bytes();
        list_bytes + (self.graph.states() * bytes_per_state) as u128
    }

    /// Returns the largest n, up to `max_n`, at which a path may first enter a component or first take
    /// an edge inside one. Counts may start to grow faster there.
    #[cfg(feature = "exact")]
    pub fn find_latest_start(&self, max_n: u64) -> u64 {
        let mut latest_start = 0;
        for (state, &component) in self.component_of.iter().enumerate() {
            let edges = self.graph.edges_of(state);
            let is_inner = |edge: &&Edge| self.component_of[edge.target as usize] == component;
            let members = self.components.get(component as usize);
            let entry_n = self.from_start[members[0] as usize].least;
            // A lone loop of one way, as for a coin, only sums earlier counts.
            let inner_ways: u128 =
                edges.iter().filter(is_inner).map(|edge| u128::from(edge.ways)).sum();
            let can_multiply = members.len() > 1 || inner_ways > 1;
            for edge in edges {
                let start = match is_inner(&edge) {
                    true if can_multiply => entry_n.saturating_add(edge.size),
                    true => entry_n,
                    false => self.from_start[edge.target as usize].least,
                };
                if start <= max_n {
                    latest_start = latest_start.max(start);
                }
            }
        }
        latest_start
    }

    /// For each node, the n at which its count can matter to the outputs at the `wanted` n.
    pub(super) fn live(&self, wanted: Interval) -> Box<[Interval]> {
        let states = self.graph.states();
        let mut live: Box<[Interval]> = vec![Interval::EMPTY; states + self.outputs].into();
        let mut of_outputs = Sizes::NO_PATH;
        let mut state = 0;
        while state < states {
            let from_start = self.from_start[state];
            let Sizes { least, most } = self.to_output[state];
            if least <= most && least <= wanted.last {
                let first = wanted.first.saturating_sub(most);
                let in_time = Interval { first, last: wanted.last - least };
                live[state] =
                    in_time.within(Interval { first: from_start.least, last: from_start.most });
            }
            if least == 0 {
                of_outputs.include(from_start, 0);
            }
            state += 1;
        }
        live[states..].fill(wanted.within(Interval::up_to(of_outputs.most)));
        live
    }

    /// Goes through the components in order, so each has heard from all that lead to it.
    ///
    /// `least_sizes` has, for each component with a cycle, the least size of an edge inside it.
    fn sizes_from_start(&self, least_sizes: &[Option<u64>]) -> Box<[Sizes]> {
        let targets = self.neighbours_inside(false);
        let mut sizes: Box<[Sizes]> = vec![Sizes::NO_PATH; self.graph.states()].into();
        sizes[0] = Sizes::EMPTY_PATH;
        for (component, &least_size) in least_sizes.iter().enumerate() {
            let members = self.components.get(component);
            if let Some(least_size) = least_size {
                spread_over_cycles(&mut sizes, members, &targets, least_size);
            }
            for &state in members {
                let so_far = sizes[state as usize];
                for edge in self.edges_if_any_leaves(state as usize) {
                    if self.component_of[edge.target as usize] as usize != component {
                        sizes[edge.target as usize].include(so_far, edge.size);
                    }
                }
            }
        }
        sizes
    }

    /// The same from the last component to the first.
    fn sizes_to_output(&self, least_sizes: &[Option<u64>]) -> Box<[Sizes]> {
        let sources = self.neighbours_inside(true);
        let mut sizes: Box<[Sizes]> = vec![Sizes::NO_PATH; self.graph.states()].into();
        let mut component = self.components.len();
        while component > 0 {
            component -= 1;
            for &state in self.components.get(component) {
                let is_output = !self.outputs_of.get(state as usize).is_empty();
                let mut onward = if is_output { Sizes::EMPTY_PATH } else { Sizes::NO_PATH };
                for edge in self.edges_if_any_leaves(state as usize) {
                    if self.component_of[edge.target as usize] as usize != component {
                        onward.include(sizes[edge.target as usize], edge.size);
                    }
                }
                sizes[state as usize] = onward;
            }
            if let Some(least_size) = least_sizes[component] {
                spread_over_cycles(
                    &mut sizes,
                    self.components.get(component),
                    &sources,
                    least_size,
                );
            }
        }
        sizes
    }

    #[inline(always)]
    fn edges_if_any_leaves(&self, state: usize) -> &[Edge] {
        if self.has_edge_out[state] { self.graph.edges_of(state) } else { &[] }
    }

    /// For each state, those of its own component that it leads to or, `backwards`, comes from.
    /// There are no lists at all if each component is one state.
    fn neighbours_inside(&self, backwards: bool) -> Lists {
        if self.components.len() == self.graph.states() {
            return Lists::new(0, &|_| {});
        }
        Lists::new(self.graph.states(), &|add| {
            self.graph.each_edge(&mut |state, edge| {
                let target = edge.target as usize;
                if !self.has_edge_out[state]
                    || self.component_of[target] == self.component_of[state]
                {
                    if backwards { add(target, state as u32) } else { add(state, edge.target) }
                }
            });
        })
    }
}

/// Extends `sizes` from the members that paths enter a component by to all of it.
///
/// With a cycle there is no longest path. The shortest is at least that to any entry, plus the least
/// size for each edge that a breadth-first search takes. For unit sizes that is exact.
fn spread_over_cycles(sizes: &mut [Sizes], members: &[u32], neighbours: &Lists, least_size: u64) {
    let has_path = |sizes: Sizes| sizes.least <= sizes.most;
    let mut queue = Vec::new();
    let mut least = INFINITE;
    for &state in members {
        if has_path(sizes[state as usize]) {
            least = least.min(sizes[state as usize].least);
            queue.push(state as usize);
        }
    }
    for &entry in &queue {
        sizes[entry] = Sizes { least, most: INFINITE };
    }
    let mut next = 0;
    while queue.len() < members.len() && next < queue.len() {
        let least = sizes[queue[next]].least.saturating_add(least_size);
        for &neighbour in neighbours.get(queue[next]) {
            if !has_path(sizes[neighbour as usize]) {
                sizes[neighbour as usize] = Sizes { least, most: INFINITE };
                queue.push(neighbour as usize);
            }
        }
        next += 1;
    }
    // Widens the intervals so that they nest. The members that are live in a row are then a prefix.
    let mut least = INFINITE;
    for &state in members.iter().rev() {
        least = least.min(sizes[state as usize].least);
        sizes[state as usize].least = least;
    }
}

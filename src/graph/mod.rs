//! Counting, with no notion of a symbol: a weighted graph, and the DP on it.
//!
//! A count goes through these files in order:
//!
//! | File | Job |
//! |---|---|
//! | `merge` | makes the graph smaller, where that pays |
//! | `components` | orders the states, so that counts flow one way between groups of them |
//! | `network` | finds the n at which each state's count can matter |
//! | `work` | tallies the steps and the memory that a run would take |
//! | `plan` | chooses an evaluation order, by the constants in `crate::cost` |
//! | `dp` | runs the plan, by way of `by_components` or `by_rows` |
//!
//! The numbers are added in two places: `series` does it a slice at a time, and `window` a row at a
//! time.

pub(crate) mod arithmetic;
mod by_components;
pub(crate) mod by_rows;
mod components;
pub(crate) mod dp;
pub(crate) mod interval;
#[cfg(test)]
mod layout_tests;
mod lists;
pub(crate) mod merge;
pub(crate) mod network;
mod partition;
pub(crate) mod plan;
mod series;
pub(crate) mod size_range;
mod stage;
pub(crate) mod window;
mod work;

use std::ops::Range;

/// `ways` parallel transitions to one state, each of which adds `size` to n.
///
/// It is packed so that the most edges, and the DP on them, fit 1 GiB.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(crate) struct Edge {
    pub target: u32,
    pub size: u64,
    pub ways: u64,
}

/// A weighted graph. Its count at n is that of the paths of size n from state 0 to an accepting one.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// State s has the edges `starts[s]..starts[s + 1]`.
    starts: Box<[u32]>,
    edges: Box<[Edge]>,
    accepting: Box<[bool]>,
}

impl Graph {
    /// `starts` has an entry for each state, and then the number of edges.
    pub fn new(starts: Vec<u32>, edges: Vec<Edge>, accepting: Vec<bool>) -> Self {
        debug_assert!(
            starts.len() == accepting.len() + 1 && starts[accepting.len()] as usize == edges.len()
        );
        Self { starts: starts.into(), edges: edges.into(), accepting: accepting.into() }
    }

    #[inline(always)]
    pub fn states(&self) -> usize {
        self.accepting.len()
    }

    #[inline(always)]
    pub fn accepts(&self, state: usize) -> bool {
        self.accepting[state]
    }

    #[inline(always)]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// What one pass over the graph visits.
    pub fn states_and_edges(&self) -> usize {
        self.states() + self.edges.len()
    }

    pub fn count_held_bytes(&self) -> u128 {
        (size_of_val(&*self.starts) + size_of_val(&*self.edges) + self.accepting.len()) as u128
    }

    /// Where a state's edges lie in [`edges`](Self::edges).
    #[inline(always)]
    pub fn edge_indices(&self, state: usize) -> Range<usize> {
        self.starts[state] as usize..self.starts[state + 1] as usize
    }

    #[inline(always)]
    pub fn edges_of(&self, state: usize) -> &[Edge] {
        &self.edges[self.edge_indices(state)]
    }

    /// Gives `visit` each edge, after its source.
    pub fn each_edge(&self, visit: &mut dyn FnMut(usize, &Edge)) {
        let mut state = 0;
        let mut index = 0;
        while index < self.edges.len() {
            while self.starts[state + 1] as usize == index {
                state += 1;
            }
            visit(state, &self.edges[index]);
            index += 1;
        }
    }

    pub fn has_unit_sizes(&self) -> bool {
        self.edges.iter().all(|edge| edge.size == 1)
    }

    pub fn largest_size(&self) -> u64 {
        self.edges.iter().fold(0, |largest, edge| largest.max(edge.size))
    }

    pub fn accepting_states(&self) -> Vec<u32> {
        let mut states = Vec::new();
        for state in 0..self.states() {
            if self.accepting[state] {
                states.push(state as u32);
            }
        }
        states
    }
}

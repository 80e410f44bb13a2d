//! The one breadth-first exploration, for rules, products and patterns.

use std::hash::Hash;

use super::explored::Transitions;
use super::numbering::Numbering;
use crate::graph::Edge;
use crate::limit::{Limit, MAX_STATES};

/// Take each state from [`next_state`](Self::next_state) in turn, and add its edges to
/// `transitions`, with targets from [`number`](Self::number).
pub(crate) struct Explorer<S> {
    numbering: Numbering<S>,
    /// How many states have been given out.
    visited: usize,
    pub transitions: Transitions,
}

impl<S: Clone + Eq + Hash> Explorer<S> {
    pub fn new(start: S, has_symbols: bool) -> Self {
        let mut numbering = Numbering::new();
        numbering.number(start);
        Self { numbering, visited: 0, transitions: Transitions::new(has_symbols) }
    }

    /// The states so far, in the order in which they were reached.
    #[inline(always)]
    pub fn states(&self) -> &[S] {
        self.numbering.values.as_slice()
    }

    pub fn next_state(&mut self) -> Option<S> {
        if self.visited > 0 {
            self.transitions.end_state();
        }
        self.visited += 1;
        self.states().get(self.visited - 1).cloned()
    }

    /// The number of `state`, and whether it is new.
    #[inline(always)]
    pub fn number(&mut self, state: S) -> (u32, bool) {
        self.numbering.number(state)
    }

    /// Adds a run of `ways` symbols from `first`. Runs come in order of symbol.
    pub fn add_run(&mut self, first: u8, ways: u64, size: u64, target: S) {
        let (target, _) = self.number(target);
        self.transitions.push(first, Edge { target, size, ways });
    }

    /// Frees the states, and returns their edges.
    pub fn into_transitions(self) -> Transitions {
        self.transitions
    }

    pub fn is_past_limits(&self) -> bool {
        self.states().len() > MAX_STATES
            || self.transitions.len() as u128 > Limit::Transitions.amount()
    }
}

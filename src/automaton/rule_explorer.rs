//! Explores a user's rule, and checks each state that it makes.

use std::fmt::Debug;
use std::hash::Hash;

use super::explored::{Automaton, Columns};
use super::explorer::Explorer;
use super::labels::{Labels, sample};
use super::moves::Move;
use super::wrapping::WrapDetector;
use crate::cost::MAX_EXPANDED_RANGE_LEN;
use crate::error::Error;
use crate::graph::Edge;
use crate::limit::{Limit, MAX_STATES};

/// Stops a state that grows, such as the whole word so far, long before memory runs out.
const MAX_LABEL_BYTES: usize = 128 << 20;
/// Every state at the limit may try 96 symbols, such as all of printable ASCII. With more symbols the
/// limit comes sooner, so that a counter with no cap is refused in seconds even unoptimised.
const MAX_SYMBOLS_TRIED: usize = 96 * MAX_STATES;
/// A rule with more states than this when it exceeds `Limit::Transitions` may have a counter with no cap.
/// Exploration continues without edges, to find out whether it exceeds `MAX_STATES` too.
const MANY_STATES: usize = MAX_STATES / 2;
/// A helper state takes as much memory as this many transitions, with its own.
const TRANSITIONS_PER_HELPER: u64 = 8;

/// Take each state from [`next_state`](Self::next_state) in turn, and add its symbols or its moves.
pub(super) struct RuleExplorer<S> {
    explorer: Explorer<S>,
    labels: Labels,
    wrap_detector: WrapDetector,
    symbols_tried: usize,
    transitions: u64,
    max_transitions: u64,
    /// The target of the current state's last move.
    last_target: Option<u32>,
}

impl<S: Clone + Eq + Hash + Debug> RuleExplorer<S> {
    pub fn new(start: S, has_symbols: bool) -> Result<Self, Error> {
        let mut new = Self {
            explorer: Explorer::new(start, has_symbols),
            labels: Labels::default(),
            wrap_detector: WrapDetector::new(),
            symbols_tried: 0,
            transitions: 0,
            max_transitions: Limit::Transitions.amount() as u64,
            last_target: None,
        };
        new.label(0)?;
        Ok(new)
    }

    #[inline(always)]
    pub fn states(&self) -> &[S] {
        self.explorer.states()
    }

    pub fn next_state(&mut self) -> Option<S> {
        let state = self.explorer.next_state()?;
        self.wrap_detector.start_source();
        state.hash(&mut self.wrap_detector);
        self.last_target = None;
        Some(state)
    }

    /// Tries each symbol of `alphabet`, which has their sizes too and is in ascending order.
    pub fn add_symbols(
        &mut self,
        state: &S,
        alphabet: &[(u8, u64)],
        step: &dyn Fn(&S, u8) -> Option<S>,
    ) -> Result<(), Error> {
        self.symbols_tried += alphabet.len();
        if self.symbols_tried > MAX_SYMBOLS_TRIED {
            return Err(self.too_many_states());
        }
        let mut rest = alphabet;
        while let &[(symbol, size), ref later @ ..] = rest {
            rest = later;
            if let Some(target) = step(state, symbol) {
                let target = self.number(Some(symbol), target)?;
                if self.explorer.transitions.push(symbol, Edge { target, size, ways: 1 }) {
                    self.charge(1)?;
                }
            }
        }
        Ok(())
    }

    pub fn add_move(&mut self, next: Move<S>) -> Result<(), Error> {
        let Move { target, ways, smallest, largest } = next;
        // What is no move is charged too, or endless ones would never be refused.
        if ways == 0 || smallest > largest {
            return self.charge(1);
        }
        let mut edge = Edge { target: self.number(None, target)?, size: smallest, ways };
        if largest - smallest >= MAX_EXPANDED_RANGE_LEN {
            let range = self.explorer.transitions.push_range(edge, largest);
            return self.charge(TRANSITIONS_PER_HELPER * range.helper_states() as u64);
        }
        self.explorer.transitions.push(0, edge);
        while edge.size < largest {
            edge.size += 1;
            self.explorer.transitions.push(0, edge);
        }
        self.charge(largest - smallest + 1)
    }

    #[inline(always)]
    fn charge(&mut self, transitions: u64) -> Result<(), Error> {
        self.transitions += transitions;
        if self.transitions <= self.max_transitions {
            Ok(())
        } else if self.labels.len() > MANY_STATES && self.transitions <= 2 * self.max_transitions {
            self.explorer.transitions.discard_edges();
            Ok(())
        } else {
            Err(Error::PastLimit(Limit::Transitions))
        }
    }

    #[inline(always)]
    fn number(&mut self, symbol: Option<u8>, state: S) -> Result<u32, Error> {
        // Neighbouring symbols often share a target, and then need no search.
        match self.last_target {
            Some(last) if self.states()[last as usize] == state => Ok(last),
            _ => self.check_and_number(symbol, state),
        }
    }

    fn check_and_number(&mut self, symbol: Option<u8>, state: S) -> Result<u32, Error> {
        self.wrap_detector.start_target(symbol);
        state.hash(&mut self.wrap_detector);
        let (number, is_new) = self.explorer.number(state);
        if is_new {
            self.label(number as usize)?;
        }
        if self.wrap_detector.has_ambiguous_items() {
            self.wrap_detector.resolve_signs(self.labels.get(number as usize));
        }
        if let Some(integer) = self.wrap_detector.violation {
            return Err(Error::MayHaveWrapped {
                sample: sample(self.labels.get(number as usize)),
                integer,
            });
        }
        // After another symbol, the same target would be computed.
        self.last_target = if self.wrap_detector.copies_symbol { None } else { Some(number) };
        Ok(number)
    }

    fn label(&mut self, number: usize) -> Result<(), Error> {
        self.labels.push(format_args!("{:?}", self.explorer.states()[number]));
        if number == MAX_STATES || self.labels.bytes() > MAX_LABEL_BYTES {
            return Err(self.too_many_states());
        }
        Ok(())
    }

    fn too_many_states(&self) -> Error {
        Error::TooManyStates { sample: sample(self.labels.get(self.labels.len() - 1)) }
    }

    pub fn finish(
        self,
        accepts: &dyn Fn(&S) -> bool,
        columns: Columns,
    ) -> Result<Automaton, Error> {
        Limit::Transitions.check(self.transitions.into())?;
        let states = self.states();
        let mut accepting = Vec::with_capacity(states.len());
        for state in states {
            accepting.push(accepts(state));
        }
        let transitions = self.explorer.into_transitions();
        Ok(transitions.finish(accepting, self.labels, columns))
    }
}

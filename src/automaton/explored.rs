//! The automaton, and how one is put together.

use std::fmt;
use std::sync::Arc;

use once_cell::sync::OnceCell;

use super::cache::Cache;
use super::labels::Labels;
use crate::error::Error;
use crate::graph::size_range::SizeRange;
use crate::graph::{Edge, Graph};
use crate::limit::MAX_SYMBOLS;

/// The states that a [`Rule`](crate::Rule) can reach, and the transitions between them.
///
/// [`Rule::explore`](crate::Rule::explore) makes one, and [`rules`](crate::rules) has the built-in
/// three. States that count alike are merged where that saves time, so they cost little.
#[derive(Clone)]
pub struct Automaton {
    /// As the rule was written. States are numbered breadth first, so 0 is the start. The helper
    /// states of `size_ranges` come last.
    pub(crate) graph: Arc<Graph>,
    /// For each edge, the first of a run of as many symbols as it has ways. A state's edges are in
    /// order of symbol. `None` for a rule of moves.
    pub(super) first_symbols: Option<Vec<u8>>,
    /// In order of edge.
    pub(super) size_ranges: Vec<SizeRange>,
    /// One for each state but the helpers.
    pub(crate) labels: Labels,
    pub(crate) columns: Columns,
    /// For a product, which bytes its operands have as symbols. Otherwise the edges determine that.
    pub(crate) inherited_alphabet: Option<Box<[bool; MAX_SYMBOLS]>>,
    /// Whether this is its own minimal automaton, so that `minimal` stays empty.
    pub(super) is_minimal: bool,
    pub(super) minimal: OnceCell<Box<Automaton>>,
    pub(super) cache: Arc<Cache>,
}

#[derive(Clone, Default)]
pub(crate) struct Columns {
    pub names: Vec<String>,
    /// Each column's states.
    pub states: Vec<Vec<u32>>,
}

/// An automaton's edges, while it is built a state at a time.
pub(crate) struct Transitions {
    starts: Vec<u32>,
    edges: Vec<Edge>,
    first_symbols: Option<Vec<u8>>,
    size_ranges: Vec<SizeRange>,
    run_end: RunEnd,
}

/// What would continue the current state's last run of symbols.
struct RunEnd {
    target: u32,
    size: u64,
    next_symbol: u64,
}

const NO_RUN: RunEnd = RunEnd { target: 0, size: 0, next_symbol: u64::MAX };

impl Transitions {
    pub fn new(has_symbols: bool) -> Self {
        let first_symbols = has_symbols.then(Vec::new);
        Self {
            starts: vec![0],
            edges: Vec::new(),
            first_symbols,
            size_ranges: Vec::new(),
            run_end: NO_RUN,
        }
    }

    /// Adds an edge to the current state, and says whether it is new: a run of symbols that
    /// continues the last one joins it.
    #[inline(always)]
    pub fn push(&mut self, first_symbol: u8, edge: Edge) -> bool {
        if let Some(symbols) = &mut self.first_symbols {
            if edge.target == self.run_end.target
                && edge.size == self.run_end.size
                && first_symbol as u64 == self.run_end.next_symbol
                && let [.., last] = &mut *self.edges
            {
                last.ways += edge.ways;
                self.run_end.next_symbol += edge.ways;
                return false;
            }
            symbols.push(first_symbol);
            let next_symbol = first_symbol as u64 + edge.ways;
            self.run_end = RunEnd { target: edge.target, size: edge.size, next_symbol };
        }
        let edge_count = self.edges.len();
        if edge_count == self.edges.capacity() {
            // Doubling could take half of `Limit::Memory` for no edge.
            self.edges.reserve_exact(edge_count / 4 + 64);
        }
        self.edges.push(edge);
        true
    }

    /// Drops the edges of a rule that will be rejected.
    pub fn discard_edges(&mut self) {
        self.edges.clear();
        self.size_ranges.clear();
        if let Some(symbols) = &mut self.first_symbols {
            symbols.clear();
        }
    }

    /// Adds an edge for each size from that of `edge` to `largest`.
    pub fn push_range(&mut self, edge: Edge, largest: u64) -> SizeRange {
        let range = SizeRange { index: self.edges.len(), edge, largest };
        self.size_ranges.push(range);
        self.push(0, edge);
        range
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    pub fn count_held_bytes(&self) -> u128 {
        let symbol_bytes = self.first_symbols.as_ref().map_or(0, Vec::capacity);
        (self.edges.capacity() * size_of::<Edge>() + symbol_bytes) as u128
    }

    pub fn end_state(&mut self) {
        self.starts.push(self.edges.len() as u32);
        self.run_end = NO_RUN;
    }

    pub fn finish(self, accepting: Vec<bool>, labels: Labels, columns: Columns) -> Automaton {
        let graph = Graph::new(self.starts, self.edges, accepting).with_ranges(&self.size_ranges);
        Automaton {
            graph: Arc::new(graph),
            first_symbols: self.first_symbols,
            size_ranges: self.size_ranges,
            labels,
            columns,
            inherited_alphabet: None,
            is_minimal: false,
            minimal: OnceCell::new(),
            cache: Arc::default(),
        }
    }
}

impl Automaton {
    /// The names of the columns, in the order of a row.
    ///
    /// ```
    /// assert_eq!(dp_tables::rules::sums123().column_names(), ["1", "2", "3"]);
    /// ```
    pub fn column_names(&self) -> &[String] {
        &self.columns.names
    }

    /// Returns the bytes that this automaton and its caches hold now.
    pub(crate) fn count_held_bytes(&self) -> u128 {
        let mut bytes = self.graph.count_held_bytes() + self.labels.count_held_bytes();
        bytes += self.first_symbols.as_ref().map_or(0, Vec::capacity) as u128;
        for states in &self.columns.states {
            bytes += (states.capacity() * size_of::<u32>()) as u128;
        }
        if let Some(minimal) = self.minimal.get() {
            bytes += minimal.count_held_bytes();
        }
        bytes + self.cache.count_held_bytes(&self.graph)
    }

    pub(crate) fn first_symbols(&self) -> Result<&[u8], Error> {
        self.first_symbols.as_deref().ok_or(Error::NoSymbols)
    }
}

impl fmt::Debug for Automaton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let states = self.graph.states();
        let edges = self.graph.edges().len();
        write!(f, "Automaton {{ states: {states}, edges: {edges}, .. }}")
    }
}

//! The minimal automaton for a rule's words: its links, and its fingerprint.

use std::sync::Arc;

use super::explored::{Automaton, Columns, Transitions};
use super::labels::Labels;
use crate::error::Error;
use crate::graph::merge::{AddArrow, Arrow, DEAD};
use crate::graph::{Edge, Graph};
use crate::limit::check_memory;
use crate::lookup::link::Link;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;
/// The symbols that one mask covers.
const BLOCK: u64 = u64::BITS as u64;

impl Automaton {
    /// The fewest states that have the same words, with no columns. They are numbered breadth
    /// first, so any two rules with the same words give the same one.
    pub(crate) fn minimal(&self) -> Result<&Self, Error> {
        if self.is_minimal {
            return Ok(self);
        }
        let minimize = || self.minimized(&Columns::default()).map(Box::new);
        Ok(self.minimal.get_or_try_init(minimize)?)
    }

    /// The fewest states that have the same words and the same `columns`.
    pub(crate) fn minimized(&self, columns: &Columns) -> Result<Self, Error> {
        let symbols = self.first_symbols()?;
        let mut arrow_count = 0;
        self.arrows_of_words(symbols, &mut |_, _| arrow_count += 1);
        check_memory(self.count_held_bytes() + self.graph.count_merge_bytes(arrow_count))?;
        let classes =
            self.graph.classes_by(&|add| self.arrows_of_words(symbols, add), &columns.states);
        let mut transitions = Transitions::new(true);
        let mut accepting = Vec::new();
        let mut labels = Labels::default();
        for &leader in &classes.leaders {
            for index in self.graph.edge_indices(leader as usize) {
                let edge = self.graph.edges()[index];
                let target = classes.of[edge.target as usize];
                if target != DEAD {
                    transitions.push(symbols[index], Edge { target, ..edge });
                }
            }
            transitions.end_state();
            accepting.push(self.graph.accepts(leader as usize));
            labels.push(format_args!("{}", self.labels.get(leader as usize)));
        }
        let mut merged = Columns { names: columns.names.clone(), states: Vec::new() };
        for states in &columns.states {
            merged.states.push(classes.covering(states));
        }
        let mut minimal = transitions.finish(accepting, labels, merged);
        minimal.is_minimal = columns.names.is_empty();
        Ok(minimal)
    }

    /// Arrows by which states merge exactly when they have the same words.
    ///
    /// That takes the same *set* of symbols into each class, where counting takes only the same
    /// number. But a state has each symbol once, so if a symbol weighs a bit of its own, a total
    /// weight is a set. The same refinement therefore serves, with a colour for each block of symbols.
    fn arrows_of_words(&self, first_symbols: &[u8], add: AddArrow<'_>) {
        let mut index = 0;
        self.graph.each_edge(&mut |state, edge| {
            let mut symbol = first_symbols[index] as u64;
            let end = symbol + edge.ways;
            while symbol < end {
                let block = symbol / BLOCK;
                let len = end.min((block + 1) * BLOCK) - symbol;
                let mask = u64::MAX >> (BLOCK - len) << (symbol % BLOCK);
                add(edge.target, Arrow { source: state as u32, colour: block, weight: mask });
                symbol += len;
            }
            index += 1;
        });
    }

    /// The links that ranking follows, and the graph whose states are their classes.
    pub(crate) fn links(&self) -> Result<(&Arc<Vec<Link>>, &Graph), Error> {
        let minimal = self.minimal()?;
        let symbols = minimal.first_symbols()?;
        let graph = &minimal.merged().graph;
        let links = minimal.cache.links.get_or_try_init(|| {
            let link_count = symbols.len() + 1;
            check_memory(self.count_held_bytes() + (link_count * size_of::<Link>()) as u128)?;
            let to_start = Edge { target: 0, size: 1, ways: 1 };
            let mut links = Vec::with_capacity(link_count);
            links.push(minimal.link(0, to_start));
            for (index, &edge) in minimal.graph.edges().iter().enumerate() {
                links.push(minimal.link(symbols[index], edge));
            }
            Ok::<_, Error>(Arc::new(links))
        })?;
        Ok((links, graph))
    }

    fn link(&self, first_symbol: u8, edge: Edge) -> Link {
        let class_of = &self.merged().class_of;
        // Only the start of a minimal automaton can be dead, and then it is the one class.
        let class = |edge: &Edge| {
            if edge.target == 0 { 0 } else { class_of[edge.target as usize] as usize }
        };
        let onward = self.graph.edge_indices(edge.target as usize);
        Link {
            first: first_symbol,
            more: (edge.ways - 1) as u8,
            size: edge.size,
            class: class(&edge),
            // The link to the start comes first, so edge i is link i + 1.
            start: onward.start + 1,
            end: onward.end + 1,
            next_class: self.graph.edges()[onward].first().map_or(0, class),
        }
    }

    /// A hash of which words there are, and of their symbols' sizes. While it stays the same, so
    /// does every rank. It never changes between releases, so it can be pinned in a test.
    ///
    /// ```
    /// use dp_tables::Rule;
    ///
    /// // Two ways to say that the length is even.
    /// let by_parity = Rule::new(true, *b"ab", |&even, _| Some(!even), |&even| even);
    /// let by_sixths = Rule::new(0u32, *b"ab", |&len, _| Some((len + 1) % 6), |len| len % 2 == 0);
    /// assert_eq!(by_parity.explore()?.fingerprint()?, by_sixths.explore()?.fingerprint()?);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rule has no symbols.
    pub fn fingerprint(&self) -> Result<u64, Error> {
        let minimal = self.minimal()?;
        let graph = &minimal.graph;
        let symbols = minimal.first_symbols()?;
        // docs/words.md gives this format, which must never change.
        let mut hash = FNV_OFFSET_BASIS;
        let mut write = |numbers: &[u64]| {
            for number in numbers {
                for &byte in &number.to_le_bytes() {
                    hash = (hash ^ byte as u64).wrapping_mul(FNV_PRIME);
                }
            }
        };
        for state in 0..graph.states() {
            write(&[graph.accepts(state).into(), graph.edges_of(state).len() as u64]);
            for index in graph.edge_indices(state) {
                let Edge { target, size, ways } = graph.edges()[index];
                write(&[symbols[index].into(), ways, size, target.into()]);
            }
        }
        Ok(hash)
    }
}

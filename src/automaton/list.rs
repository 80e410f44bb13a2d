//! Questions about single words, and listing words in order.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::explored::Automaton;
use crate::error::Error;
use crate::graph::arithmetic::Arithmetic;
use crate::graph::by_rows::ByRows;
use crate::limit::{check_memory, within_limits};
use crate::lookup::link::Link;

/// A symbol, its copy in the word that is given out, and its link's index.
const BYTES_PER_SYMBOL: usize = 2 + size_of::<u32>();

impl Automaton {
    /// Whether `word` is one of the rule's words. A rule of moves has none.
    ///
    /// ```
    /// assert!(dp_tables::rules::stairs().accepts(&[4, 5, 6, 5, 6]));
    /// assert!(!dp_tables::rules::stairs().accepts(&[4, 4]));
    /// ```
    pub fn accepts(&self, word: &[u8]) -> bool {
        let Ok(first_symbols) = self.first_symbols() else { return false };
        let step = |state, &symbol: &u8| {
            let firsts = &first_symbols[self.graph.edge_indices(state)];
            let run = firsts.partition_point(|&first| first <= symbol).checked_sub(1)?;
            let edge = self.graph.edges_of(state)[run];
            (u64::from(symbol - firsts[run]) < edge.ways).then_some(edge.target as usize)
        };
        word.iter().try_fold(0, step).is_some_and(|state| self.graph.accepts(state))
    }

    /// The symbols that occur in at least one word, in ascending order.
    ///
    /// ```
    /// assert_eq!(dp_tables::rules::multiples15().symbols()?, [1, 5]);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rule has no symbols.
    pub fn symbols(&self) -> Result<Vec<u8>, Error> {
        Ok(self.minimal()?.collect_edge_symbols()?.list_symbols())
    }

    /// The words of size `n`, in order. Each is made when it is asked for, with no big integers.
    ///
    /// ```
    /// let sums = Vec::from_iter(dp_tables::rules::sums123().words(4)?);
    /// assert_eq!(sums, [&[1, 2, 1][..], &[1, 3], &[3, 1]]);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rule has no symbols, or `n` exceeds a [`Limit`](crate::Limit).
    pub fn words(&self, n: u64) -> Result<impl Iterator<Item = Vec<u8>> + use<>, Error> {
        self.words_of_sizes(n..=n)
    }

    /// The same for each of `sizes` in turn.
    ///
    /// ```
    /// let sums = Vec::from_iter(dp_tables::rules::sums123().words_of_sizes(2..=3)?);
    /// assert_eq!(sums, [&[2][..], &[1, 2], &[2, 1], &[3]]);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rule has no symbols, or the last size exceeds a [`Limit`](crate::Limit).
    pub fn words_of_sizes(
        &self,
        sizes: RangeInclusive<u64>,
    ) -> Result<impl Iterator<Item = Vec<u8>> + use<>, Error> {
        let n = *sizes.end();
        let (links, graph) = self.links()?;
        let classes = graph.states();
        let row_bytes = classes.div_ceil(8);
        let held_bytes = self.count_held_bytes();
        within_limits(n, &|n| {
            let listing_bytes = u128::from(n) * (BYTES_PER_SYMBOL + row_bytes) as u128;
            check_memory(held_bytes + listing_bytes + graph.count_backward_bytes(n, 1))?;
            graph.fits_backward(n)
        })?;

        // A bit for each cell of the DP: whether it is above zero.
        let mut dp = ByRows::backward(graph, Existence, n);
        let mut bits = vec![0u8; (n as usize + 1) * row_bytes];
        for row in bits.chunks_mut(row_bytes) {
            for class in 0..classes {
                row[class / 8] |= u8::from(*dp.count(class)) << (class % 8);
            }
            dp.step();
        }
        let has_words = move |size: u64, class: usize| {
            bits[size as usize * row_bytes + class / 8] >> (class % 8) & 1 == 1
        };
        Ok(Listing::new(links.clone(), has_words, sizes))
    }
}

/// Whether a count is above zero.
struct Existence;

impl Arithmetic for Existence {
    type Number = bool;
    type Sum = bool;
    /// An edge has at least one.
    type Ways = ();

    fn one(&self) -> bool {
        true
    }

    fn ways(&self, _: u64) {}

    fn add(&self, sum: &mut bool, (): (), count: &bool) {
        *sum |= count;
    }

    fn store(&self, sum: &mut bool, number: &mut bool) {
        *number = std::mem::take(sum);
    }
}

/// A depth-first search that never enters a dead end.
pub(crate) struct Listing<F> {
    links: Arc<Vec<Link>>,
    /// Whether any word of a size leads on from a class.
    has_words: F,
    word: Vec<u8>,
    /// The link that leads to the start, and then the link of each symbol in `word`.
    path: Vec<u32>,
    /// The size that `word` has yet to fill.
    left: u64,
    /// The sizes that are still to be started.
    sizes: RangeInclusive<u64>,
}

impl<F: Fn(u64, usize) -> bool> Listing<F> {
    pub fn new(links: Arc<Vec<Link>>, has_words: F, sizes: RangeInclusive<u64>) -> Self {
        // Growing by doubling could take twice the memory that was checked.
        let max_len = *sizes.end() as usize;
        let mut path = Vec::with_capacity(max_len + 1);
        path.push(0);
        Self { links, has_words, word: Vec::with_capacity(max_len), path, left: 0, sizes }
    }

    /// Starts on the next size that has words, once `word` is empty. Gives the link to the start.
    fn start_size(&mut self) -> Option<Link> {
        self.left = self.sizes.find(|&size| (self.has_words)(size, 0))?;
        Some(self.links[0])
    }

    /// Appends the first symbol that leads to a word, among some links. Gives that symbol's link.
    #[inline(always)]
    fn extend(&mut self, among: Range<usize>) -> Option<Link> {
        for index in among {
            let link = self.links[index];
            if link.size <= self.left && (self.has_words)(self.left - link.size, link.class) {
                self.word.push(link.first);
                self.path.push(index as u32);
                self.left -= link.size;
                return Some(link);
            }
        }
        None
    }

    /// Backtracks to the last symbol that can be raised, and raises it. Gives its link.
    #[inline(always)]
    fn advance(&mut self) -> Option<Link> {
        while let (&[.., parent, index], [.., symbol]) = (&*self.path, &mut *self.word) {
            let link = self.links[index as usize];
            if *symbol - link.first < link.more {
                *symbol += 1;
                return Some(link);
            }
            self.word.pop();
            self.path.pop();
            self.left += link.size;
            let siblings = index as usize + 1..self.links[parent as usize].end;
            if let Some(sibling) = self.extend(siblings) {
                return Some(sibling);
            }
        }
        None
    }
}

impl<F: Fn(u64, usize) -> bool> Iterator for Listing<F> {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        let mut last = self.advance().or_else(|| self.start_size())?;
        while self.left > 0 {
            last = self.extend(last.start..last.end)?;
        }
        Some(self.word.clone())
    }
}

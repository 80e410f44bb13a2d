use std::array::from_fn;
use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::growth;
use super::limbs::{Big, Pending, accumulate, count_heap_bytes};
use super::remainder::BigRemainder;
use crate::automaton::Automaton;
use crate::automaton::list::Listing;
use crate::error::Error;
use crate::graph::arithmetic::Arithmetic;
use crate::graph::by_rows::ByRows;
use crate::limit::{Refusal, check_memory};
use crate::lookup::WordError;
use crate::lookup::link::{Link, SHORT_FIELDS};
use crate::lookup::ranking::{Ranking, Remainder};

/// Numbers an automaton's words as [`WORDS`](crate::lookup::Words) does, with no bound on the ranks.
///
/// ```
/// use dp_tables::{exact::Codec, rules};
///
/// let codec = Codec::new(rules::stairs(), 1000)?;
/// let middle = codec.count(1000)? / 2u8;
/// let word = codec.unrank(1000, &middle)?;
/// assert_eq!(codec.rank(1000, &word)?, middle);
/// assert_eq!(codec.words(2)?.take(3).collect::<Vec<_>>(), [[1, 0], [1, 2], [2, 1]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Codec {
    max_n: u64,
    classes: usize,
    links: Arc<Vec<Link>>,
    /// The same, if all are short. Unranking then multiplies nothing.
    short_links: Option<Vec<[u32; SHORT_FIELDS]>>,
    cells: Vec<UBig>,
    /// What the codec and its automaton hold.
    pub(super) held_bytes: u128,
}

impl Codec {
    /// Builds the table for every size in `0..=max_n`. Where the counts grow exponentially, its
    /// memory grows with the square of `max_n`.
    ///
    /// # Errors
    ///
    /// If the rule has no symbols, or the table exceeds a [`Limit`](crate::Limit).
    pub fn new(automaton: &Automaton, max_n: u64) -> Result<Self, Error> {
        let (links, graph) = automaton.links()?;
        let short_link_bytes = (links.len() * size_of::<[u32; SHORT_FIELDS]>()) as u128;
        let other_bytes = automaton.count_held_bytes() + short_link_bytes;
        growth::check_table(graph, max_n, other_bytes)?;
        let mut dp = ByRows::backward(graph, Big, max_n);
        let classes = graph.states();
        let mut cells = Vec::with_capacity((max_n as usize + 1) * classes);
        let mut held_bytes = other_bytes + cells.capacity() as u128 * Big::COST.bytes;
        let window_cell_count = graph.backward_cells(max_n);
        let mut max_heap_bytes = 0;
        for n in 0..=max_n {
            if n > 0 {
                dp.step();
            }
            for count in (0..classes).map(|class| dp.count(class)) {
                let heap_bytes = count_heap_bytes(count.bit_len() as u128);
                held_bytes += heap_bytes;
                max_heap_bytes = max_heap_bytes.max(heap_bytes);
                cells.push(count.clone());
            }
            check_memory(held_bytes + window_cell_count * (Big::COST.bytes + max_heap_bytes))
                .map_err(|limit| Refusal { limit, largest_n: n.checked_sub(1) })?;
        }
        let shorten = |link: &Link| from_fn(|i| link.fields()[i] as u32);
        let short_links =
            links.iter().all(Link::is_short).then(|| links.iter().map(shorten).collect());
        Ok(Self { max_n, classes, links: links.clone(), short_links, cells, held_bytes })
    }

    /// The largest size in the table.
    ///
    /// ```
    /// assert_eq!(dp_tables::exact::Codec::new(dp_tables::rules::stairs(), 50)?.max_n(), 50);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    pub fn max_n(&self) -> u64 {
        self.max_n
    }

    /// The number of words of size `n`.
    ///
    /// # Errors
    ///
    /// If `n` is past the table.
    pub fn count(&self, n: u64) -> Result<UBig, WordError> {
        self.ranking().count(n).cloned()
    }

    /// The number of words of size `n` that come before `word`.
    ///
    /// # Errors
    ///
    /// If `n` is past the table, or `word` is not one of the rule's words of that size.
    pub fn rank<'a>(&'a self, n: u64, word: &[u8]) -> Result<UBig, WordError> {
        let mut rank = Vec::new();
        let mut pending = Pending::NONE;
        let mut add = |ways, count: &[_]| accumulate(&mut rank, ways, count);
        let push = |ways, count: &'a UBig| pending.push(ways, count.as_words(), &mut add);
        match &self.short_links {
            Some(links) => self.ranking_by(links).rank(n, word, push)?,
            None => self.ranking().rank(n, word, push)?,
        }
        pending.flush(add);
        Ok(Big.take(&mut rank))
    }

    /// The word of size `n` that has `rank`.
    ///
    /// # Errors
    ///
    /// If `n` is past the table, or `rank` is not below the count.
    pub fn unrank(&self, n: u64, rank: &UBig) -> Result<Vec<u8>, WordError> {
        self.word(n, BigRemainder::new(rank))
    }

    /// The word at place `k`, from 0, over all sizes.
    ///
    /// ```
    /// use dp_tables::{exact::Codec, rules};
    ///
    /// // 1 to 9, and then 10, 12 and 21.
    /// assert_eq!(Codec::new(rules::stairs(), 5)?.nth(&11u8.into())?, [2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the table holds no more than `k` words.
    pub fn nth(&self, k: &UBig) -> Result<Vec<u8>, WordError> {
        self.nth_from(0, k)
    }

    /// The place of `word`, from 0, over all sizes: the inverse of [`nth`](Self::nth).
    ///
    /// ```
    /// use dp_tables::{exact::Codec, rules};
    ///
    /// assert_eq!(Codec::new(rules::stairs(), 5)?.position(&[2, 1])?, 11u8.into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `word` is not one of the rule's words, or its size is past the table.
    pub fn position(&self, word: &[u8]) -> Result<UBig, WordError> {
        let ranking = self.ranking();
        let n = ranking.size_of(word)?;
        Ok(ranking.counts_below(n).fold(self.rank(n, word)?, |position, count| position + count))
    }

    /// The word at place `k` among those of size `first` or more.
    pub(super) fn nth_from(&self, first: u64, k: &UBig) -> Result<Vec<u8>, WordError> {
        let ranking = self.ranking();
        let mut rank = BigRemainder::new(k);
        for n in first..=self.max_n {
            if !rank.try_sub(true, 1, ranking.count(n)?) {
                return self.word(n, rank);
            }
        }
        Err(WordError::PastLastWord { max_n: self.max_n })
    }

    /// The words of size `n`, in order. Each is made when it is asked for.
    ///
    /// # Errors
    ///
    /// If `n` is past the table.
    pub fn words(&self, n: u64) -> Result<impl Iterator<Item = Vec<u8>>, WordError> {
        let ranking = self.ranking();
        ranking.count(n)?;
        let has_words = move |size, class| ranking.cell(size, class).is_some_and(|c| !c.is_zero());
        Ok(Listing::new(self.links.clone(), has_words, n..=n))
    }

    fn word<'a>(&'a self, n: u64, rank: BigRemainder<'a>) -> Result<Vec<u8>, WordError> {
        let mut word = Vec::with_capacity(n.min(self.max_n) as usize);
        match &self.short_links {
            Some(links) => self.ranking_by(links).unrank(n, rank, |symbol| word.push(symbol))?,
            None => self.ranking().unrank(n, rank, |symbol| word.push(symbol))?,
        }
        Ok(word)
    }

    pub(super) fn ranking(&self) -> Ranking<'_, Link, UBig> {
        self.ranking_by(&self.links)
    }

    fn ranking_by<'a, L>(&'a self, links: &'a [L]) -> Ranking<'a, L, UBig> {
        Ranking { max_n: self.max_n, classes: self.classes, links, cells: &self.cells }
    }
}

impl Debug for Codec {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Codec").field("max_n", &self.max_n).finish_non_exhaustive()
    }
}

//! Rank and unrank, for fixed-width and big integers alike.

use super::link::{Link, select};
use super::walk::{Multiple, entry, walk};
use super::word_error::WordError;

/// What is left of a rank during unranking.
pub(crate) trait Remainder<Count> {
    /// Whether trying a subtraction is cheaper than a mispredicted branch.
    const BRANCHLESS: bool;

    /// If `enabled`, subtracts `ways` × `count` unless that is the larger. Says whether it did.
    fn try_sub(&mut self, enabled: bool, ways: u32, count: Count) -> bool;

    /// Divides by `count`, keeps the remainder and gives the quotient, which is at most `most`.
    fn divide(&mut self, count: Count, most: u8) -> u8;
}

/// Links and cells, laid out as [`link`](super::link) says.
pub(crate) struct Ranking<'a, L, Cell> {
    pub max_n: u64,
    pub classes: usize,
    pub links: &'a [L],
    pub cells: &'a [Cell],
}

impl<'a, L: Copy + Into<Link>, Cell: Default + PartialEq> Ranking<'a, L, Cell> {
    /// The words of a size, at most `max_n`, that lead on from a class.
    #[inline(always)]
    pub fn cell(&self, size: u64, class: usize) -> Option<&'a Cell> {
        self.cells.get(size as usize * self.classes + class)
    }

    /// The words of size `left` that begin with one symbol of `link`; `None` if that is too large.
    #[inline(always)]
    fn through(&self, link: Link, left: usize) -> Option<&'a Cell> {
        let rest = left.checked_sub(usize::try_from(link.size).ok()?)?;
        self.cells.get(rest * self.classes + link.class)
    }

    #[inline]
    pub fn count(&self, n: u64) -> Result<&'a Cell, WordError> {
        let count = if n <= self.max_n { self.cell(n, 0) } else { None };
        count.ok_or(WordError::PastTable { n, max_n: self.max_n })
    }

    /// Gives `add` the multiples of cells that sum to the rank of `word`.
    #[inline]
    pub fn rank(
        &self,
        n: u64,
        word: &[u8],
        mut add: impl FnMut(u32, &'a Cell),
    ) -> Result<(), WordError> {
        self.count(n)?;
        let (size, class) = walk(self.links, n, word, |Multiple { ways, size, class }| {
            if let Some(count) = self.cell(size, class) {
                add(ways, count);
            }
        })?;
        if size != u128::from(n) {
            Err(WordError::WrongSize { n, size })
        } else if self.cell(0, class) == Some(&Cell::default()) {
            Err(WordError::EndsTooEarly { len: word.len() })
        } else {
            Ok(())
        }
    }

    /// The size of `word`, if the rule allows each of its symbols. It stops at `u64::MAX`.
    #[inline]
    pub fn size_of(&self, word: &[u8]) -> Result<u64, WordError> {
        let (size, _) = walk(self.links, 0, word, |_| {})?;
        Ok(size.try_into().unwrap_or(u64::MAX))
    }

    /// The number of words of each size below `n`, which is at most one past `max_n`.
    #[inline]
    pub fn counts_below(&self, n: u64) -> impl Iterator<Item = &'a Cell> {
        (0..n).map_while(|size| self.cell(size, 0))
    }

    /// Gives `push` the symbols of the word of size `n` that has `rank`.
    #[inline(always)]
    pub fn unrank<R: Remainder<&'a Cell>>(
        &self,
        n: u64,
        mut rank: R,
        mut push: impl FnMut(u8),
    ) -> Result<(), WordError> {
        if rank.try_sub(true, 1, self.count(n)?) {
            return Err(WordError::RankPastCount { n });
        }
        let mut link = entry(self.links);
        // The table has a row for `n`, so it fits.
        let mut left = n as usize;
        while left > 0
            && let Some([first, later @ ..]) = self.links.get(link.start..link.end)
        {
            link = if R::BRANCHLESS {
                let first = Link { class: link.next_class, ..(*first).into() };
                self.choose_without_branches(first, later, left, &mut rank)
            } else {
                self.choose(first, later, left, &mut rank)
            };
            let mut symbol = link.first;
            if link.more > 0
                && let Some(count) = self.through(link, left)
            {
                symbol += rank.divide(count, link.more);
            }
            push(symbol);
            left -= link.size as usize;
        }
        Ok(())
    }

    /// The link that the word takes. The words through those before it come off `rank`. The rank is
    /// below the words through them all, so the last link needs no test.
    #[inline(always)]
    fn choose(
        &self,
        first: &L,
        later: &[L],
        left: usize,
        rank: &mut impl Remainder<&'a Cell>,
    ) -> Link {
        let mut chosen = first;
        for next in later {
            let link: Link = (*chosen).into();
            if self.through(link, left).is_some_and(|count| !rank.try_sub(true, link.ways(), count))
            {
                break;
            }
            chosen = next;
        }
        (*chosen).into()
    }

    /// The same, but every link is tried. Once a subtraction fails, the later ones change nothing.
    #[inline(always)]
    fn choose_without_branches(
        &self,
        first: Link,
        later: &[L],
        left: usize,
        rank: &mut impl Remainder<&'a Cell>,
    ) -> Link {
        let mut chosen = first;
        let mut tried = first;
        let mut passed = true;
        for &next in later {
            if let Some(count) = self.through(tried, left) {
                passed = rank.try_sub(passed, tried.ways(), count);
            }
            tried = next.into();
            chosen = select(passed, tried, chosen);
        }
        chosen
    }
}

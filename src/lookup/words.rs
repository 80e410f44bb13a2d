use core::fmt::{self, Debug, Formatter};

use bytemuck::must_cast_slice;

use super::bounds::check_bounds;
use super::cell::{Fixed, WordCell};
use super::link::WordLink;
use super::ranking::Ranking;
use super::walk::{Multiple, between, is_empty_range};
use super::word_error::WordError;
use crate::modular::products::{addend, each};

/// Numbers the words of each size from 0: the type of `WORDS`.
///
/// Words of one size are in lexicographic order by byte value. Over all sizes they go by size
/// first, which for numbers is ascending order. Neither order ever changes.
///
/// To name this type, use the alias `Words` in the generated module. To take any such table, use
/// [`WordTable`](super::WordTable).
///
/// ```
/// use dp_tables::sums123::WORDS;
///
/// // The sums of 4 are 1+2+1, 1+3 and 3+1.
/// assert_eq!(WORDS.rank(4, &[1, 3]), Ok(1));
/// assert_eq!(WORDS.unrank(4, 2, &mut [0; 4])?, [3, 1]);
/// assert_eq!(WORDS.max_n(), 251);
/// # Ok::<(), dp_tables::lookup::WordError>(())
/// ```
pub struct Words<Cell, Stored, const LINKS: usize, const CLASSES: usize, const SIZES: usize> {
    #[doc(hidden)]
    pub fingerprint: u64,
    /// Whether every symbol has size 1.
    #[doc(hidden)]
    pub unit_sizes: bool,
    #[doc(hidden)]
    pub links: [Stored; LINKS],
    #[doc(hidden)]
    pub cells: [[Cell; CLASSES]; SIZES],
}

impl<Cell, Stored, const LINKS: usize, const CLASSES: usize, const SIZES: usize>
    Words<Cell, Stored, LINKS, CLASSES, SIZES>
where
    Cell: WordCell,
    Stored: WordLink,
{
    /// The largest size in the table.
    pub const fn max_n(&self) -> u64 {
        SIZES as u64 - 1
    }

    /// The number of words of size `n`, or `None` past [`max_n`](Self::max_n).
    ///
    /// ```
    /// const TWO_DIGITS: Option<u128> = dp_tables::stairs::WORDS.count(2);
    /// assert_eq!(TWO_DIGITS, Some(17));
    /// assert_eq!(dp_tables::stairs::WORDS.count(101), None);
    /// ```
    pub const fn count(&self, n: u64) -> Option<u128> {
        if n >= SIZES as u64 {
            return None;
        }
        // A `const fn` cannot call `into`, so the cell is widened by its bytes.
        let row = must_cast_slice::<Cell, u8>(&self.cells[n as usize]);
        let mut wide = [0; 16];
        let padding = if cfg!(target_endian = "big") { 16 - size_of::<Cell>() } else { 0 };
        each!(i in 0, size_of::<Cell>() => { wide[padding + i] = row[i] });
        Some(u128::from_ne_bytes(wide))
    }

    /// A hash of which words there are, at every size, and of their symbols' sizes. While it stays
    /// the same, so does every rank. It never changes between releases.
    ///
    /// ```
    /// const PINNED: u64 = dp_tables::stairs::WORDS.fingerprint();
    /// assert_ne!(PINNED, dp_tables::sums123::WORDS.fingerprint());
    /// ```
    pub const fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The number of words of size `n` that come before `word`.
    ///
    /// # Errors
    ///
    /// If `n` is past the table, or `word` is not one of the rule's words of that size.
    pub fn rank(&self, n: u64, word: &[u8]) -> Result<u128, WordError> {
        let mut rank = Cell::default();
        self.ranking().rank(n, word, |ways, count| rank = rank.plus(count.times(ways)))?;
        Ok(rank.into())
    }

    /// The word of size `n` that has `rank`, written at the start of `buffer`. A buffer of `n`
    /// bytes is always enough.
    ///
    /// # Errors
    ///
    /// If `n` is past the table, `rank` is not below the count, or `buffer` is too short.
    // Past 18 bytes, arguments go on the stack, where Rust 1.100 misreads them on an ATmega2560.
    #[cfg_attr(target_arch = "avr", inline(always))]
    pub fn unrank<'a>(
        &self,
        n: u64,
        rank: u128,
        buffer: &'a mut [u8],
    ) -> Result<&'a [u8], WordError> {
        let ranking = self.ranking();
        ranking.count(n)?;
        let rank = Cell::try_from(rank).map_err(|_| WordError::RankPastCount { n })?;
        let mut needed = 0;
        ranking.unrank(n, Fixed(rank), |symbol| {
            if let Some(slot) = buffer.get_mut(needed) {
                *slot = symbol;
            }
            needed += 1;
        })?;
        buffer.get(..needed).ok_or(WordError::BufferTooShort { needed, len: buffer.len() })
    }

    /// The word at place `k`, from 0, over all sizes.
    ///
    /// ```
    /// // 1 to 9, and then 10, 12 and 21.
    /// assert_eq!(dp_tables::stairs::WORDS.nth(11, &mut [0; 100]), Ok(&[2, 1][..]));
    /// ```
    ///
    /// # Errors
    ///
    /// If the table holds no more than `k` words, or `buffer` is too short.
    #[cfg_attr(target_arch = "avr", inline(always))]
    pub fn nth<'a>(&self, mut k: u128, buffer: &'a mut [u8]) -> Result<&'a [u8], WordError> {
        for (n, &count) in (0..).zip(self.ranking().counts_below(SIZES as u64)) {
            match k.checked_sub(addend!(count.into())) {
                Some(later) => k = later,
                None => return self.unrank(n, k, buffer),
            }
        }
        Err(WordError::PastLastWord { max_n: self.max_n() })
    }

    /// The place of `word`, from 0, over all sizes: the inverse of [`nth`](Self::nth).
    ///
    /// ```
    /// assert_eq!(dp_tables::stairs::WORDS.position(&[2, 1]), Ok(11));
    /// ```
    ///
    /// # Errors
    ///
    /// If `word` is not one of the rule's words, its size is past the table, or its place does not fit
    /// a `u128`.
    pub fn position(&self, word: &[u8]) -> Result<u128, WordError> {
        let ranking = self.ranking();
        let n = ranking.size_of(word)?;
        let mut position = self.rank(n, word)?;
        for &count in ranking.counts_below(n) {
            position = position.checked_add(addend!(count.into())).ok_or(WordError::Overflow)?;
        }
        Ok(position)
    }

    /// The number of words from `low` to `high`, both included, or 0 if `low` comes after `high`.
    /// A bound need not be a word.
    ///
    /// ```
    /// // 98 and 101.
    /// assert_eq!(dp_tables::stairs::WORDS.count_between(&[9, 0], &[1, 0, 1]), Ok(2));
    /// ```
    ///
    /// # Errors
    ///
    /// If a symbol's size is not 1, `high` is longer than [`max_n`](Self::max_n), or the count does
    /// not fit a `u128`. Also if a bound is in ASCII digits and the rule in the numbers 0 to 9, or
    /// the reverse, or if the bounds are decimal numbers and leading zeros make the range ambiguous.
    pub fn count_between(&self, low: &[u8], high: &[u8]) -> Result<u128, WordError> {
        if !self.unit_sizes {
            return Err(WordError::SizedSymbols);
        }
        check_bounds(&self.links, low, high)?;
        if is_empty_range(low, high) {
            return Ok(0);
        }
        let ranking = self.ranking();
        ranking.count(high.len() as u64)?;
        // A partial sum may pass a `u128` when the whole does not, so carries are counted.
        let mut added = 0u128;
        let mut subtracted = 0;
        let mut carries = 0usize;
        between(&self.links, low, high, |Multiple { ways, size, class }, subtract| {
            let words = ranking.cell(size, class).map_or(0, |count| count.times(ways).into());
            let words: u128 = addend!(words);
            if subtract {
                subtracted += words;
            } else {
                let (sum, carried) = added.overflowing_add(words);
                added = sum;
                carries += usize::from(carried);
            }
        });
        let (count, borrowed) = added.overflowing_sub(subtracted);
        if carries == usize::from(borrowed) { Ok(count) } else { Err(WordError::Overflow) }
    }

    #[inline(always)]
    fn ranking(&self) -> Ranking<'_, Stored, Cell> {
        let cells = self.cells.as_flattened();
        Ranking { max_n: self.max_n(), classes: CLASSES, links: &self.links, cells }
    }
}

impl<C, I, const L: usize, const K: usize, const SIZES: usize> Debug for Words<C, I, L, K, SIZES> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut line = f.debug_struct("Words");
        line.field("max_n", &(SIZES - 1)).field("fingerprint", &self.fingerprint);
        line.finish_non_exhaustive()
    }
}

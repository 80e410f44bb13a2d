//! One name for every `WORDS`.

use core::fmt::{self, Debug, Formatter};

use super::cell::WordCell;
use super::link::WordLink;
use super::word_error::WordError;
use super::words::Words;

/// The methods of [`Words`], for code that takes any such table. It is sealed.
///
/// As a bound it costs nothing. As `dyn` it links every method, for each table that is so used.
///
/// ```
/// use dp_tables::lookup::WordTable;
/// use dp_tables::{stairs, sums123};
///
/// fn first_word(table: &dyn WordTable, n: u64) -> Vec<u8> {
///     table.unrank(n, 0, &mut [0; 100]).unwrap().into()
/// }
/// assert_eq!(first_word(&stairs::WORDS, 3), [1, 0, 1]);
/// assert_eq!(first_word(&sums123::WORDS, 3), [1, 2]);
/// ```
pub trait WordTable: Sync + sealed::Sealed {
    /// As [`Words::max_n`].
    fn max_n(&self) -> u64;

    /// As [`Words::count`].
    fn count(&self, n: u64) -> Option<u128>;

    /// As [`Words::fingerprint`].
    fn fingerprint(&self) -> u64;

    /// As [`Words::rank`], with its errors.
    fn rank(&self, n: u64, word: &[u8]) -> Result<u128, WordError>;

    /// As [`Words::unrank`], with its errors.
    fn unrank<'a>(&self, n: u64, rank: u128, buffer: &'a mut [u8]) -> Result<&'a [u8], WordError>;

    /// As [`Words::nth`], with its errors.
    fn nth<'a>(&self, k: u128, buffer: &'a mut [u8]) -> Result<&'a [u8], WordError>;

    /// As [`Words::position`], with its errors.
    fn position(&self, word: &[u8]) -> Result<u128, WordError>;

    /// As [`Words::count_between`], with its errors.
    fn count_between(&self, low: &[u8], high: &[u8]) -> Result<u128, WordError>;
}

mod sealed {
    pub trait Sealed {}

    impl<C, L, const LINKS: usize, const CLASSES: usize, const SIZES: usize> Sealed
        for super::Words<C, L, LINKS, CLASSES, SIZES>
    {
    }
}

// Each call goes to the inherent method of that name.
impl<Cell: WordCell, Stored: WordLink, const LINKS: usize, const CLASSES: usize, const SIZES: usize>
    WordTable for Words<Cell, Stored, LINKS, CLASSES, SIZES>
{
    fn max_n(&self) -> u64 {
        self.max_n()
    }

    fn count(&self, n: u64) -> Option<u128> {
        self.count(n)
    }

    fn fingerprint(&self) -> u64 {
        self.fingerprint()
    }

    fn rank(&self, n: u64, word: &[u8]) -> Result<u128, WordError> {
        self.rank(n, word)
    }

    #[cfg_attr(target_arch = "avr", inline(always))]
    fn unrank<'a>(&self, n: u64, rank: u128, buffer: &'a mut [u8]) -> Result<&'a [u8], WordError> {
        self.unrank(n, rank, buffer)
    }

    #[cfg_attr(target_arch = "avr", inline(always))]
    fn nth<'a>(&self, k: u128, buffer: &'a mut [u8]) -> Result<&'a [u8], WordError> {
        self.nth(k, buffer)
    }

    fn position(&self, word: &[u8]) -> Result<u128, WordError> {
        self.position(word)
    }

    fn count_between(&self, low: &[u8], high: &[u8]) -> Result<u128, WordError> {
        self.count_between(low, high)
    }
}

// Not a supertrait, which would link the formatting code into every program that uses `dyn`.
impl Debug for dyn WordTable + '_ {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut line = f.debug_struct("WordTable");
        line.field("max_n", &self.max_n()).field("fingerprint", &self.fingerprint());
        line.finish_non_exhaustive()
    }
}

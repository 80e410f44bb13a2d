use core::fmt::{self, Debug, Display, Formatter};
use core::ops::RangeInclusive;

use super::text::Text;

/// A count for each n from 0: the type of `COUNTS` and `UNREDUCED`.
///
/// ```
/// use dp_tables::stairs::{COUNTS, UNREDUCED};
///
/// const TEN_DIGITS: Option<u32> = COUNTS.get(10);
/// assert_eq!(TEN_DIGITS, Some(2986));
/// assert_eq!(COUNTS.get(101), None);
/// assert_eq!(COUNTS.as_slice()[..3], [0, 9, 17]);
/// assert_eq!(UNREDUCED.get(30), Some(1_365_808_847));
/// assert_eq!(UNREDUCED.max_n(), 100);
/// ```
pub struct Counts<T, const LEN: usize> {
    #[doc(hidden)]
    pub values: [T; LEN],
}

impl<T: Copy + Into<u128>, const LEN: usize> Counts<T, LEN> {
    /// The count at `n`, or `None` past [`max_n`](Self::max_n).
    #[inline]
    pub const fn get(&self, n: u64) -> Option<T> {
        if n < LEN as u64 { Some(self.values[n as usize]) } else { None }
    }

    /// The largest n in the table.
    pub const fn max_n(&self) -> u64 {
        LEN as u64 - 1
    }

    /// Every count, indexed by n.
    pub const fn as_slice(&self) -> &[T] {
        &self.values
    }

    /// Aligned text for a snapshot, or `None` if `range` is empty or passes the table's end.
    ///
    /// ```
    /// let text = dp_tables::stairs::COUNTS.display(1..=2).unwrap();
    /// assert_eq!(text.to_string(), "n | count\n1 |     9\n2 |    17");
    /// ```
    pub fn display(&self, range: RangeInclusive<u64>) -> Option<impl Display> {
        Text::new(&[], &[[]; LEN], &self.values, range)
    }
}

impl<T, const LEN: usize> Debug for Counts<T, LEN> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counts").field("max_n", &(LEN - 1)).finish_non_exhaustive()
    }
}

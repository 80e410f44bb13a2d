use core::fmt::{self, Debug, Display, Formatter};
use core::ops::RangeInclusive;

use super::text::Text;

/// For each n, the number of paths that end in each column's states: the type of `ROWS`.
///
/// ```
/// use dp_tables::sums123::ROWS;
///
/// // 1+2+1 and 3+1 end in 1, and 1+3 ends in 3.
/// const FOUR: Option<[u32; 3]> = ROWS.get(4);
/// assert_eq!(FOUR, Some([2, 0, 1]));
/// assert_eq!(ROWS.names(), &["1", "2", "3"]);
/// assert_eq!(
///     ROWS.display(4..=4).unwrap().to_string(),
///     "n | 1 | 2 | 3 | count\n4 | 2 | 0 | 1 |     3",
/// );
/// ```
pub struct Rows<T: 'static, const COLUMNS: usize, const LEN: usize> {
    #[doc(hidden)]
    pub names: [&'static str; COLUMNS],
    #[doc(hidden)]
    pub counts: &'static [T; LEN],
    #[doc(hidden)]
    pub rows: [[T; COLUMNS]; LEN],
}

impl<T: Copy + Into<u128>, const COLUMNS: usize, const LEN: usize> Rows<T, COLUMNS, LEN> {
    /// The row at `n`, or `None` past `MAX_N`.
    #[inline]
    pub const fn get(&self, n: u64) -> Option<[T; COLUMNS]> {
        if n < LEN as u64 { Some(self.rows[n as usize]) } else { None }
    }

    /// One column of the row at `n`, in one load. `None` past `MAX_N` or the last column.
    ///
    /// ```
    /// use dp_tables::stairs::ROWS;
    ///
    /// // 101, 121 and 321.
    /// const ENDING_IN_1: Option<u32> = ROWS.at(3, 1);
    /// assert_eq!(ENDING_IN_1, Some(3));
    /// assert_eq!(ROWS.at(3, 10), None);
    /// ```
    #[inline]
    pub const fn at(&self, n: u64, column: usize) -> Option<T> {
        if n < LEN as u64 && column < COLUMNS { Some(self.rows[n as usize][column]) } else { None }
    }

    /// The columns' names, in the order of a row.
    pub const fn names(&self) -> &[&'static str; COLUMNS] {
        &self.names
    }

    /// Aligned text for a snapshot: n, the columns and the count. `None` if `range` is empty or
    /// passes `MAX_N`.
    pub fn display(&self, range: RangeInclusive<u64>) -> Option<impl Display> {
        Text::new(&self.names, &self.rows, self.counts, range)
    }
}

impl<T, const COLUMNS: usize, const LEN: usize> Debug for Rows<T, COLUMNS, LEN> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut line = f.debug_struct("Rows");
        line.field("max_n", &(LEN - 1)).field("columns", &COLUMNS).finish_non_exhaustive()
    }
}

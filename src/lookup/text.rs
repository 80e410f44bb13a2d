//! The text of `display`. Users keep it in snapshots, so it never changes.

use core::fmt::{self, Display, Formatter, Write};
use core::ops::RangeInclusive;

pub(super) struct Text<'a, T, const COLUMNS: usize> {
    names: &'a [&'a str; COLUMNS],
    /// The n of the first of `rows` and `counts`.
    first: usize,
    rows: &'a [[T; COLUMNS]],
    counts: &'a [T],
}

impl<'a, T, const COLUMNS: usize> Text<'a, T, COLUMNS> {
    pub fn new(
        names: &'a [&'a str; COLUMNS],
        rows: &'a [[T; COLUMNS]],
        counts: &'a [T],
        range: RangeInclusive<u64>,
    ) -> Option<Self> {
        let first = (*range.start()).try_into().ok()?;
        let last = (*range.end()).try_into().ok()?;
        let rows = rows.get(first..=last)?;
        let counts = counts.get(first..=last)?;
        (!range.is_empty()).then_some(Self { names, first, rows, counts })
    }
}

impl<T: Copy + Into<u128>, const COLUMNS: usize> Display for Text<'_, T, COLUMNS> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let n_width = digits((self.first + self.counts.len() - 1) as u128);
        let count_width = self.counts.iter().fold("count".len(), |w, &c| w.max(digits(c.into())));
        // A byte a column, so that the widest table's widths fit the stack.
        let mut most_digits = [0u8; COLUMNS];
        for row in self.rows {
            for (most, &cell) in most_digits.iter_mut().zip(row) {
                *most = (digits(cell.into()) as u8).max(*most);
            }
        }
        let width =
            |column: usize| on_one_line(self.names[column]).count().max(most_digits[column].into());

        write!(f, "{:>n_width$} | ", "n")?;
        for (column, name) in self.names.iter().enumerate() {
            pad(f, on_one_line(name).count(), width(column))?;
            on_one_line(name).try_for_each(|c| f.write_char(c))?;
            f.write_str(" | ")?;
        }
        write!(f, "{:>count_width$}", "count")?;

        for (n, (row, &count)) in (self.first..).zip(self.rows.iter().zip(self.counts)) {
            write!(f, "\n{n:>n_width$} | ")?;
            for (column, cell) in row.iter().map(|&cell| cell.into()).enumerate() {
                pad(f, digits(cell), width(column))?;
                write!(f, "{cell} | ")?;
            }
            write!(f, "{:>count_width$}", count.into())?;
        }
        Ok(())
    }
}

/// A name sets its column's width, and `{:width$}` panics past 65,535.
pub(super) fn pad(f: &mut Formatter<'_>, used: usize, width: usize) -> fmt::Result {
    (used..width).try_for_each(|_| f.write_char(' '))
}

fn digits(value: u128) -> usize {
    value.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// The characters of `name`, with line breaks and other controls as Rust escapes.
pub(super) fn on_one_line(name: &str) -> impl Iterator<Item = char> {
    name.chars().flat_map(|c| {
        let escaped = c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        c.escape_default().filter(move |_| escaped).chain((!escaped).then_some(c))
    })
}

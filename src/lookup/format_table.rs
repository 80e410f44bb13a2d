//! The text of `format_table`. Users keep it in snapshots, so it never changes.

use core::fmt::{self, Debug, Display, Formatter, Write};
use core::ops::RangeInclusive;

use super::text::{on_one_line, pad};

/// With no allocator, only this many columns have their own width. Later ones share the last.
const MAX_WIDTH_COUNT: usize = 128;

/// Formats a window of any lookup function as aligned text, for a snapshot.
///
/// Each axis is a name and a range, of any integer type. The last of several axes gives the columns, and the
/// others give the rows. A value is shown by its `Debug` text, and `None` is blank. The text does not change
/// when the table grows beyond the window, nor between releases.
///
/// ```
/// use dp_tables::lookup::format_table;
///
/// let axes = [("n", 9..=10), ("k", 9..=10)];
/// let text = format_table(axes, |[n, k]: [usize; 2]| (k <= n).then_some(n * k));
/// assert_eq!(text.to_string(), " n | k=9 | k=10\n 9 |  81 |\n10 |  90 |  100");
/// ```
pub fn format_table<'a, I, T, const RANK: usize>(
    axes: [(&'a str, RangeInclusive<I>); RANK],
    lookup: impl Fn([I; RANK]) -> Option<T> + 'a,
) -> impl Display + 'a
where
    I: Copy + Display + 'a,
    RangeInclusive<I>: Iterator<Item = I>,
    T: Debug,
{
    const { assert!(RANK > 0, "a table needs at least one axis") };
    fmt::from_fn(move |f| Window { axes: &axes, lookup: &lookup }.write(f))
}

struct Window<'a, I, T, const RANK: usize> {
    axes: &'a [(&'a str, RangeInclusive<I>); RANK],
    lookup: &'a dyn Fn([I; RANK]) -> Option<T>,
}

/// Takes a field's position in its line, and its text.
type VisitField<'a> = &'a mut dyn FnMut(usize, &dyn Display) -> fmt::Result;

impl<I: Copy + Display, T: Debug, const RANK: usize> Window<'_, I, T, RANK>
where
    RangeInclusive<I>: Iterator<Item = I>,
{
    /// The axes that label a row. A single axis does, beside one column of values.
    const ROW_AXIS_COUNT: usize = if RANK == 1 { 1 } else { RANK - 1 };

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let get_slot = |position: usize| position.min(MAX_WIDTH_COUNT - 1);
        let mut widths = [0; MAX_WIDTH_COUNT];
        self.visit_fields(&mut |position, text| {
            let width = &mut widths[get_slot(position)];
            *width = count_chars(text)?.max(*width);
            Ok(())
        })?;

        let mut is_first_field = true;
        // Spaces are written only before other text, so that no line ends with one.
        let mut pending_space_count = 0;
        self.visit_fields(&mut |position, text| {
            if position > 0 {
                pad(f, 0, pending_space_count + 1)?;
                f.write_char('|')?;
            } else if !is_first_field {
                f.write_char('\n')?;
            }
            is_first_field = false;
            let char_count = count_chars(text)?;
            pending_space_count =
                usize::from(position > 0) + widths[get_slot(position)].saturating_sub(char_count);
            if char_count > 0 {
                pad(f, 0, core::mem::take(&mut pending_space_count))?;
            }
            write!(f, "{text}")
        })
    }

    fn visit_fields(&self, visit: VisitField<'_>) -> fmt::Result {
        for (position, (name, _)) in self.axes[..Self::ROW_AXIS_COUNT].iter().enumerate() {
            visit(position, &escape_name(name))?;
        }
        if RANK == 1 {
            visit(1, &"value")?;
        } else {
            let (name, range) = &self.axes[RANK - 1];
            for (position, index) in (Self::ROW_AXIS_COUNT..).zip(range.clone()) {
                visit(position, &format_args!("{}={index}", escape_name(name)))?;
            }
        }
        self.visit_rows(0, self.axes.each_ref().map(|(_, range)| *range.start()), visit)
    }

    /// Visits the rows whose indices before `axis` are those of `index`.
    fn visit_rows(&self, axis: usize, mut index: [I; RANK], visit: VisitField<'_>) -> fmt::Result {
        if axis < Self::ROW_AXIS_COUNT {
            for value in self.axes[axis].1.clone() {
                index[axis] = value;
                self.visit_rows(axis + 1, index, visit)?;
            }
            return Ok(());
        }
        for (position, value) in index[..axis].iter().enumerate() {
            visit(position, value)?;
        }
        let columns = if RANK == 1 { index[0]..=index[0] } else { self.axes[axis].1.clone() };
        for (position, value) in (axis..).zip(columns) {
            index[RANK - 1] = value;
            match (self.lookup)(index) {
                Some(value) => visit(position, &format_args!("{value:?}")),
                None => visit(position, &""),
            }?;
        }
        Ok(())
    }
}

fn escape_name(name: &str) -> impl Display {
    fmt::from_fn(move |f| on_one_line(name).try_for_each(|c| f.write_char(c)))
}

fn count_chars(text: &dyn Display) -> Result<usize, fmt::Error> {
    struct CharCounter(usize);

    impl Write for CharCounter {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.chars().count();
            Ok(())
        }
    }

    let mut counter = CharCounter(0);
    write!(counter, "{text}").map(|()| counter.0)
}

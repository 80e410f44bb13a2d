//! One index of a table.

use std::ops::RangeInclusive;

use crate::emit::identifier::{RUST_KEYWORDS, is_identifier, is_keyword};
use crate::error::Error;

/// One index of a [`Table`](crate::Table): its name, its range and the order in which it is evaluated.
///
/// ```
/// use dp_tables::{Axis, Integer, Table};
///
/// // Each cell reads the next one, so the axis runs backwards.
/// let axes = [Axis::new("x", -3..=3).reverse_order()];
/// let suffix_sums = Table::<Integer, _>::compute_values(axes, |table, [x]| {
///     x + table.get_value([x + 1]).unwrap_or_default()
/// })?;
/// assert_eq!(suffix_sums[[-1]], -1 + 0 + 1 + 2 + 3);
/// # Ok::<(), dp_tables::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Axis {
    pub(super) name: String,
    pub(super) min: i64,
    pub(super) max: i64,
    pub(super) is_reversed: bool,
}

impl Axis {
    /// Creates an axis that is evaluated from its first index to its last. `range` may start below 0.
    ///
    /// `name` must be an ASCII identifier. In lower case it names a parameter of the generated `get_value`,
    /// and in upper case its `MIN_` and `MAX_` constants.
    pub fn new(name: impl Into<String>, range: RangeInclusive<i64>) -> Self {
        Self { name: name.into(), min: *range.start(), max: *range.end(), is_reversed: false }
    }

    /// Evaluates this axis from its last index to its first. The generated module is the same either way.
    pub fn reverse_order(self) -> Self {
        Self { is_reversed: true, ..self }
    }

    pub(super) fn count_indices(&self) -> u128 {
        (self.max as i128 - self.min as i128 + 1) as u128
    }

    pub(super) fn get_parameter_name(&self) -> String {
        self.name.to_ascii_lowercase()
    }

    pub(super) fn get_parameter_type(&self) -> &'static str {
        if self.min < 0 { "isize" } else { "usize" }
    }

    /// Returns an error if the axis is empty, or cannot be a parameter after `earlier_axes`.
    pub(super) fn validate(&self, earlier_axes: &[Self]) -> Result<(), Error> {
        let parameter = self.get_parameter_name();
        let reason = if !is_identifier(&parameter) {
            "is not named with an identifier; use ASCII letters, digits and _, with no digit first"
                .into()
        } else if is_keyword(&parameter, RUST_KEYWORDS) {
            "is named with a Rust keyword; choose another name".into()
        } else if earlier_axes.iter().any(|axis| axis.get_parameter_name() == parameter) {
            "has the name of an earlier axis, ignoring case; give each axis its own name".into()
        } else if self.min > self.max {
            let Self { min, max, .. } = self;
            format!(
                "has the empty range {min}..={max}; write the smaller index first, and call \
                 `reverse_order` to evaluate it backwards"
            )
        } else {
            return Ok(());
        };
        Err(Error::InvalidAxis { name: self.name.clone(), reason })
    }
}

//! A recurrence in integers.

/// A proved recurrence: a(n) = Σ `coefficients[j]`·a(n − 1 − j) for every n past the first terms.
///
/// ```
/// let recurrence = dp_tables::rules::multiples15().recurrence()?;
/// assert_eq!(recurrence.coefficients(), [1, 2]);
/// assert_eq!(recurrence.first_terms(), [0, 0, 1]);
/// # Ok::<(), dp_tables::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinearRecurrence {
    pub(super) coefficients: Vec<i64>,
    /// As many as `span`, unless one passes a `u128`. Users get only a recurrence that has them all.
    pub(super) first_terms: Vec<u128>,
    /// The first n at which it holds.
    pub(crate) span: usize,
}

impl LinearRecurrence {
    /// As many as the order. A finite language has none.
    pub fn coefficients(&self) -> &[i64] {
        &self.coefficients
    }

    /// The counts from n = 0 that the recurrence does not give.
    pub fn first_terms(&self) -> &[u128] {
        &self.first_terms
    }

    pub(crate) fn has_first_terms(&self) -> bool {
        self.first_terms.len() == self.span
    }
}

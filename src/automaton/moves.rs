use std::ops::RangeInclusive;

/// A transition of a rule with no symbols: to a state, in so many ways, using up so much of n.
///
/// ```
/// use dp_tables::{Move, Rule};
///
/// // Rows of square tiles in 3 colours and double ones in 1,000.
/// let tiles = |_: &()| [Move::to(()).ways(3), Move::to(()).ways(1000).size(2)];
/// let rows = Rule::moves((), tiles, |_| true).explore()?;
/// assert_eq!(rows.count_mod(2, u32::MAX)?, 3 * 3 + 1000);
/// # Ok::<(), dp_tables::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a move does nothing until a rule returns it"]
pub struct Move<S> {
    pub(crate) target: S,
    pub(crate) ways: u64,
    /// It stands for a move of each size from the one to the other.
    pub(crate) smallest: u64,
    pub(crate) largest: u64,
}

impl<S> Move<S> {
    /// A move to `state`, in one way and of size 1.
    pub fn to(state: S) -> Self {
        Self { target: state, ways: 1, smallest: 1, largest: 1 }
    }

    /// Sets how many times the move counts. With 0 it is no move.
    pub fn ways(self, ways: u64) -> Self {
        Self { ways, ..self }
    }

    /// Sets what the move adds to n. It may be 0, unless that lets a counted path go round for ever.
    pub fn size(self, size: u64) -> Self {
        Self { smallest: size, largest: size, ..self }
    }

    /// Makes it a move of each size in a range, each in its `ways`. An empty range is no move.
    ///
    /// Its cost grows only as the logarithm of the range's width.
    ///
    /// ```
    /// use dp_tables::{Move, Rule};
    ///
    /// // The totals of three dice.
    /// let throw = |&thrown: &u32| (thrown < 3).then(|| Move::to(thrown + 1).sizes(1..=6));
    /// let dice = Rule::moves(0, throw, |&thrown| thrown == 3).explore()?;
    /// assert_eq!(dice.count_mod(10, 1000)?, 27);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    pub fn sizes(self, sizes: RangeInclusive<u64>) -> Self {
        let (smallest, largest) = if sizes.is_empty() { (1, 0) } else { sizes.into_inner() };
        Self { smallest, largest, ..self }
    }
}

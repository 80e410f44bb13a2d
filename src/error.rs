//! What can go wrong between a rule and its tables.

pub(crate) mod hints;
// Without this feature only `build.rs` compiles this file, and it has shorter messages.
#[cfg(feature = "table")]
mod messages;

use std::panic::Location;
use std::path::PathBuf;
use std::{fmt, io};

use crate::limit::{Limit, Refusal};

/// Why a table could not be computed or written, or a rule explored or counted.
///
/// `Debug` prints the message too, because that is what `main` shows when it returns an error.
///
/// ```
/// use dp_tables::{Axis, Error, Table};
///
/// let error = Table::compute_values([Axis::new("type", 0..=9)], |_, _| 0.5).unwrap_err();
/// assert!(matches!(error, Error::InvalidAxis { .. }));
/// assert_eq!(format!("{error:?}"), "the axis \"type\" is named with a Rust keyword; choose another name");
/// ```
#[non_exhaustive]
pub enum Error {
    /// The rule lists this symbol twice.
    RepeatedSymbol(u8),
    /// The rule lists more than 256 symbols.
    TooManySymbols,
    /// The rule gives this symbol a size of 0.
    ZeroSize(u8),
    /// The rule reaches more than 2,100,000 states. Fewer are rejected too if their `Debug` text exceeds
    /// 128 MiB, or if the rule has over 96 symbols.
    TooManyStates {
        /// The start of the `Debug` text of the last state reached.
        sample: String,
    },
    /// A transition computes a `u8`, `i8`, `u16` or `i16` so large that arithmetic on it could wrap.
    MayHaveWrapped {
        /// The start of the `Debug` text of the state that has it.
        sample: String,
        /// Its type.
        integer: &'static str,
    },
    /// A product, or a pattern with its filters, has too many states or transitions.
    ProductTooLarge,
    /// The two operands of `and` or `and_not` have no symbol in common.
    #[non_exhaustive]
    NoCommonSymbol {
        /// Whether one has ASCII digits and the other the numbers 0 to 9.
        has_other_digits: bool,
    },
    /// A counted path can go round moves of size 0 for ever.
    ZeroSizeCycle {
        /// The start of the `Debug` text of a state on the cycle.
        sample: String,
    },
    /// The key given to `columns` names a column that does not exist.
    ColumnOutOfRange {
        /// The start of the state's `Debug` text.
        sample: String,
        /// Its key.
        key: usize,
        /// The number of columns.
        columns: usize,
    },
    /// The rule is made of moves, so it has no words.
    NoSymbols,
    /// A range was asked of a rule with a symbol whose size is not 1.
    SizedSymbols,
    /// A bound of a range is in ASCII digits and the rule in the numbers 0 to 9, or the reverse.
    OtherDigits {
        /// Whether it is the rule that has ASCII digits.
        rule_is_ascii: bool,
    },
    /// A bound of a range is a number with a leading zero, and no word of the rule has one.
    LeadingZeroInBound,
    /// The bounds of a range are numbers of different lengths, and the rule allows leading zeros.
    LeadingZerosInRange,
    /// A pattern was refused, for the reason that the text gives.
    Pattern(String),
    /// The modulus is 0.
    ZeroModulus,
    /// Options contradict each other, in the way that the text says.
    Contradiction(&'static str),
    /// A count does not fit its table.
    Overflow {
        /// The first size whose count does not fit.
        n: u64,
        /// The table's width.
        bits: u32,
        /// Which count of the row that is.
        count: OverflowedCount,
    },
    /// No linear recurrence of at most 4,096 terms could be proved.
    NoRecurrence,
    /// Finding or proving a recurrence would take too many steps.
    RecurrenceTooCostly,
    /// In integers, the recurrence has a coefficient that exceeds `i64` or a first term that exceeds `u128`.
    RecurrenceTooWide,
    /// The computation exceeds a limit, and no lower n is known to help.
    PastLimit(Limit),
    /// The computation exceeds a limit, and fits with a lower n.
    TooFar {
        /// The limit.
        limit: Limit,
        /// An n that is within the limits. For exact counts it may be below the largest.
        largest_n: u64,
        /// What sets that n, such as `max_n`.
        name: &'static str,
        /// Another hint, if one is known to work.
        instead: Option<&'static str>,
        /// Why no recurrence could take the DP's place, if one was looked for.
        no_recurrence: Option<&'static str>,
    },
    /// An axis of a `Table` is empty, or its name cannot be a parameter's.
    #[non_exhaustive]
    InvalidAxis {
        /// The axis's name.
        name: String,
        /// What is wrong with it, and a hint.
        reason: String,
    },
    /// The axes of a `Table` exceed [`Limit::Cells`].
    #[non_exhaustive]
    TooManyCells {
        /// The product of their lengths, or `u128::MAX` if that is larger.
        cell_count: u128,
    },
    /// A recurrence read a cell that it may not, divided by 0, or compared an overflowed value.
    #[non_exhaustive]
    InvalidOperation {
        /// The cell that was being computed, such as `n = 21, k = 3`.
        cell: String,
        /// The operation and its operands, and a hint.
        reason: String,
        /// Where the operation is in the source.
        location: &'static Location<'static>,
    },
    /// A retained value does not fit the type that the lookup returns.
    #[non_exhaustive]
    ValueOutOfRange {
        /// The first such cell, such as `n = 21, k = 3`.
        cell: String,
        /// Its value, as text.
        value: String,
        /// The type that was asked for.
        lookup_type: &'static str,
        /// The narrowest type that holds every retained value, if one does.
        narrowest_type: Option<&'static str>,
    },
    /// The type that the lookup returns does not hold every residue.
    #[non_exhaustive]
    ModulusOutOfRange {
        /// The modulus.
        modulus: u64,
        /// The type that was asked for.
        lookup_type: &'static str,
        /// The narrowest type that holds `modulus - 1`.
        narrowest_type: &'static str,
    },
    /// The stored cells of a `Table` exceed [`Limit::ModuleBytes`].
    #[non_exhaustive]
    TableTooLarge {
        /// The bytes of its smallest layout.
        byte_count: u128,
    },
    /// A table could not be read from this link section.
    #[non_exhaustive]
    InvalidLinkSection {
        /// The section's name.
        name: String,
        /// What is wrong with it, and a hint.
        reason: &'static str,
    },
    /// `OUT_DIR` is not set.
    NoOutDir,
    /// This build script has already written a different table to this file.
    NameTaken(PathBuf),
    /// A module could not be written. The directory still holds the complete old one.
    Write {
        /// The module's file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

/// The count that an [`Error::Overflow`] is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OverflowedCount {
    /// The count of a table with no columns.
    Count,
    /// The first column that overflows, by name.
    Column(String),
    /// The row's count, in `COUNTS`. Each column of that row fits.
    Total,
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

// A cause is part of the message, so `source` does not give it again.
impl std::error::Error for Error {}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::PastLimit(limit)
    }
}

impl From<Refusal> for Error {
    fn from(Refusal { limit, largest_n }: Refusal) -> Self {
        match largest_n {
            Some(largest_n) => {
                Self::TooFar { limit, largest_n, name: "n", instead: None, no_recurrence: None }
            }
            None => Self::PastLimit(limit),
        }
    }
}

impl Error {
    /// Rewords a refusal of some n, for a caller whose users know that n by another name. Any other
    /// error stays as it is.
    ///
    /// ```
    /// # #[cfg(feature = "codegen")] {
    /// let error = dp_tables::rules::stairs().rows_mod(u64::MAX, 7).err().unwrap();
    /// assert!(error.with_n_called("--to").to_string().contains("lower --to to"));
    /// # }
    /// ```
    #[must_use]
    pub fn with_n_called(mut self, new_name: &'static str) -> Self {
        if let Self::TooFar { name, .. } = &mut self {
            *name = new_name;
        }
        self
    }

    /// Adds another way out to a refusal of some n.
    pub(crate) fn or_else(mut self, way_out: Option<&'static str>) -> Self {
        if let Self::TooFar { instead, .. } = &mut self {
            *instead = way_out;
        }
        self
    }
}

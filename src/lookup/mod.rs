//! The types of the statics that a `Generator` writes, and [`format_table`]. Nothing here allocates or panics.
//!
//! | Static | Type | Gives |
//! |---|---|---|
//! | `COUNTS` | [`Counts`] | the count at n, in one load |
//! | `UNREDUCED` | [`Counts`] | the same with no modulus |
//! | `ROWS` | [`Rows`] | the count at n in each column |
//! | `COMPACT` | [`Compact`] | what `COUNTS` gives, from a far smaller table |
//! | `UNBOUNDED` | [`Unbounded`] | the count at any `u64` |
//! | `RECURRENCE` | [`Recurrence`] | the count at any `u64`, to any modulus |
//! | `WORDS` | [`Words`] | a word's rank, a rank's word, and the words in a range |
//!
//! Only generated code builds these types, and it fills in their const parameters. So a generated module
//! has an alias for each static's type, named as the static is: `Counts`, `Unreduced`, `Words` and so on.
//! An edit to the rule then changes no signature.
//!
//! Each static stands alone, so a program pays only for those that it names. One function for several
//! tables can take a [`WordTable`], a closure such as `|n| COMPACT.get(n)`, or [`Counts::as_slice`].

pub(crate) mod bounds;
mod cell;
mod compact;
mod counts;
mod data_file;
mod format_table;
mod item;
pub(crate) mod link;
pub(crate) mod ranking;
mod recurrence;
mod rows;
mod text;
mod unbounded;
pub(crate) mod walk;
pub(crate) mod word_error;
mod word_table;
mod words;

#[doc(hidden)]
pub use bytemuck::must_cast;
pub use cell::WordCell;
pub use compact::Compact;
pub use counts::Counts;
#[doc(hidden)]
pub use data_file::data_file;
pub use format_table::format_table;
pub use link::WordLink;
pub use recurrence::Recurrence;
pub use rows::Rows;
pub use unbounded::Unbounded;
pub use word_error::WordError;
pub use word_table::WordTable;
pub use words::Words;

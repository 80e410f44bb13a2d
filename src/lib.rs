//! Dynamic programming (DP) at build time, so that an answer is a const lookup: O(1), under `no_std`, with no
//! allocator.
//!
//! ```
//! # #[cfg(feature = "combinatorics")] {
//! // With the feature `combinatorics`.
//! const POKER_HANDS: u64 = dp_tables::combinatorics::get_binomial(52, 5).unwrap();
//! assert_eq!(POKER_HANDS, 2_598_960);
//! # }
//! ```
//!
//! # A table of your own
//!
//! Write the recurrence once, in `build.rs`. An overflow or a bad index fails the build.
//!
//! ```toml
//! [build-dependencies]
//! dp-tables = { version = "0.4", default-features = false, features = ["table"] }
//! ```
//!
//! ```no_run
//! # #[cfg(not(feature = "table"))] fn main() {}
//! # #[cfg(feature = "table")]
//! use dp_tables::{Axis, Error, Integer, Table};
//!
//! # #[cfg(feature = "table")]
//! fn main() -> Result<(), Error> {
//!     // The ways to throw `sum` with n dice.
//!     let axes = [Axis::new("n", 0..=20), Axis::new("sum", 0..=120)];
//!     Table::<Integer, _>::compute_values(axes, |table, [n, sum]| match (n, sum) {
//!         (0, 0) => 1.into(),
//!         _ => (1..=6).filter_map(|face| table.get_value([n - 1, sum - face])).sum(),
//!     })?
//!     .retain_cells(|[n, sum], _| n <= sum && sum <= 6 * n)
//!     .write_module::<u64>("dice.rs")
//! }
//! ```
//!
//! The crate includes the module, which is `no_std` and has no dependency.
//!
//! ```ignore
//! mod dice {
//!     include!(concat!(env!("OUT_DIR"), "/dice.rs"));
//! }
//!
//! const TEN_WITH_THREE: u64 = dice::get_value(3, 10).unwrap(); // 27
//! ```
//!
//! # Which entry point
//!
//! | You have | Use | Module of recipes |
//! |---|---|---|
//! | a standard sequence | `combinatorics` | |
//! | a recurrence `d[n][k] = …`, and want its cells | `Table` | `table_recipes` |
//! | words or paths to count, rank or sample; a linear recurrence to any n; a knapsack too large to store | `Rule` and `Generator` | `recipes` |
//!
//! # A table from a rule
//!
//! A `Rule` states the start state, the symbols, the transition to the next state, and where a word may end.
//! Write the obvious state: equivalent states are merged.
//!
//! ```no_run
//! # #[cfg(not(feature = "codegen"))] fn main() {}
//! # #[cfg(feature = "codegen")]
//! fn main() -> Result<(), dp_tables::Error> {
//!     // Bit strings with no three ones in a row. The state is the run of ones.
//!     let step = |&run: &u32, bit| if bit == 0 { Some(0) } else { (run < 2).then_some(run + 1) };
//!     let bits = dp_tables::Rule::new(0, [0, 1], step, |_| true).explore()?;
//!     dp_tables::Generator::new(&bits, 1000).modulus(1_000_000_007).write("bits.rs")
//! }
//! ```
//!
//! `COUNTS.get(4)` in that module is `Some(13)`. Its statics have the types in [`lookup`], so the crate that
//! includes it also needs `dp-tables` as an ordinary dependency, with no features.
//!
//! `Rule::moves` states a DP that has no symbols, and `Automaton::pattern` takes a regular expression. An
//! `Automaton` also counts at run time, with no file.
//!
//! # Features
//!
//! | Feature | Adds | Needs |
//! |---|---|---|
//! | always | [`lookup`] | `core`, and `bytemuck` at compile time |
//! | `builtin` (default) | `stairs`, `sums123` and `multiples15`: three problems of the online judge Baekjoon | nothing more |
//! | `combinatorics` | `combinatorics` | nothing more |
//! | `table` | `Table`, `Axis`, `Integer`, `Residue` | `std` |
//! | `codegen` | `Rule`, `Move`, `Automaton`, `Generator`, `rules` | `table`, `once_cell` |
//! | `pattern` | `Automaton::pattern`, `containing`, `avoiding`, `avoiding_words` | `codegen`, `regex-automata` |
//! | `exact` | `exact`: big-integer counts, ranks and samples | `codegen`, `dashu-int`, `rand_core` |
//! | `cli` | the `dp-tables` program | `builtin`, `pattern`, `exact`, `clap` and others |

#![cfg_attr(not(any(feature = "table", test)), no_std)]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![forbid(unsafe_code)]

// Generated code names this crate as a dependent would.
extern crate self as dp_tables;

#[cfg(feature = "codegen")]
mod automaton;
#[cfg(feature = "codegen")]
mod codegen;
#[cfg(feature = "combinatorics")]
pub mod combinatorics;
#[cfg(feature = "codegen")]
#[cfg_attr(not(feature = "exact"), allow(dead_code))]
mod cost;
#[cfg(feature = "table")]
mod emit;
#[cfg(feature = "table")]
#[cfg_attr(not(feature = "codegen"), allow(dead_code))]
mod error;
#[cfg(feature = "exact")]
pub mod exact;
#[cfg(feature = "codegen")]
mod graph;
#[cfg(feature = "table")]
#[cfg_attr(not(feature = "codegen"), allow(dead_code))]
mod limit;
pub mod lookup;
mod modular;
#[cfg(feature = "pattern")]
mod pattern;
#[cfg(feature = "codegen")]
mod recurrence;
#[cfg(feature = "codegen")]
pub mod rules;
#[cfg(feature = "table")]
mod table;

#[cfg(feature = "codegen")]
pub use {
    automaton::{Automaton, Move, Rule},
    codegen::{Generator, Width},
    recurrence::linear::LinearRecurrence,
};
#[cfg(feature = "table")]
pub use {
    error::{Error, OverflowedCount},
    limit::Limit,
    table::{Axis, CellValue, Integer, LookupType, Residue, Table},
};

/// Baekjoon 10844: n-digit numbers whose neighbouring digits differ by exactly 1, like 45656.
///
/// None starts with 0. Counts are modulo 1,000,000,000, to n = 100. `ROWS` splits them by last
/// digit.
///
/// ```
/// const TWO_DIGITS: Option<u32> = dp_tables::stairs::count(2);
/// assert_eq!(TWO_DIGITS, Some(17));
/// ```
#[cfg(feature = "builtin")]
pub mod stairs {
    include!(concat!(env!("OUT_DIR"), "/stairs.rs"));

    /// The count at `n` modulo [`MODULUS`], or `None` past [`MAX_N`].
    #[inline]
    pub const fn count(n: u64) -> Option<u32> {
        COUNTS.get(n)
    }
}

/// Baekjoon 15990: ordered sums of 1, 2 and 3 that total n, with no two equal neighbours.
///
/// A sum has at least one part. Counts are modulo 1,000,000,009, to n = 100,000. `ROWS` splits
/// them by last part.
///
/// ```
/// // 1+2+1, 1+3 and 3+1.
/// const FOUR: Option<u32> = dp_tables::sums123::count(4);
/// assert_eq!(FOUR, Some(3));
/// ```
#[cfg(feature = "builtin")]
pub mod sums123 {
    include!(concat!(env!("OUT_DIR"), "/sums123.rs"));

    /// The count at `n` modulo [`MODULUS`], or `None` past [`MAX_N`].
    ///
    /// It reads `COUNTS`, or [`COMPACT`] on a 16-bit target.
    #[inline]
    pub const fn count(n: u64) -> Option<u32> {
        cfg_select! {
            target_pointer_width = "16" => COMPACT.get(n),
            _ => COUNTS.get(n),
        }
    }
}

/// Baekjoon 20500: n-digit multiples of 15 written with the digits 1 and 5 only.
///
/// Counts are modulo 1,000,000,007, to n = 1,515. `ROWS` splits the numbers that end in 5 by digit
/// sum modulo 3, so only its first column counts.
///
/// ```
/// const LAST: Option<u32> = dp_tables::multiples15::count(1515);
/// assert_eq!(LAST, Some(939_178_250));
/// ```
#[cfg(feature = "builtin")]
pub mod multiples15 {
    include!(concat!(env!("OUT_DIR"), "/multiples15.rs"));

    /// The count at `n` modulo [`MODULUS`], or `None` past [`MAX_N`].
    #[inline]
    pub const fn count(n: u64) -> Option<u32> {
        COUNTS.get(n)
    }
}

/// A whole rule for each common kind of DP.
///
// The first definition of a link wins, so these stand in for the page's links to other pages.
/// [generator]: crate::Generator
/// [patterns]: crate::Automaton
/// [ranges]: crate::lookup::Words::count_between
/// [limits]: crate::Limit
/// [table]: crate::table_recipes
///
#[doc = include_str!("../docs/recipes.md")]
// The page's examples run below, with all the features that they need.
#[cfg(all(doc, not(doctest), feature = "codegen"))]
pub mod recipes {}

/// A whole recurrence for each common kind of `Table`.
///
/// [tutorial]: crate::Table
///
#[doc = include_str!("../docs/table-recipes.md")]
#[cfg(all(doc, not(doctest), feature = "table"))]
pub mod table_recipes {}

#[cfg(all(test, feature = "exact"))]
mod advice_tests;
#[cfg(all(test, feature = "exact"))]
mod memory_tests;

/// Makes the manual's Rust blocks doctests. Between them they need every feature.
#[cfg(all(doctest, feature = "cli", feature = "combinatorics"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/problems.md")]
#[doc = include_str!("../docs/snapshots.md")]
#[doc = include_str!("../docs/firmware.md")]
#[doc = include_str!("../docs/combinatorics.md")]
#[doc = include_str!("../docs/table.md")]
#[doc = include_str!("../docs/table-recipes.md")]
#[doc = include_str!("../docs/generated-files.md")]
#[doc = include_str!("../docs/your-own-tables.md")]
#[doc = include_str!("../docs/recipes.md")]
#[doc = include_str!("../docs/patterns.md")]
#[doc = include_str!("../docs/words.md")]
#[doc = include_str!("../docs/architecture.md")]
mod manual {}

//! The text of each error. A message about a limit takes its number from that limit's constant.

use std::fmt;

use super::{Error, OverflowedCount};
use crate::limit::{Limit, MAX_STATES, MAX_SYMBOLS, MAX_TERMS, STATES_PER_COLUMN};
use crate::lookup::word_error::WordError;

impl Error {
    #[cfg(feature = "pattern")]
    pub(crate) fn for_large_pattern() -> Self {
        Self::Pattern(format!(
            "the pattern's automaton exceeds the limit of {MAX_STATES} states, or would take too long to \
             build; shorten its counted repetitions, most of all those after a `*`, around a `+` or in \
             a filter"
        ))
    }

    #[cfg(feature = "pattern")]
    pub(crate) fn for_large_word_list(limit: Limit) -> Self {
        Self::Pattern(format!(
            "the word list's automaton exceeds the limit of {limit}; remove the list's longest words"
        ))
    }
}

/// The amount and what it counts.
///
/// ```
/// assert_eq!(dp_tables::Limit::Transitions.to_string(), "17000000 transitions");
/// ```
impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amount = self.amount();
        let unit = match self {
            Self::Transitions => "transitions",
            Self::Columns => {
                let state_count = amount * STATES_PER_COLUMN;
                return write!(f, "{amount} columns (or {state_count} states in all of them)");
            }
            Self::Steps => "steps of the DP",
            Self::Window => "counts stored by the DP",
            Self::ModuleBytes => "bytes in one module",
            Self::NameBytes => "bytes in one module, through its columns' names",
            Self::Digits => "digits in the answer",
            Self::Work => "big-integer steps",
            Self::Memory => "bytes of memory",
            Self::ListedWords => "words in a word list",
            Self::Cells => "cells",
        };
        write!(f, "{amount} {unit}")
    }
}

/// Returns what to do when no lower n is known to help.
fn get_hint(limit: Limit) -> &'static str {
    match limit {
        Limit::Transitions => {
            "cap any part of the state that keeps growing, reduce the number of states, \
             or join the moves to one state with `ways` or `sizes`"
        }
        Limit::Columns => "reduce the number of columns",
        Limit::Steps | Limit::Window | Limit::Memory => "reduce the number of states",
        Limit::ModuleBytes => "reduce the number of states, or leave a table out",
        Limit::NameBytes => "shorten the columns' names, or reduce their number",
        Limit::Cells => "shorten an axis",
        Limit::Digits | Limit::Work => "use a modulus",
        Limit::ListedWords => {
            "remove the rarest words, and those that contain another word of the list"
        }
    }
}

/// Returns what exceeds `limit`.
fn get_subject(limit: Limit) -> &'static str {
    match limit {
        Limit::Transitions | Limit::Columns => "the rule",
        Limit::ModuleBytes | Limit::NameBytes | Limit::Cells => "the table",
        Limit::Steps | Limit::Window | Limit::Digits | Limit::Work | Limit::Memory => {
            "the computation"
        }
        Limit::ListedWords => "the list",
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NEED_NONE: &str = "the dense table and `count_mod` need none, up to their own limits";
        match self {
            Self::RepeatedSymbol(symbol) => {
                write!(f, "symbol {symbol} is listed twice; list each symbol once")
            }
            Self::TooManySymbols => write!(
                f,
                "the rule exceeds the limit of {MAX_SYMBOLS} symbols, since a symbol is a byte; \
                 use `Rule::moves`, which takes any number of choices",
            ),
            Self::ZeroSize(symbol) => write!(
                f,
                "symbol {symbol} has size 0, which would allow endless words of one size; \
                 give it a size of at least 1, or use `Rule::moves`"
            ),
            Self::TooManyStates { sample } => write!(
                f,
                "the rule exceeds the limit of {MAX_STATES} states (fewer if they are large or have many \
                 moves), and the last state reached was `{sample}`; cap any part of the state that keeps growing"
            ),
            Self::MayHaveWrapped { sample, integer } => write!(
                f,
                "the state {sample} has a computed {integer} whose square does not fit that type, so \
                 arithmetic on it may have wrapped; use a u32 for it (an i32 if it can be negative), \
                 and cap it if it is a counter"
            ),
            Self::NoCommonSymbol { has_other_digits } => {
                f.write_str(
                    "the two rules have no symbol in common, so one accepts no word of the other; ",
                )?;
                f.write_str(match has_other_digits {
                    true => "one has ASCII digits and the other the numbers 0 to 9, so give the rule the \
                             symbols b'0'..=b'9', or write the pattern's digits as `[\\x00-\\x09]`",
                    false => "write both in the same bytes",
                })?;
                f.write_str(", or leave the product out if they are meant to be disjoint")
            }
            Self::ProductTooLarge => write!(
                f,
                "the product of the patterns or rules exceeds the limit of {MAX_STATES} states or {}; \
                 use fewer filters, or shorten their counted repetitions",
                Limit::Transitions
            ),
            Self::ZeroSizeCycle { sample } => write!(
                f,
                "moves of size 0 lead from state {sample} back to it, so the count is infinite; \
                 give one of them a size, or leave it out"
            ),
            Self::ColumnOutOfRange { sample, key, columns } => write!(
                f,
                "state {sample} has the column key {key}, and there are {columns} columns from 0; \
                 ask for more columns, or give that state `None`"
            ),
            Self::NoSymbols => f.write_str(
                "this needs words, and a rule of moves has no symbols; state it with `Rule::new`",
            ),
            Self::SizedSymbols => write!(f, "{}", WordError::SizedSymbols),
            &Self::OtherDigits { rule_is_ascii } => {
                write!(f, "{}", WordError::OtherDigits { rule_is_ascii })
            }
            Self::LeadingZeroInBound => write!(f, "{}", WordError::LeadingZeroInBound),
            Self::LeadingZerosInRange => write!(f, "{}", WordError::LeadingZerosInRange),
            Self::Pattern(text) => f.write_str(text),
            Self::ZeroModulus => {
                f.write_str("the modulus is 0; give at least 1, or none for exact counts")
            }
            Self::Contradiction(text) => f.write_str(text),
            Self::Overflow { n, bits, count } => {
                match count {
                    OverflowedCount::Count => {
                        write!(f, "the count at n = {n} does not fit a u{bits}; ")
                    }
                    OverflowedCount::Column(name) => {
                        write!(f, "the column {name:?} at n = {n} does not fit a u{bits}; ")
                    }
                    OverflowedCount::Total => write!(
                        f,
                        "only the total count at n = {n} does not fit a u{bits}, and each column does; "
                    ),
                }?;
                if *n > 0 {
                    write!(f, "end that table at n = {}, or ", n - 1)?;
                }
                f.write_str(match bits {
                    128 => "count at run time, with the `exact` feature",
                    _ => "set a `modulus` with no `width`, or try `Width::U128`",
                })?;
                match count {
                    OverflowedCount::Count => Ok(()),
                    _ => f.write_str(
                        "; a `Table` has no total, and can retain only the cells that fit",
                    ),
                }
            }
            Self::NoRecurrence => write!(
                f,
                "no linear recurrence of at most {MAX_TERMS} terms could be proved; {NEED_NONE}"
            ),
            Self::RecurrenceTooCostly => write!(
                f,
                "finding and proving the recurrence exceeds the limit on steps; {NEED_NONE}"
            ),
            Self::RecurrenceTooWide => f.write_str(
                "in integers, the recurrence has a coefficient that exceeds i64 or a first term that exceeds \
                 u128; choose a modulus, and use `unbounded()` or `count_mod` in place of `recurrence()`",
            ),
            Self::PastLimit(limit) => {
                write!(f, "{} exceeds the limit of {limit}; {}", get_subject(*limit), get_hint(*limit))
            }
            Self::TooFar { limit, largest_n, name, instead, no_recurrence } => {
                write!(f, "{} exceeds the limit of {limit}", get_subject(*limit))?;
                if let Some(reason) = no_recurrence {
                    write!(f, ", and {reason}")?;
                }
                write!(f, "; lower {name} to {largest_n}")?;
                instead.map_or(Ok(()), |instead| write!(f, ", or {instead}"))
            }
            Self::InvalidAxis { name, reason } => write!(f, "the axis {name:?} {reason}"),
            Self::TooManyCells { cell_count } => {
                let bound = if *cell_count == u128::MAX { "at least " } else { "" };
                let limit = Limit::Cells;
                write!(
                    f,
                    "the table has {bound}{cell_count} cells, which exceeds the limit of {limit}; {}",
                    get_hint(limit)
                )
            }
            Self::InvalidOperation { cell, reason, location } => {
                write!(f, "{location}: at the cell {cell}, {reason}")
            }
            Self::ValueOutOfRange { cell, value, lookup_type, narrowest_type } => {
                write!(
                    f,
                    "the value at {cell} is {value}, which does not fit the lookup type {lookup_type}; "
                )?;
                match narrowest_type {
                    Some(narrowest_type) => write!(f, "write the module as {narrowest_type}, or "),
                    None => f.write_str("no type holds every value, so "),
                }?;
                f.write_str("remove such cells with `retain_cells`")
            }
            Self::ModulusOutOfRange { modulus, lookup_type, narrowest_type } => write!(
                f,
                "residues modulo {modulus} do not fit the lookup type {lookup_type}; \
                 write the module as {narrowest_type}"
            ),
            Self::TableTooLarge { byte_count } => write!(
                f,
                "the table takes {byte_count} bytes, which exceeds the limit of {}; shorten an axis, or \
                 remove cells with `retain_cells`",
                Limit::ModuleBytes
            ),
            Self::InvalidLinkSection { name, reason } => {
                write!(f, "the link section {name:?} {reason}")
            }
            Self::NoOutDir => f.write_str(
                "OUT_DIR is not set; call `write` or `write_module` from a build script, and \
                 `write_in` or `write_module_in` elsewhere",
            ),
            Self::NameTaken(path) => write!(
                f,
                "this build script has already written a different table to {}; \
                 give each table its own name",
                path.display()
            ),
            Self::Write { path, cause } => write!(
                f,
                "cannot write {}: {cause}; name a file in a directory that exists and is writable",
                path.display()
            ),
        }
    }
}

//! The linear recurrence that a graph's counts obey: guessed, proved, and used to jump to a far n.
//!
//! docs/architecture.md works one through. Polynomials here list their lowest power first. The
//! *residual* of a polynomial p at k is Σ pᵢ·a(k + i), and a recurrence is a monic p whose residuals
//! are all 0. Its degree is how many terms it spans.

mod annihilator;
mod berlekamp_massey;
pub(crate) mod integers;
pub(crate) mod linear;
pub(crate) mod proof;
pub(crate) mod residue;

use crate::error::Error;

/// Why a search gave no recurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// It would span too many terms.
    Length,
    /// Finding or proving it would take too many steps.
    Cost,
    /// In integers, it would have a coefficient past `i64`.
    Width,
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Length => Self::NoRecurrence,
            Failure::Cost => Self::RecurrenceTooCostly,
            Failure::Width => Self::RecurrenceTooWide,
        }
    }
}

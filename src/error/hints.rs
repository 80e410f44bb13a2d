//! The text that the fields of `Error::TooFar` hold.

use std::sync::LazyLock;

use crate::limit::MAX_TERMS;

// The values of `instead`.
pub(crate) const USE_COMPACT_WITHOUT_DENSE: &str = "use `compact()` with `dense(false)`";
pub(crate) const USE_UNBOUNDED_WITHOUT_DENSE: &str = "use `unbounded()` with `dense(false)`";
pub(crate) const USE_ONLY_UNBOUNDED: &str =
    "use `unbounded()` with `dense(false)`, in place of `compact()`";
pub(crate) const USE_UNBOUNDED_FOR_COMPACT: &str = "use `unbounded()` in place of `compact()`";

// The values of `no_recurrence`.
pub(crate) static RECURRENCE_TOO_LONG: LazyLock<String> = LazyLock::new(|| {
    format!("no recurrence of at most {MAX_TERMS} terms could be proved to replace the DP")
});
pub(crate) const RECURRENCE_TOO_COSTLY: &str =
    "a recurrence to replace the DP would take too long to prove";
pub(crate) const RECURRENCE_TOO_WIDE: &str =
    "its recurrence has a coefficient that exceeds i64, so it needs a modulus";

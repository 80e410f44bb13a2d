//! Counts and ranks of any size, computed at run time for any automaton.
//!
//! ```
//! use dp_tables::{exact, rules};
//!
//! let count = exact::count(rules::stairs(), 1000)?;
//! assert_eq!(count.to_string().len(), 284);
//! # Ok::<(), dp_tables::Error>(())
//! ```

mod codec;
mod counter;
mod growth;
mod jump;
mod limbs;
mod meter;
mod probe;
mod remainder;
mod sample;
mod square;

pub use codec::Codec;
pub use dashu_int::UBig;
pub use rand_core;

use self::counter::Exact;
use self::growth::Planner;
use self::limbs::Big;
use crate::automaton::planning::Outputs;
use crate::automaton::{self, Automaton, batch, route};
use crate::error::Error;

/// The count at `n`. It uses a recurrence where that is cheaper than the DP and its coefficients
/// fit an `i64`, however large the counts. Products of large numbers run on all cores.
///
/// # Errors
///
/// If the answer, the work or the memory exceeds a [`Limit`](crate::Limit). Memory is checked on the
/// integers that are really held, and the others before the large numbers are computed.
pub fn count(automaton: &Automaton, n: u64) -> Result<UBig, Error> {
    route::count(&Exact { automaton }, n)
}

/// The count at each of `ns` in turn, as [`count`] gives it, but two million of them share a run of the
/// DP. An n that is rejected gives an error at its own index.
///
/// If `ns` ascend, each count is computed when it is asked for. Otherwise the lowest are stored, up to
/// 64 MiB, and each of the others is computed separately.
///
/// ```
/// let counts = dp_tables::exact::counts(dp_tables::rules::stairs(), [10, 2]);
/// assert_eq!(counts.collect::<Result<Vec<_>, _>>()?, [2986u32.into(), 17u32.into()]);
/// # Ok::<(), dp_tables::Error>(())
/// ```
pub fn counts(
    automaton: &Automaton,
    ns: impl IntoIterator<Item = u64>,
) -> impl Iterator<Item = Result<UBig, Error>> {
    batch::stream_counts(Exact { automaton }, ns.into_iter())
}

/// The number of words from `low` to `high`, as [`WORDS`](crate::lookup::Words::count_between)
/// counts them, for bounds of any length.
///
/// ```
/// use dp_tables::{exact, rules};
///
/// let of_200_digits = exact::count_between(rules::stairs(), &[0; 200], &[9; 200])?;
/// assert_eq!(of_200_digits, exact::count(rules::stairs(), 200)?);
/// # Ok::<(), dp_tables::Error>(())
/// ```
///
/// # Errors
///
/// If the rule has no symbols or one whose size is not 1, a bound is in the other kind of digits, or
/// the computation exceeds a [`Limit`](crate::Limit).
pub fn count_between(automaton: &Automaton, low: &[u8], high: &[u8]) -> Result<UBig, Error> {
    let [added, subtracted] = automaton.sums_between(low, high, Big, &growth::check_run)?;
    Ok(added - subtracted)
}

/// For each n from 0 to `max_n`, each column and then the count.
///
/// ```
/// let mut rows = dp_tables::exact::rows(dp_tables::rules::sums123(), 4)?;
/// assert_eq!(rows.nth(4), Some([2u8, 0, 1, 3].map(Into::into).to_vec()));
/// # Ok::<(), dp_tables::Error>(())
/// ```
///
/// # Errors
///
/// If the computation exceeds a [`Limit`](crate::Limit).
pub fn rows(
    automaton: &Automaton,
    max_n: u64,
) -> Result<impl Iterator<Item = Vec<UBig>> + use<>, Error> {
    let planner = Planner::new(automaton, Outputs::ColumnsAndCount, None);
    automaton::count::rows(Big, max_n, &|wanted| planner.plan_within_bound(wanted))
}

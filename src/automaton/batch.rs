//! Answers many n from one run of the DP, in bounded memory.

use std::iter;

use super::route::{Counter, PreparedRun, cheaper_recurrence, count, plan_if_small};
use crate::error::Error;
use crate::graph::interval::Interval;
use crate::limit::Limit;

/// The most n that share a run.
const MAX_BATCH_LEN: usize = 1 << 21;
/// The counts stored for n that do not ascend may take this small a part of `Limit::Memory`. With the
/// batch itself, that fits the share that the memory budget leaves to the process.
const STORED_PART: u128 = 16;

/// Returns the count at each of `ns`, which may be endless.
pub(crate) fn stream_counts<C: Counter>(
    counter: C,
    mut ns: impl Iterator<Item = u64>,
) -> impl Iterator<Item = Result<C::Count, Error>> {
    let mut batch = Vec::new().into_iter();
    let mut source = Source::<C>::Separate;
    iter::from_fn(move || {
        if batch.len() == 0 {
            source = Source::Separate;
            batch = Vec::from_iter(ns.by_ref().take(MAX_BATCH_LEN)).into_iter();
            source = Source::new(&counter, batch.as_slice());
        }
        let n = batch.next()?;
        Some(source.take_count(&counter, n).map_or_else(|| count(&counter, n), Ok))
    })
}

/// Where the counts of a batch come from. An n that it does not cover is counted separately.
enum Source<C: Counter> {
    /// The n ascend, so each count is computed when it is asked for.
    Streamed {
        run: C::Run,
        last_n: u64,
    },
    /// Ascending by n.
    Stored(Vec<(u64, C::Count)>),
    Separate,
}

impl<C: Counter> Source<C> {
    fn new(counter: &C, batch: &[u64]) -> Self {
        let mut ascending = batch.to_vec();
        let is_ascending = ascending.is_sorted();
        ascending.sort_unstable();
        ascending.dedup();
        let Some((mut run, len)) = find_shared_run(counter, &ascending) else {
            return Self::Separate;
        };
        if is_ascending {
            return Self::Streamed { run, last_n: ascending[len - 1] };
        }
        let mut stored = Vec::new();
        let mut stored_bytes = 0;
        for &n in &ascending[..len] {
            let Ok(count) = counter.advance_run(&mut run, n) else { break };
            stored_bytes += C::count_bytes(&count) + size_of_val(&n) as u128;
            if stored_bytes > Limit::Memory.amount() / STORED_PART {
                break;
            }
            stored.push((n, count));
        }
        Self::Stored(stored)
    }

    fn take_count(&mut self, counter: &C, n: u64) -> Option<C::Count> {
        match self {
            Self::Streamed { run, last_n } => {
                if n <= *last_n
                    && let Ok(count) = counter.advance_run(run, n)
                {
                    return Some(count);
                }
                // A separate count needs the run's memory.
                *self = Self::Separate;
                None
            }
            Self::Stored(stored) => {
                let index = stored.binary_search_by_key(&n, |entry| entry.0).ok()?;
                Some(stored[index].1.clone())
            }
            Self::Separate => None,
        }
    }
}

/// Returns a run for as many of the lowest `ns` as the DP is the strategy for, if that is several.
fn find_shared_run<C: Counter>(counter: &C, ns: &[u64]) -> Option<(C::Run, usize)> {
    let mut shared = None;
    // The first `good_len` share a run, and the first `bad_len` do not. All of them is the likeliest.
    let mut good_len = 1;
    let mut bad_len = ns.len() + 1;
    let mut len = ns.len();
    while len > good_len {
        let wanted = Interval { first: ns[0], last: ns[len - 1] };
        if let Ok(plan) = plan_if_small(counter, wanted)
            && cheaper_recurrence(counter, &plan, len).is_none()
            && let Ok(PreparedRun { run, .. }) = counter.prepare_run(plan)
        {
            good_len = len;
            shared = Some((run, len));
        } else {
            bad_len = len;
        }
        len = good_len.midpoint(bad_len);
    }
    shared
}

//! The stated limits, and the search for the largest n within them.

/// A symbol is a byte.
pub(crate) const MAX_SYMBOLS: usize = 256;
/// 2²¹, and room for some more beside them.
pub(crate) const MAX_STATES: usize = 2_100_000;
/// The most terms that a recurrence and the prefix before it may span.
pub(crate) const MAX_TERMS: usize = 4096;
/// The states that each column may hold, on average, at [`Limit::Columns`].
pub(crate) const STATES_PER_COLUMN: u128 = 256;

/// A stated limit. Those on the DP are charged on the work that it would really do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// 17,000,000 moves in a rule. A run of symbols with one size and target is one move.
    Transitions,
    /// 2¹⁷ columns, which hold at most 2²⁵ states between them.
    Columns,
    /// 5 × 10⁹ steps of the DP for one table. A step adds a multiple of one count to another.
    Steps,
    /// 55,000,000 counts that the DP must hold at once.
    Window,
    /// 50 MiB of tables in one module, which rustc compiles in 1 GiB.
    ModuleBytes,
    /// The same, exceeded by the columns' names alone. Each counts for 200 bytes more than its length.
    NameBytes,
    /// 10⁸ decimal digits in an exact count.
    Digits,
    /// 5 × 10¹⁰ operations on 64-bit limbs, estimated, for exact counts.
    Work,
    /// 1 GiB for a computation and its automaton. An eighth of it is left for the rest of the process.
    Memory,
    /// 50,000 words in a word list.
    ListedWords,
    /// 2²⁵ cells in a `Table`, removed ones included.
    Cells,
}

impl Limit {
    pub(crate) fn amount(self) -> u128 {
        let amount = match self {
            Self::Transitions => 17_000_000,
            Self::Columns => 1 << 17,
            Self::Steps => 5_000_000_000,
            Self::Window => 55_000_000,
            Self::ModuleBytes | Self::NameBytes => 50 << 20,
            Self::Digits => 100_000_000,
            Self::Work => 50_000_000_000,
            Self::Memory => 1 << 30,
            Self::ListedWords => 50_000,
            Self::Cells => 1 << 25,
        };
        #[cfg(all(test, feature = "exact"))]
        let amount = small::amount(self).unwrap_or(amount);
        amount
    }

    pub(crate) fn check(self, amount: u128) -> Result<(), Self> {
        (amount <= self.amount()).ok_or(self)
    }
}

/// Returns the bytes that a computation may hold. The program, its stacks and the allocator's free lists
/// take the rest of `Limit::Memory`.
pub(crate) fn get_memory_budget() -> u128 {
    Limit::Memory.amount() / 8 * 7
}

pub(crate) fn check_memory(held_bytes: u128) -> Result<(), Limit> {
    (held_bytes <= get_memory_budget()).ok_or(Limit::Memory)
}

/// A job that does not fit.
pub(crate) struct Refusal {
    /// The limit that it passes just after `largest_n`.
    pub limit: Limit,
    /// An n at which it fits, unless it does not even at 0.
    pub largest_n: Option<u64>,
}

/// What `prepare` gives at `n`, or if that is past a limit, the largest n that is not.
pub(crate) fn within_limits<T>(
    n: u64,
    prepare: &dyn Fn(u64) -> Result<T, Limit>,
) -> Result<T, Refusal> {
    prepare(n).map_err(|limit| refusal(n, limit, &|n| prepare(n).map(drop)))
}

/// Searches for the largest n that fits, given that `n` passes `limit`.
pub(crate) fn refusal(
    n: u64,
    mut limit: Limit,
    fits: &dyn Fn(u64) -> Result<(), Limit>,
) -> Refusal {
    if let Err(limit) = fits(0) {
        return Refusal { limit, largest_n: None };
    }
    let mut good = 0u64;
    let mut bad = n;
    while bad - good > 1 {
        // Each try may take a pass over a large graph. So this finds the answer's length in bits
        // first, and spends no tries on the bits of an n that is far too large.
        let (good_bits, bad_bits) = (good.bit_width(), (bad - 1).bit_width());
        let power_between = 1 << ((good_bits + bad_bits - 1) / 2);
        let middle = if good_bits < bad_bits { power_between } else { good.midpoint(bad) };
        match fits(middle) {
            Ok(()) => good = middle,
            Err(passed) => {
                bad = middle;
                limit = passed;
            }
        }
    }
    Refusal { limit, largest_n: Some(good) }
}

/// The largest n up to `max_n` at which a job fits.
pub(crate) fn reach(max_n: u64, fits: &dyn Fn(u64) -> Result<(), Limit>) -> Result<u64, Limit> {
    match within_limits(max_n, fits) {
        Ok(()) => Ok(max_n),
        Err(Refusal { limit, largest_n }) => largest_n.ok_or(limit),
    }
}

/// Lets a test meet the limits with small jobs.
#[cfg(all(test, feature = "exact"))]
pub(crate) mod small {
    use std::cell::RefCell;

    use super::Limit;

    thread_local! {
        pub static AMOUNTS: RefCell<Vec<(Limit, u128)>> = const { RefCell::new(Vec::new()) };
    }

    pub fn amount(limit: Limit) -> Option<u128> {
        AMOUNTS.with_borrow(|all| all.iter().find(|entry| entry.0 == limit).map(|entry| entry.1))
    }
}

//! The cost model: every tuning constant of the graph DP and its strategies.
//!
//! A constant here changes time and memory, and so which computations are within the limits, but never a
//! count. Its name gives its unit:
//!
//! | In the name | Unit |
//! |---|---|
//! | `PS` | picoseconds, optimised, on one core of an AMD EPYC (family 26) |
//! | `STEPS` | steps of the DP; a step adds a multiple of one count to another |
//! | `LEN` | elements |
//! | `DIVISOR` | the d of a fraction 1/d |
//!
//! Each section names the group of `cargo bench` that measures it. `cargo bench -- planner` forces each
//! evaluation order, and prints its measured time over the predicted one. Only the ratios between the times
//! matter, so the model also serves an unoptimised build script, which is about 6 times slower throughout.

// Times of the graph DP. Benchmark: `planner`.

/// A step in residues: alone, and in a vectorised slice.
pub(crate) const RESIDUE_STEP_PS: u128 = 1_000;
pub(crate) const RESIDUE_SLICE_STEP_PS: u128 = 250;
/// A step in checked `u128`s, which slices do not speed up.
pub(crate) const CHECKED_STEP_PS: u128 = 2_000;
/// A step in big integers of a few limbs: alone, and in a slice.
pub(crate) const BIG_STEP_PS: u128 = 12_000;
pub(crate) const BIG_SLICE_STEP_PS: u128 = 8_000;
/// Visiting a component or an edge, once in each block.
pub(crate) const VISIT_PS: u128 = 10_000;
/// The page faults for a byte of new memory.
pub(crate) const FRESH_BYTE_PS: u128 = 250;
/// Starting a row of a window.
pub(crate) const ROW_OVERHEAD_STEPS: u128 = 4;
/// Copying a count into a window, or out of it.
pub(crate) const COPY_OVERHEAD_STEPS: u128 = 4;
/// The latency of a count that depends on one just before it, as in a state with a short loop.
pub(crate) const DEPENDENCY_OVERHEAD_STEPS: u128 = 3;

// Trading time for memory. Benchmarks: `planner` for the times, and `classic` for peak memory.

/// What a plan may hold beyond the smallest plan, if that makes it faster.
pub(crate) const SPARE_PLAN_BYTES: u128 = 2 << 20;
/// A larger plan is chosen all the same if it is this many times as fast, and takes at most half the budget.
pub(crate) const MAX_SLOWDOWN_TO_SAVE_MEMORY: u128 = 8;
/// The counts of one block over all the nodes, so that they stay in the L2 cache.
pub(crate) const BLOCK_BYTES: u128 = 1 << 20;
/// The counts of one block in one node. With fewer, visiting the nodes takes most of the time.
pub(crate) const MIN_NODE_BLOCK_BYTES: u128 = 256;
/// The counts of one node in one block, however few nodes there are.
pub(crate) const MAX_BLOCK_LEN: u128 = 1 << 14;
/// A series of any length may reuse a freed buffer of this capacity.
pub(crate) const SMALL_BUFFER_LEN: usize = 16;
/// A second freed buffer, which no plan counts, is kept up to this fraction of the memory budget. On
/// inversions in `classic`, it saves nine page faults in ten.
pub(crate) const OLDER_SPARE_BUDGET_DIVISOR: u128 = 128;
/// A series drops its old counts once they are this fraction of it, so that each count moves O(1) times.
pub(crate) const OLD_COUNTS_DIVISOR: usize = 8;
/// A series grows by this fraction more than it needs, so that growth takes amortised constant time.
pub(crate) const SPARE_CAPACITY_DIVISOR: usize = 16;
/// A window slides through some slack, and is then copied back. The slack is at least this fraction of the
/// window, this many rows, and this many cells.
pub(crate) const WINDOW_SLACK_DIVISOR: usize = 8;
pub(crate) const MIN_SLACK_ROWS: usize = 8;
pub(crate) const MIN_SLACK_CELLS: usize = 32;

// Thresholds of the fast paths. Benchmark: `classic`, on the workload that each names.

/// A loop of a smaller size is faster one count at a time. Workload: change.
pub(crate) const MIN_SLICE_LEN: usize = 8;
/// A band of fewer slots is faster one slot at a time. Workload: brackets.
pub(crate) const MIN_BAND_LEN: usize = 16;
/// A window stores whole rows only if no edge is larger than this. Workload: brackets.
pub(crate) const MAX_ROW_MAJOR_SIZE: u64 = 3;
/// A range of at most this many sizes is as fast with an edge for each. Workload: dice.
pub(crate) const MAX_EXPANDED_RANGE_LEN: u64 = 8;
/// A slice this long repays the one division of Shoup's multiplication. Workload: walks, in `reduced`.
pub(crate) const MIN_SHOUP_LEN: usize = 4;

// Merging equivalent states. Benchmarks: `reduced` and `words`.

/// Merging, for each state and each edge.
pub(crate) const MERGE_PS: u128 = 150_000;
/// With at most this many states and edges, merging is as quick as estimating whether it pays.
pub(crate) const MAX_ALWAYS_MERGED_LEN: usize = 256;

// Searching for a recurrence. Benchmarks: `reduced` and `generator`.

/// A search that fails wastes at most this fraction of the DP run that follows it.
pub(crate) const FAILED_SEARCH_DIVISOR: u128 = 4;
/// A search may take this fraction of `Limit::Steps`.
pub(crate) const SEARCH_LIMIT_DIVISOR: u128 = 10;
/// The most rows that a search runs, for each term of the recurrence.
pub(crate) const SEARCH_ROWS_PER_TERM: usize = 4;
/// The rows of the first attempt. Each later attempt doubles them.
pub(crate) const FIRST_SEARCH_ROWS: usize = 32;
/// After this many steps, a search first tests whether the start's count alone rules out a recurrence.
pub(crate) const SLOW_SEARCH_STEPS: u128 = 5_000_000;

// Generating tables in an unoptimised build script. Benchmark: `generator`.

/// The products that the powers of `UNBOUNDED` may take before its digits are shortened. This changes the
/// generated module.
pub(crate) const MAX_UNBOUNDED_PRODUCTS: u128 = 500_000_000;
/// An error suggests `COMPACT` if it takes at most this many products, which is about half a second.
pub(crate) const QUICK_COMPACT_PRODUCTS: u128 = 100_000_000;
/// A trial run that looks for an overflow may take this fraction of `Limit::Steps`.
pub(crate) const OVERFLOW_SEARCH_DIVISOR: u128 = 256;

// Big integers. Benchmark: `exact`.

/// From this length, evaluation and interpolation (Toom–Cook) save more products than they cost.
pub(crate) const MIN_INTERPOLATION_BITS: usize = 8_000;
/// The passes over the limbs that interpolation takes, for each pair of coefficients.
pub(crate) const INTERPOLATION_PASSES: u128 = 6;
/// From this length, a product takes longer than starting a thread.
pub(crate) const MIN_THREAD_BITS: usize = 20_000;
/// The limb operations of fast multiplication, for each bit of the answer.
pub(crate) const MULTIPLICATION_STEPS_PER_BIT: u128 = 25;
/// A run in `u128`s is tried before any estimate if it takes this fraction of `Limit::Steps`.
pub(crate) const U128_TRIAL_DIVISOR: u128 = 32;
/// A probe of the counts' lengths is quick if it takes this fraction of `Limit::Steps`.
pub(crate) const PROBE_DIVISOR: u128 = 128;
/// The search for a feasible n stops after this many quick probes, with a lower n than the largest.
pub(crate) const PROBES_PER_SEARCH: u128 = 6;
/// A slope is extrapolated only if all growth starts within this fraction of the probe.
pub(crate) const SETTLED_GROWTH_DIVISOR: u64 = 8;

// Upper bounds on memory. `memory_tests.rs` and `tests/memory_cap.rs` check them under a capped allocator.

/// What a run by components holds for each node, apart from counts: with no window, and with one.
pub(crate) const BYTES_PER_NODE: u128 = 64;
pub(crate) const BYTES_PER_WINDOW_NODE: u128 = 128;
/// The allocations of a component of several states, and its window's slack.
pub(crate) const BYTES_PER_STAGE: u128 = 320;
pub(crate) const SLACK_CELLS_PER_STAGE: u128 = 40;
/// What a run by rows holds for each state, apart from counts.
pub(crate) const BYTES_PER_ROW_STATE: u128 = 80;
/// What partition refinement holds for each state.
pub(crate) const BYTES_PER_MERGED_STATE: usize = 96;
/// A pair of states in a product, with its slots in the hash table and its label.
pub(crate) const BYTES_PER_PRODUCT_STATE: u128 = 128;
/// Peak memory of computing the nth term, in multiples of the answer's size: for the products' scratch space,
/// and for each coefficient.
pub(crate) const SCRATCH_ANSWER_COPIES: u128 = 12;
pub(crate) const ANSWER_COPIES_PER_COEFFICIENT: u128 = 2;

//! One node's counts at consecutive n, and the DP's work on whole slices of them.

use super::arithmetic::Arithmetic;
use super::interval::Interval;
use crate::cost::{MIN_SLICE_LEN, OLD_COUNTS_DIVISOR, SPARE_CAPACITY_DIVISOR};

/// The counts from n = `first` on. Those past its end are 0 so far.
pub(super) struct Series<Number> {
    pub first: u64,
    pub counts: Vec<Number>,
}

/// An edge from a state to itself.
#[derive(Clone, Copy)]
pub(super) struct Loop<Ways> {
    pub size: usize,
    pub ways: Ways,
}

impl<Number: Clone + Default> Series<Number> {
    #[inline(always)]
    pub fn starting_at(first: u64) -> Self {
        Self { first, counts: Vec::new() }
    }

    /// The n that it has counts for.
    #[inline(always)]
    pub fn interval(&self) -> Interval {
        match self.counts.len() as u64 {
            0 => Interval::EMPTY,
            len => Interval { first: self.first, last: self.first + (len - 1) },
        }
    }

    #[inline(always)]
    pub fn index(&self, n: u64) -> usize {
        (n - self.first) as usize
    }

    /// Adds `ways` times `counts`, the first of them at index `at`.
    #[inline(always)]
    pub fn add<A>(&mut self, arithmetic: &A, at: usize, ways: u64, counts: &[Number])
    where
        A: Arithmetic<Number = Number>,
    {
        // Where there is nothing to add to yet, one way is a copy.
        let needed = if ways == 1 { at } else { at + counts.len() };
        self.reserve_total(at + counts.len());
        if self.counts.len() < needed {
            self.counts.resize(needed, Number::default());
        }
        let room = self.counts.len() - at;
        let (added, copied) =
            counts.split_at(if room < counts.len() { room } else { counts.len() });
        if !added.is_empty() {
            arithmetic.add_slice(
                &mut self.counts[at..at + added.len()],
                arithmetic.ways(ways),
                added,
            );
        }
        if !copied.is_empty() {
            self.counts.extend_from_slice(copied);
        }
    }

    /// Makes the capacity at least `len`. Doubling it could exceed the memory that the plan allows.
    #[inline(always)]
    fn reserve_total(&mut self, len: usize) {
        if self.counts.capacity() < len {
            self.counts.reserve_exact(len + len / SPARE_CAPACITY_DIVISOR - self.counts.len());
        }
    }

    /// Takes the state's own loops at each n of `part`, which turns what other states have added
    /// there into its counts. The counts before `part` are final, as far back as a loop looks.
    pub fn take_loops<A>(&mut self, arithmetic: &A, loops: &[Loop<A::Ways>], part: Interval)
    where
        A: Arithmetic<Number = Number>,
    {
        let start = self.index(part.first);
        let end = self.index(part.last) + 1;
        if self.counts.len() < end {
            self.reserve_total(end);
            self.counts.resize(end, Number::default());
        }
        let shortest = loops.iter().fold(usize::MAX, |shortest, next| shortest.min(next.size));
        debug_assert!(shortest > 0, "only a dead state has a loop of size 0");
        if shortest < MIN_SLICE_LEN {
            loop_by_counts(arithmetic, loops, &mut self.counts[..end], start);
        } else {
            loop_by_slices(arithmetic, loops, &mut self.counts[..end], start, shortest);
        }
    }

    /// Says that the counts before `n` will not be needed.
    pub fn forget_before(&mut self, n: u64) {
        if n <= self.first {
            return;
        }
        if n - self.first >= self.counts.len() as u64 {
            self.counts.clear();
            self.first = n;
        } else if self.index(n) >= self.counts.len() / OLD_COUNTS_DIVISOR {
            self.counts.drain(..self.index(n));
            self.first = n;
        }
    }
}

/// No count in a slice as long as the `shortest` loop depends on another in it.
fn loop_by_slices<A: Arithmetic>(
    arithmetic: &A,
    loops: &[Loop<A::Ways>],
    counts: &mut [A::Number],
    start: usize,
    shortest: usize,
) {
    let mut at = start.max(shortest);
    while at < counts.len() {
        let end = counts.len().min(at + shortest);
        let (past, present) = counts[..end].split_at_mut(at);
        for &Loop { size, ways } in loops {
            if size < end {
                let from = at.max(size);
                arithmetic.add_slice(
                    &mut present[from - at..],
                    ways,
                    &past[from - size..end - size],
                );
            }
        }
        at = end;
    }
}

fn loop_by_counts<A: Arithmetic>(
    arithmetic: &A,
    loops: &[Loop<A::Ways>],
    counts: &mut [A::Number],
    start: usize,
) {
    let one_way = arithmetic.ways(1);
    let mut sum = A::Sum::default();
    let mut at = start;
    while at < counts.len() {
        arithmetic.add(&mut sum, one_way, &counts[at]);
        let mut index = 0;
        while index < loops.len() {
            let Loop { size, ways } = loops[index];
            if size <= at {
                arithmetic.add(&mut sum, ways, &counts[at - size]);
            }
            index += 1;
        }
        arithmetic.store(&mut sum, &mut counts[at]);
        at += 1;
    }
}

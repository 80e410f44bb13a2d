//! Enforces `Limit::Memory` on the big integers that a run really holds.
//!
//! The DP clones and drops counts through `Vec`, so each count charges and refunds its own bytes. Once
//! the budget is exceeded, every new count is 0, and the run soon ends with a result that is discarded.

use std::cell::Cell;

use dashu_int::{UBig, Word as Limb};

use super::limbs::{Big, add_product, count_heap_bytes};
use crate::graph::arithmetic::Arithmetic;
use crate::limit::Limit;

/// The balance after the budget is exceeded. No refund brings it back to 0.
const EXCEEDED: i64 = i64::MIN / 2;

thread_local! {
    /// The balance of the meter that is running on this thread.
    static FREE_BYTES: Cell<i64> = const { Cell::new(0) };
}

pub(super) struct Meter {
    free_bytes: i64,
}

impl Meter {
    pub fn new(budget: u128) -> Self {
        Self { free_bytes: budget as i64 }
    }

    /// Calls `computation`, and charges its counts to this meter. A run may move between threads
    /// from one call to the next.
    pub fn measure<T>(&mut self, computation: impl FnOnce() -> T) -> Result<T, Limit> {
        FREE_BYTES.set(self.free_bytes);
        let result = computation();
        self.free_bytes = FREE_BYTES.get();
        if self.free_bytes >= 0 { Ok(result) } else { Err(Limit::Memory) }
    }
}

pub(super) fn is_exceeded() -> bool {
    FREE_BYTES.get() < 0
}

#[inline(always)]
fn get_charge(count: &UBig) -> i64 {
    count_heap_bytes(count.as_words().len() as u128 * u128::from(Limb::BITS)) as i64
}

#[derive(Default)]
pub(super) struct MeteredCount(UBig);

impl MeteredCount {
    #[inline(always)]
    fn new(count: UBig) -> Self {
        let charge = get_charge(&count);
        if charge > 0 {
            let free_bytes = FREE_BYTES.get() - charge;
            if free_bytes < 0 {
                FREE_BYTES.set(EXCEEDED);
                return Self::default();
            }
            FREE_BYTES.set(free_bytes);
        }
        Self(count)
    }

    /// Refunds the count, and leaves 0 in its place.
    #[inline(always)]
    fn take(&mut self) -> UBig {
        let charge = get_charge(&self.0);
        if charge > 0 {
            FREE_BYTES.update(|free_bytes| free_bytes.saturating_add(charge));
        }
        std::mem::take(&mut self.0)
    }

    pub fn get(&self) -> &UBig {
        &self.0
    }
}

impl Clone for MeteredCount {
    #[inline]
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl Drop for MeteredCount {
    #[inline]
    fn drop(&mut self) {
        self.take();
    }
}

/// [`Big`], under a [`Meter`].
pub(super) struct Metered;

impl Arithmetic for Metered {
    type Number = MeteredCount;
    type Sum = <Big as Arithmetic>::Sum;
    type Ways = u64;

    fn one(&self) -> MeteredCount {
        MeteredCount::new(Big.one())
    }

    fn ways(&self, ways: u64) -> u64 {
        ways
    }

    #[inline]
    fn add(&self, sum: &mut Self::Sum, ways: u64, count: &MeteredCount) {
        Big.add(sum, ways, &count.0);
    }

    fn store(&self, sum: &mut Self::Sum, number: &mut MeteredCount) {
        *number = MeteredCount::new(Big.take(sum));
    }

    fn add_slice(&self, sums: &mut [MeteredCount], ways: u64, counts: &[MeteredCount]) {
        for (sum, count) in sums.iter_mut().zip(counts) {
            let mut total = sum.take();
            add_product(&mut total, ways, &count.0);
            *sum = MeteredCount::new(total);
        }
    }
}

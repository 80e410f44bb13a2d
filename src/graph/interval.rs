//! A range of n.
//!
//! A `RangeInclusive` is not `Copy`, and each of its methods is a call in a build script.

/// From `first` to `last`, both included. It is empty if `first` is the larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub first: u64,
    pub last: u64,
}

impl Interval {
    pub const EMPTY: Self = Self { first: 1, last: 0 };

    /// From 0.
    pub fn up_to(last: u64) -> Self {
        Self { first: 0, last }
    }

    pub fn only(n: u64) -> Self {
        Self { first: n, last: n }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.first > self.last
    }

    #[inline(always)]
    pub fn len(self) -> u128 {
        if self.first > self.last { 0 } else { (self.last - self.first) as u128 + 1 }
    }

    /// What the two have in common.
    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self {
            first: if self.first > other.first { self.first } else { other.first },
            last: if self.last < other.last { self.last } else { other.last },
        }
    }

    /// Where an edge of `size` takes these n, as far as a `u64` goes.
    #[inline(always)]
    pub fn after(self, size: u64) -> Self {
        let room = u64::MAX - size;
        if self.first > self.last || self.first > room {
            return Self::EMPTY;
        }
        Self {
            first: self.first + size,
            last: if self.last > room { u64::MAX } else { self.last + size },
        }
    }
}

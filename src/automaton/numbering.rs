//! Numbers values in the order in which they are first seen.
//!
//! A `HashMap` would keep a second copy of each state, and is several times slower in a build
//! script, where it runs unoptimised.

use std::hash::{Hash, Hasher};

const FIRST_SLOTS: usize = 64;
const EMPTY: Slot = Slot { hash: 0, number: u32::MAX };

#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    number: u32,
}

/// A hash table with linear probing, which is at most half full.
pub(crate) struct Numbering<T> {
    /// A value's number is its index here.
    pub values: Vec<T>,
    /// As many as a power of two.
    slots: Box<[Slot]>,
}

impl<T: Eq + Hash> Numbering<T> {
    pub fn new() -> Self {
        Self { values: Vec::new(), slots: vec![EMPTY; FIRST_SLOTS].into() }
    }

    /// The number of `value`, and whether it is new.
    pub fn number(&mut self, value: T) -> (u32, bool) {
        let mut hasher = QuickHasher(0);
        value.hash(&mut hasher);
        let hash = (hasher.0 >> 32) as u32;

        let last_slot = self.slots.len() - 1;
        let mut at = home(hash, last_slot + 1);
        while self.slots[at].number != EMPTY.number {
            let slot = self.slots[at];
            if slot.hash == hash && self.values[slot.number as usize] == value {
                return (slot.number, false);
            }
            at = (at + 1) & last_slot;
        }

        let number = self.values.len() as u32;
        self.values.push(value);
        self.slots[at] = Slot { hash, number };
        if 2 * number as usize > last_slot {
            self.slots = doubled(&self.slots);
        }
        (number, true)
    }
}

/// Where the search for a hash starts. This takes its high bits, which are the best mixed.
#[inline(always)]
fn home(hash: u32, slots: usize) -> usize {
    ((hash as u64 * slots as u64) >> 32) as usize
}

fn doubled(mut old: &[Slot]) -> Box<[Slot]> {
    let len = 2 * old.len();
    let mut slots: Box<[Slot]> = vec![EMPTY; len].into();
    while let [slot, later @ ..] = old {
        if slot.number != EMPTY.number {
            let mut at = home(slot.hash, len);
            while slots[at].number != EMPTY.number {
                at = (at + 1) & (len - 1);
            }
            slots[at] = *slot;
        }
        old = later;
    }
    slots
}

/// Multiplicative hashing. The keys are the user's own, so nobody chooses them to collide.
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline(always)]
    fn write_u64(&mut self, value: u64) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0 = (self.0 ^ self.0 >> 29 ^ value).wrapping_mul(GOLDEN_RATIO);
    }

    #[inline(always)]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    #[inline(always)]
    fn write_u32(&mut self, value: u32) {
        self.write_u64(value as u64);
    }

    #[inline(always)]
    fn write_u8(&mut self, value: u8) {
        self.write_u64(value as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (chunks, rest) = bytes.as_chunks();
        for &chunk in chunks {
            self.write_u64(u64::from_le_bytes(chunk));
        }
        for &byte in rest {
            self.write_u8(byte);
        }
    }
}

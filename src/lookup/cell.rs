//! The integers that `WORDS` keeps its counts in. Ranks are worked out in the same type, since a small
//! chip takes a quarter of the instructions over a `u32` that it does over a `u128`.

use core::hint::select_unpredictable;

use super::ranking::Remainder;
use crate::modular::products::addend;

/// Chips that are narrower multiply wide integers in software, and do not predict branches.
const IS_LARGE_CHIP: bool = usize::BITS == 64;

/// The type of the counts in a [`Words`](super::Words): `u8`, `u16`, `u32`, `u64` or `u128`.
///
/// It is sealed. To write one function for any table, take a [`WordTable`](super::WordTable).
pub trait WordCell: sealed::Cell {}

pub(super) mod sealed {
    pub trait Cell: bytemuck::Pod + Default + Ord + Sync + Into<u128> + TryFrom<u128> {
        /// Any multiple or sum that ranking asks for counts words of the table, so it fits.
        fn times(&self, ways: u32) -> Self;
        fn plus(self, other: Self) -> Self;
        fn minus(self, other: Self) -> Self;
    }
}

macro_rules! word_cells {
    ($($integer:ty)*) => {$(
        impl WordCell for $integer {}

        impl sealed::Cell for $integer {
            #[inline(always)]
            fn times(&self, ways: u32) -> Self {
                // On 32-bit Arm a wide product is hundreds of bytes of code, so one copy is shared.
                #[cfg_attr(target_arch = "arm", inline(never))]
                #[cfg_attr(not(target_arch = "arm"), inline(always))]
                fn product(count: &$integer, ways: u32) -> $integer {
                    // Only a count of 0 can have more ways than its type holds.
                    count.wrapping_mul(ways as $integer)
                }
                addend!(match ways {
                    0 if !IS_LARGE_CHIP => 0,
                    1 if !IS_LARGE_CHIP => *self,
                    _ => product(self, ways),
                })
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}
word_cells!(u8 u16 u32 u64 u128);

/// What is left of a rank, in a fixed width.
pub(super) struct Fixed<Cell>(pub Cell);

impl<Cell: WordCell> Remainder<&Cell> for Fixed<Cell> {
    const BRANCHLESS: bool = IS_LARGE_CHIP;

    #[inline(always)]
    fn try_sub(&mut self, enabled: bool, ways: u32, count: &Cell) -> bool {
        let words = count.times(ways);
        let passed = enabled & (self.0 >= words);
        if IS_LARGE_CHIP {
            self.0 = select_unpredictable(passed, self.0.minus(words), self.0);
        } else if passed {
            self.0 = self.0.minus(words);
        }
        passed
    }

    /// Long division in binary, since a chip would link a kilobyte to divide.
    #[inline]
    fn divide(&mut self, count: &Cell, most: u8) -> u8 {
        let mut quotient = 0;
        for bit in (0..most.bit_width()).rev() {
            quotient |= u8::from(self.try_sub(true, 1 << bit, count)) << bit;
        }
        quotient
    }
}

//! Sums of small multiples of big integers, on their limbs. `UBig` would allocate each product.

use dashu_int::{UBig, Word as Limb};

use crate::cost::{BIG_SLICE_STEP_PS, BIG_STEP_PS};
use crate::graph::arithmetic::{Arithmetic, NumberCost};

/// Adds `ways` × `count` to `sum`, which is no shorter, or subtracts it. Says whether that carried
/// or borrowed out of the top.
#[inline(always)]
pub(super) fn add_multiple<const SUBTRACT: bool>(
    sum: &mut [Limb],
    ways: u64,
    count: &[Limb],
) -> bool {
    // a − b is !(!a + b).
    let flip = if SUBTRACT { Limb::MAX } else { 0 };
    let add = |limb: &mut Limb, product: u128, carry: u64| {
        let partial = product + (*limb ^ flip) as u128;
        // The carry comes last, so that the next limb waits for only two instructions.
        let (low, carried) = (partial as u64).overflowing_add(carry);
        let total = u128::from((partial >> 64) as u64 + u64::from(carried)) << 64 | u128::from(low);
        *limb = total as Limb ^ flip;
        (total >> Limb::BITS) as u64
    };
    let (low, high) = sum.split_at_mut(count.len());
    if SUBTRACT && ways == 1 {
        // With no product, a borrow is one flag.
        let subtract = |borrow: bool, (limb, &less): (&mut Limb, &Limb)| {
            let (difference, borrow) = limb.borrowing_sub(less, borrow);
            *limb = difference;
            borrow
        };
        let borrow = low.iter_mut().zip(count).fold(false, subtract);
        return high.iter_mut().map(|limb| (limb, &0)).fold(borrow, subtract);
    }
    let products = low.iter_mut().zip(count.iter().map(|&limb| limb as u128 * ways as u128));
    let mut carry = products.fold(0, |carry, (limb, product)| add(limb, product, carry));
    for limb in high {
        carry = add(limb, 0, carry);
        if carry == 0 {
            break;
        }
    }
    carry != 0
}

/// Adds `ways` × `count` to `sum`, which grows as needed.
#[inline(always)]
pub(super) fn accumulate(sum: &mut Vec<Limb>, ways: u64, count: &[Limb]) {
    // With room for the largest ways, and for 2⁶⁴ additions, nothing is carried out.
    let len = count.len() + (u128::BITS / Limb::BITS) as usize;
    if sum.len() < len {
        sum.resize(len, 0);
    }
    add_multiple::<false>(sum, ways, count);
}

/// Drops the leading zeros.
pub(super) fn trim(limbs: &mut Vec<Limb>) {
    while limbs.pop_if(|limb| *limb == 0).is_some() {}
}

/// A multiple of a count, held back in case the next is of the same count. A class of several runs
/// of symbols then takes one pass over the limbs.
pub(super) struct Pending<'a> {
    ways: u64,
    count: &'a [Limb],
}

impl<'a> Pending<'a> {
    pub const NONE: Self = Self { ways: 0, count: &[] };

    /// Gives `apply` what can wait no longer. A single symbol is not worth holding.
    #[inline(always)]
    pub fn push(&mut self, ways: u32, count: &'a [Limb], mut apply: impl FnMut(u64, &[Limb])) {
        if ways == 1 {
            apply(1, count);
        } else if std::ptr::eq(self.count, count) {
            self.ways += u64::from(ways);
        } else {
            apply(self.ways, self.count);
            *self = Self { ways: ways.into(), count };
        }
    }

    /// Gives `apply` what is held.
    pub fn flush(&mut self, apply: impl FnOnce(u64, &[Limb])) {
        let Self { ways, count } = std::mem::replace(self, Self::NONE);
        apply(ways, count);
    }
}

#[inline(always)]
pub(super) fn add_product(sum: &mut UBig, ways: u64, count: &UBig) {
    if ways == 1 {
        *sum += count;
    } else {
        *sum += count * ways;
    }
}

/// Returns the heap bytes of a `UBig` of `bit_count` bits. It holds a `u128` inline. A longer one has an
/// eighth and two limbs of spare capacity, and the allocator's header.
#[inline(always)]
pub(crate) fn count_heap_bytes(bit_count: u128) -> u128 {
    const SPARE_BYTES: u128 = 40;
    if bit_count > u128::BITS.into() { bit_count / 64 * 9 + SPARE_BYTES } else { 0 }
}

/// Exact counts of any size.
#[derive(Clone, Copy)]
pub(crate) struct Big;

impl Big {
    /// While they are still small.
    pub const COST: NumberCost = NumberCost {
        bytes: size_of::<UBig>() as u128,
        heap_bytes: 0,
        step: BIG_STEP_PS,
        step_in_slice: BIG_SLICE_STEP_PS,
    };
}

impl Arithmetic for Big {
    type Number = UBig;
    /// Lowest limb first.
    type Sum = Vec<Limb>;
    type Ways = u64;

    fn one(&self) -> UBig {
        UBig::ONE
    }

    fn ways(&self, ways: u64) -> u64 {
        ways
    }

    #[inline]
    fn add(&self, sum: &mut Vec<Limb>, ways: u64, count: &UBig) {
        accumulate(sum, ways, count.as_words());
    }

    fn store(&self, sum: &mut Vec<Limb>, number: &mut UBig) {
        trim(sum);
        *number = UBig::from_words(sum);
        sum.clear();
    }

    fn add_slice(&self, sums: &mut [UBig], ways: u64, counts: &[UBig]) {
        for (sum, count) in sums.iter_mut().zip(counts) {
            add_product(sum, ways, count);
        }
    }
}

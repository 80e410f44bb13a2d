//! The kinds of number that the DP counts in.

use crate::cost::{CHECKED_STEP_PS, MIN_SHOUP_LEN, RESIDUE_SLICE_STEP_PS, RESIDUE_STEP_PS};

/// What a kind of number costs. A *step* adds a multiple of one count to another, and times are in
/// picoseconds.
#[derive(Clone, Copy)]
pub(crate) struct NumberCost {
    /// The size of a number itself.
    pub bytes: u128,
    /// An estimate of what it holds on the heap. It guides the choice of plan, and rejects none.
    pub heap_bytes: u128,
    /// The time of a step on its own, and of one in a slice.
    pub step: u128,
    pub step_in_slice: u128,
}

pub(crate) trait Arithmetic {
    /// The default is zero.
    type Number: Clone + Default;
    /// A running sum, which may put off its carries and reductions. The default is zero.
    type Sum: Default;
    /// An edge's ways, in the form that is quickest to multiply by.
    type Ways: Copy + PartialEq;
    /// Whether [`add_slice`](Self::add_slice) is much faster than adding one count at a time.
    const IS_VECTORISED: bool = false;

    fn one(&self) -> Self::Number;

    fn ways(&self, ways: u64) -> Self::Ways;

    /// Adds `ways` × `count`.
    fn add(&self, sum: &mut Self::Sum, ways: Self::Ways, count: &Self::Number);

    /// Puts the sum's value in `number`, and sets the sum to zero.
    fn store(&self, sum: &mut Self::Sum, number: &mut Self::Number);

    /// Adds `ways` × each of `counts` to its place in `sums`, which is as long.
    fn add_slice(&self, sums: &mut [Self::Number], ways: Self::Ways, counts: &[Self::Number]) {
        let one_way = self.ways(1);
        let mut sum = Self::Sum::default();
        let mut index = 0;
        while index < counts.len() {
            self.add(&mut sum, one_way, &sums[index]);
            self.add(&mut sum, ways, &counts[index]);
            self.store(&mut sum, &mut sums[index]);
            index += 1;
        }
    }

    /// Gives the sum's value, and sets it to zero.
    fn take(&self, sum: &mut Self::Sum) -> Self::Number {
        let mut number = Self::Number::default();
        self.store(sum, &mut number);
        number
    }
}

/// Counts to a non-zero modulus.
#[derive(Clone, Copy)]
pub(crate) struct Residues {
    pub modulus: u32,
}

impl Residues {
    pub const COST: NumberCost = NumberCost {
        bytes: 4,
        heap_bytes: 0,
        step: RESIDUE_STEP_PS,
        step_in_slice: RESIDUE_SLICE_STEP_PS,
    };

    pub fn modulo(modulus: u32) -> Self {
        debug_assert!(modulus > 0);
        Self { modulus }
    }

    #[inline(always)]
    pub fn reduce(self, sum: u128) -> u32 {
        // Dividing a `u128` is a call.
        if sum <= u64::MAX as u128 {
            (sum as u64 % self.modulus as u64) as u32
        } else {
            (sum % self.modulus as u128) as u32
        }
    }
}

/// The sum of two residues, worked out in a signed type that holds the modulus. It has no branch, so
/// that it is vectorised. It is a macro because in a build script even an inlined call is slow.
macro_rules! add_residues {
    ($a:expr, $b:expr, $modulus:ident: $signed:ty) => {{
        let excess = $a as $signed - $modulus + $b as $signed;
        // The shift makes a mask of the sign.
        (excess + (excess >> (<$signed>::BITS - 1) & $modulus)) as u32
    }};
}

/// Adds each of `counts` to its place in `sums`, for a modulus that fits an `i32`. The classic tables
/// spend nearly all their time here.
fn add_narrow_residues(sums: &mut [u32], counts: &[u32], modulus: i32) {
    // Eight at a time with constant indices, which leaves a build script few bounds to check.
    let (mut sum_groups, last_sums) = sums.as_chunks_mut::<8>();
    let (mut count_groups, last_counts) = counts.as_chunks::<8>();
    while let ([sums, later_sums @ ..], &[counts, ref later_counts @ ..]) =
        (sum_groups, count_groups)
    {
        macro_rules! add_at {
            ($($i:literal)*) => { [$(add_residues!(sums[$i], counts[$i], modulus: i32)),*] };
        }
        *sums = add_at!(0 1 2 3 4 5 6 7);
        sum_groups = later_sums;
        count_groups = later_counts;
    }
    let mut i = 0;
    while i < last_counts.len() {
        last_sums[i] = add_residues!(last_sums[i], last_counts[i], modulus: i32);
        i += 1;
    }
}

impl Arithmetic for Residues {
    type Number = u32;
    type Sum = u128;
    type Ways = u32;
    const IS_VECTORISED: bool = true;

    fn one(&self) -> u32 {
        1 % self.modulus
    }

    #[inline(always)]
    fn ways(&self, ways: u64) -> u32 {
        if ways < self.modulus as u64 { ways as u32 } else { (ways % self.modulus as u64) as u32 }
    }

    #[inline(always)]
    fn add(&self, sum: &mut u128, ways: u32, count: &u32) {
        *sum += (ways as u64 * *count as u64) as u128;
    }

    #[inline(always)]
    fn store(&self, sum: &mut u128, number: &mut u32) {
        *number = self.reduce(*sum);
        *sum = 0;
    }

    fn add_slice(&self, sums: &mut [u32], ways: u32, counts: &[u32]) {
        debug_assert!(sums.len() == counts.len() && ways < self.modulus);
        if ways == 1 && self.modulus <= i32::MAX as u32 {
            return add_narrow_residues(sums, counts, self.modulus as i32);
        }
        let modulus = self.modulus as i64;
        let len = counts.len();
        assert!(sums.len() == len);
        let mut i = 0;
        if ways == 1 {
            while i < len {
                sums[i] = add_residues!(sums[i], counts[i], modulus: i64);
                i += 1;
            }
        } else if len < MIN_SHOUP_LEN {
            while i < len {
                sums[i] = self.reduce((sums[i] as u64 + ways as u64 * counts[i] as u64) as u128);
                i += 1;
            }
        } else {
            // Shoup's method: with `ways` / `modulus` to 32 binary places, a product's quotient is
            // at most 1 too low, so what is left is below twice the modulus.
            let fraction = (((ways as u64) << 32) / modulus as u64) as u32;
            while i < len {
                let quotient = (fraction as u64 * counts[i] as u64) >> 32;
                let rest = ways as u64 * counts[i] as u64 - quotient * modulus as u64;
                let product = add_residues!(rest, 0, modulus: i64);
                sums[i] = add_residues!(sums[i], product, modulus: i64);
                i += 1;
            }
        }
    }
}

/// Exact counts up to `u128::MAX`. An overflow spreads only to the counts that depend on it.
pub(crate) struct Checked;

impl Checked {
    pub const COST: NumberCost = NumberCost {
        bytes: size_of::<CheckedCount>() as u128,
        heap_bytes: 0,
        step: CHECKED_STEP_PS,
        step_in_slice: CHECKED_STEP_PS,
    };
}

/// An `Option<u128>` in 17 bytes, not 32, so that the largest window fits 1 GiB.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed)]
pub(crate) struct CheckedCount {
    value: u128,
    overflowed: bool,
}

impl CheckedCount {
    pub fn get(self) -> Option<u128> {
        if self.overflowed { None } else { Some(self.value) }
    }
}

impl Arithmetic for Checked {
    type Number = CheckedCount;
    type Sum = CheckedCount;
    type Ways = u64;

    fn one(&self) -> CheckedCount {
        CheckedCount { value: 1, overflowed: false }
    }

    #[inline(always)]
    fn ways(&self, ways: u64) -> u64 {
        ways
    }

    #[inline(always)]
    fn add(&self, sum: &mut CheckedCount, ways: u64, count: &CheckedCount) {
        let (product, too_large) = count.value.overflowing_mul(ways as u128);
        let (value, carried) = sum.value.overflowing_add(product);
        let overflowed = sum.overflowed | count.overflowed | too_large | carried;
        *sum = CheckedCount { value, overflowed };
    }

    #[inline(always)]
    fn store(&self, sum: &mut CheckedCount, number: &mut CheckedCount) {
        *number = *sum;
        *sum = CheckedCount { value: 0, overflowed: false };
    }

    fn add_slice(&self, sums: &mut [CheckedCount], ways: u64, counts: &[CheckedCount]) {
        let mut index = 0;
        while index < counts.len() {
            self.add(&mut sums[index], ways, &counts[index]);
            index += 1;
        }
    }
}

/// The leading bits of exact counts, to learn their sizes without computing them.
pub(crate) struct Magnitudes;

/// About `top`·2^`shift`.
#[derive(Clone, Copy, Default)]
pub(crate) struct Magnitude {
    top: u64,
    shift: u64,
}

impl Magnitude {
    /// The number's length in bits, or one less.
    pub fn bits(self) -> u64 {
        u64::from(self.top.bit_width()) + self.shift
    }
}

impl Arithmetic for Magnitudes {
    type Number = Magnitude;
    type Sum = Magnitude;
    type Ways = u64;

    fn one(&self) -> Magnitude {
        Magnitude { top: 1, shift: 0 }
    }

    fn ways(&self, ways: u64) -> u64 {
        ways
    }

    #[inline]
    fn add(&self, sum: &mut Magnitude, ways: u64, count: &Magnitude) {
        let shift = sum.shift.max(count.shift);
        let aligned = |top: u128, from: u64| top >> (shift - from).min(127);
        let total = aligned(sum.top as u128, sum.shift)
            + aligned(count.top as u128 * ways as u128, count.shift);
        let excess = ((total >> 64) as u64).bit_width();
        *sum = Magnitude { top: (total >> excess) as u64, shift: shift + excess as u64 };
    }

    fn store(&self, sum: &mut Magnitude, number: &mut Magnitude) {
        *number = std::mem::take(sum);
    }
}

//! Integers from `i128::MIN` to `u128::MAX`, as a sign and a magnitude. `None` is an overflow.

use std::cmp::Ordering;

/// Zero is never negative.
#[derive(Clone, Copy)]
pub(super) struct Wide {
    pub is_negative: bool,
    pub magnitude: u128,
}

impl Wide {
    pub fn new(is_negative: bool, magnitude: u128) -> Option<Self> {
        let is_negative = is_negative && magnitude > 0;
        if is_negative && magnitude > i128::MIN.unsigned_abs() {
            None
        } else {
            Some(Self { is_negative, magnitude })
        }
    }

    pub fn add(self, other: Self) -> Option<Self> {
        if self.is_negative == other.is_negative {
            Self::new(self.is_negative, self.magnitude.checked_add(other.magnitude)?)
        } else if self.magnitude >= other.magnitude {
            Self::new(self.is_negative, self.magnitude - other.magnitude)
        } else {
            Self::new(other.is_negative, other.magnitude - self.magnitude)
        }
    }

    /// The negated operand may be out of range, which `add` allows.
    pub fn subtract(self, other: Self) -> Option<Self> {
        self.add(Self { is_negative: !other.is_negative, ..other })
    }

    pub fn multiply(self, other: Self) -> Option<Self> {
        Self::new(
            self.is_negative != other.is_negative,
            self.magnitude.checked_mul(other.magnitude)?,
        )
    }

    /// Rounds towards 0, as the primitive types do. `other` is not 0.
    pub fn divide(self, other: Self) -> Option<Self> {
        Self::new(self.is_negative != other.is_negative, self.magnitude / other.magnitude)
    }

    pub fn take_remainder(self, other: Self) -> Option<Self> {
        Self::new(self.is_negative, self.magnitude % other.magnitude)
    }

    /// `exponent` is not negative.
    pub fn raise(self, exponent: Self) -> Option<Self> {
        let is_negative = self.is_negative && exponent.magnitude % 2 == 1;
        // Any base above 1 overflows by the exponent 128, and 0 and 1 no longer change.
        Self::new(is_negative, self.magnitude.checked_pow(exponent.get_bit_count())?)
    }

    pub fn shift_left(self, bit_count: Self) -> Option<Self> {
        if self.magnitude == 0 {
            return Some(self);
        }
        self.multiply(Self::new(false, 1u128.checked_shl(bit_count.get_bit_count())?)?)
    }

    /// Rounds down, as the primitive types do.
    pub fn shift_right(self, bit_count: Self) -> Option<Self> {
        let rounding = u128::from(self.is_negative);
        Self::new(
            self.is_negative,
            (self.magnitude - rounding).unbounded_shr(bit_count.get_bit_count()) + rounding,
        )
    }

    /// Applies `operation` to the two's complements, sign bits included.
    pub fn combine_bits(self, other: Self, operation: fn(u128, u128) -> u128) -> Option<Self> {
        let is_negative = operation(self.is_negative.into(), other.is_negative.into()) == 1;
        let bits = operation(self.get_low_bits(), other.get_low_bits());
        // With no low bit set, a negative value is −2¹²⁸.
        if is_negative { Self::new(true, (!bits).checked_add(1)?) } else { Self::new(false, bits) }
    }

    /// Returns the low 128 bits of the two's complement.
    pub fn get_low_bits(self) -> u128 {
        if self.is_negative { self.magnitude.wrapping_neg() } else { self.magnitude }
    }

    pub fn compare(self, other: Self) -> Ordering {
        match (self.is_negative, other.is_negative) {
            (false, false) => self.magnitude.cmp(&other.magnitude),
            (true, true) => other.magnitude.cmp(&self.magnitude),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
        }
    }

    fn get_bit_count(self) -> u32 {
        self.magnitude.min(u128::BITS.into()) as u32
    }
}

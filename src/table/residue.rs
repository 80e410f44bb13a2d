//! The modular value type.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::integer::Integer;
use super::mistake::report_mistake;
use super::operators::{
    for_each_primitive, for_each_primitive_but_u128, implement_common_traits, implement_operator,
};

/// An integer modulo `MODULUS`, which is any `u64` from 1, for the cells of a [`Table`](crate::Table).
///
/// It converts from every primitive integer, and has `+`, `-`, `*`, `/` and `==`, with a primitive on either
/// side, except for a `u128` on the left of `==`. Division multiplies by the modular inverse.
///
/// ```
/// use dp_tables::Residue;
///
/// let third = 1 / Residue::<7>::from(3);
/// assert_eq!(u64::from(third), 5);
/// assert_eq!(third - 6, -1);
/// ```
///
/// # Panics
///
/// On division by a residue with no inverse. Inside a recurrence,
/// [`Table::compute_values`](crate::Table::compute_values) returns an error instead.
#[derive(Clone, Copy)]
pub struct Residue<const MODULUS: u64>(u64);

impl<const MODULUS: u64> Residue<MODULUS> {
    /// Every constructor names this, so a modulus of 0 fails to compile.
    const MAX: u64 = MODULUS.checked_sub(1).expect("the modulus of a `Residue` must be at least 1");

    /// Returns this value to the power `exponent`. A negative exponent raises the inverse.
    ///
    /// ```
    /// let two = dp_tables::Residue::<1000>::from(2);
    /// assert_eq!(two.pow(10), 24);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn pow(self, exponent: impl Into<Integer>) -> Self {
        let Some(exponent) = exponent.into().to_wide() else {
            report_mistake(format!("{self} is raised to an overflowed power; reduce the exponent"));
        };
        let mut result = Self::from(1u8);
        let mut square = if exponent.is_negative { result.divide_value(self) } else { self };
        let mut remaining_bits = exponent.magnitude;
        while remaining_bits > 0 {
            if remaining_bits & 1 == 1 {
                result = result.multiply_value(square);
            }
            square = square.multiply_value(square);
            remaining_bits >>= 1;
        }
        result
    }

    /// Adds the modulus to a negative `value`. A branch on that would be mispredicted half the time.
    #[inline(always)]
    fn correct_sign(value: i64) -> Self {
        Self((value + (value >> (i64::BITS - 1) & MODULUS as i64)) as u64)
    }

    #[inline(always)]
    fn add_value(self, other: Self) -> Self {
        if const { MODULUS <= i64::MAX as u64 } {
            return Self::correct_sign(self.0 as i64 - MODULUS as i64 + other.0 as i64);
        }
        // The plain sum could exceed a `u64`.
        let complement = MODULUS - other.0;
        Self(if self.0 >= complement { self.0 - complement } else { self.0 + other.0 })
    }

    #[inline(always)]
    fn subtract_value(self, other: Self) -> Self {
        if const { MODULUS <= i64::MAX as u64 } {
            return Self::correct_sign(self.0 as i64 - other.0 as i64);
        }
        Self(if self.0 >= other.0 { self.0 - other.0 } else { self.0 + (MODULUS - other.0) })
    }

    #[inline(always)]
    fn multiply_value(self, other: Self) -> Self {
        if const { Self::MAX <= u32::MAX as u64 } {
            Self(self.0 * other.0 % MODULUS)
        } else {
            Self((self.0 as u128 * other.0 as u128 % MODULUS as u128) as u64)
        }
    }

    #[track_caller]
    fn divide_value(self, other: Self) -> Self {
        let Some(inverse) = find_inverse(other.0, MODULUS) else {
            report_mistake(format!(
                "{self} is divided by {other}, which has no inverse modulo {MODULUS}; handle a divisor \
                 of 0 as a base case, and use a prime modulus above every other divisor"
            ));
        };
        self.multiply_value(Self(inverse))
    }
}

/// The extended Euclidean algorithm. The coefficients of `value` alternate in sign, so only their
/// magnitudes are kept, and none exceeds `modulus`.
fn find_inverse(value: u64, modulus: u64) -> Option<u64> {
    let (mut remainder, mut next_remainder) = (modulus, value);
    let (mut coefficient, mut next_coefficient) = (0, 1);
    let mut is_negative = true;
    while next_remainder > 0 {
        let quotient = remainder / next_remainder;
        (remainder, next_remainder) = (next_remainder, remainder % next_remainder);
        (coefficient, next_coefficient) =
            (next_coefficient, coefficient + quotient * next_coefficient);
        is_negative = !is_negative;
    }
    (remainder == 1).then_some(if is_negative {
        (modulus - coefficient) % modulus
    } else {
        coefficient
    })
}

impl<const MODULUS: u64> Default for Residue<MODULUS> {
    #[inline(always)]
    fn default() -> Self {
        Self::from(0u8)
    }
}

macro_rules! implement_primitives {
    ($($primitive:ident)*) => {$(
        impl<const MODULUS: u64> From<$primitive> for Residue<MODULUS> {
            #[inline(always)]
            #[allow(unused_comparisons)]
            fn from(value: $primitive) -> Self {
                // An index or a coefficient is usually a residue already.
                if value >= 0 && value as u128 <= Self::MAX as u128 {
                    return Self(value as u64);
                }
                let magnitude = match u64::try_from(value.abs_diff(0) as u128) {
                    Ok(magnitude) => Self(magnitude % MODULUS),
                    Err(_) => Self((value.abs_diff(0) as u128 % MODULUS as u128) as u64),
                };
                if value < 0 { Self(0).subtract_value(magnitude) } else { magnitude }
            }
        }
    )*};
}
for_each_primitive!(implement_primitives!());

macro_rules! implement_left_equality {
    ($($primitive:ident)*) => {$(
        impl<const MODULUS: u64> PartialEq<Residue<MODULUS>> for $primitive {
            #[inline(always)]
            fn eq(&self, other: &Residue<MODULUS>) -> bool {
                *other == *self
            }
        }
    )*};
}
for_each_primitive_but_u128!(implement_left_equality);

/// Returns the representative from 0 to `MODULUS - 1`.
impl<const MODULUS: u64> From<Residue<MODULUS>> for u64 {
    #[inline(always)]
    fn from(residue: Residue<MODULUS>) -> Self {
        residue.0
    }
}

implement_common_traits!([const MODULUS: u64] Residue<MODULUS>);
implement_operator!([const MODULUS: u64] Residue<MODULUS>: Add::add, AddAssign::add_assign => add_value);
implement_operator!([const MODULUS: u64] Residue<MODULUS>: Sub::sub, SubAssign::sub_assign => subtract_value);
implement_operator!([const MODULUS: u64] Residue<MODULUS>: Mul::mul, MulAssign::mul_assign => multiply_value);
implement_operator!([const MODULUS: u64] Residue<MODULUS>: Div::div, DivAssign::div_assign => divide_value);

impl<const MODULUS: u64> Eq for Residue<MODULUS> {}

/// A primitive is compared by its residue.
impl<Operand: Copy, const MODULUS: u64> PartialEq<Operand> for Residue<MODULUS>
where
    Self: From<Operand>,
{
    #[inline(always)]
    fn eq(&self, other: &Operand) -> bool {
        self.0 == Self::from(*other).0
    }
}

impl<const MODULUS: u64> Hash for Residue<MODULUS> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl<const MODULUS: u64> fmt::Display for Residue<MODULUS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<const MODULUS: u64> fmt::Debug for Residue<MODULUS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

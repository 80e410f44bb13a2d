//! The exact value type, and its conversions.

use std::fmt;
use std::num::TryFromIntError;

use super::operators::for_each_primitive;
use super::wide::Wide;

/// An exact integer from `i128::MIN` to `u128::MAX`, for the cells of a [`Table`](crate::Table).
///
/// It converts from every primitive integer, and has their operators, with a primitive on either side.
/// Only in a comparison must a `u128` be on the right.
///
/// A result outside that range is *overflowed*, and so is everything computed from it. That is no error
/// until the value is written, so a cell that [`retain_cells`](crate::Table::retain_cells) removes may
/// overflow. `TryFrom` fails for it.
///
/// ```
/// use dp_tables::Integer;
///
/// let factorial: Integer = (1..=34).product();
/// assert_eq!(factorial / 34 % 1000, 0);
/// assert_eq!(i8::try_from(2 - Integer::from(7u8)), Ok(-5));
///
/// let overflowed = factorial * 35;
/// assert!(u128::try_from(overflowed / 35).is_err());
/// ```
///
/// # Panics
///
/// On division by 0, on a negative exponent or shift, and when an overflowed value is compared, as by `==`,
/// `<` or `min`. Inside a recurrence, [`Table::compute_values`](crate::Table::compute_values) returns an
/// error instead.
#[derive(Clone, Copy, Default)]
// In 17 bytes, 2²⁵ cells fit 1 GiB, and a large table takes fewer page faults to fill.
#[repr(Rust, packed)]
pub struct Integer {
    /// The value if it fits an `i64`, as nearly all do. Otherwise these are the low bits of its magnitude.
    pub(super) low: i64,
    pub(super) high: u64,
    pub(super) tag: u8,
}

/// This tag is 0, so that one test covers two operands.
pub(super) const SMALL: u8 = 0;
const LARGE_POSITIVE: u8 = 1;
const LARGE_NEGATIVE: u8 = 2;
const OVERFLOWED: u8 = 3;

/// Creates an `Integer` from an `i64`. This is a macro because in a build script even an inlined call is slow.
macro_rules! small {
    ($value:expr) => {
        Integer { low: $value, high: 0, tag: SMALL }
    };
}
pub(super) use small;

impl Integer {
    pub(super) fn from_wide(wide: Option<Wide>) -> Self {
        let Some(wide @ Wide { is_negative, magnitude }) = wide else {
            return Self { low: 0, high: 0, tag: OVERFLOWED };
        };
        let (tag, max_small_magnitude) = match is_negative {
            true => (LARGE_NEGATIVE, i64::MIN.unsigned_abs()),
            false => (LARGE_POSITIVE, i64::MAX as u64),
        };
        if magnitude <= max_small_magnitude as u128 {
            return small!(wide.get_low_bits() as i64);
        }
        Self { low: magnitude as i64, high: (magnitude >> u64::BITS) as u64, tag }
    }

    /// Returns `None` if the value is overflowed.
    #[inline]
    pub(super) fn to_wide(self) -> Option<Wide> {
        let Self { low, high, tag } = self;
        match tag {
            SMALL => Some(Wide { is_negative: low < 0, magnitude: low.unsigned_abs() as u128 }),
            OVERFLOWED => None,
            _ => Some(Wide {
                is_negative: tag == LARGE_NEGATIVE,
                magnitude: (high as u128) << u64::BITS | low as u64 as u128,
            }),
        }
    }

    #[inline]
    fn convert<T: TryFrom<i128> + TryFrom<u128>>(self) -> Result<T, TryFromIntError> {
        let converted = match self.to_wide() {
            Some(wide) if wide.is_negative => T::try_from(wide.get_low_bits() as i128).ok(),
            Some(wide) => T::try_from(wide.magnitude).ok(),
            None => None,
        };
        // The error type has no constructor.
        converted.ok_or_else(|| u8::try_from(u16::MAX).unwrap_err())
    }
}

macro_rules! implement_conversions {
    ($($primitive:ident)*) => {$(
        impl From<$primitive> for Integer {
            #[inline(always)]
            #[allow(unused_comparisons)]
            fn from(value: $primitive) -> Self {
                // Each constant condition removes a comparison, in a build script too.
                let is_above_min = const { $primitive::MIN as i128 >= i64::MIN as i128 } || value >= i64::MIN as $primitive;
                let is_below_max = const { $primitive::MAX as u128 <= i64::MAX as u128 } || value <= i64::MAX as $primitive;
                if is_above_min && is_below_max {
                    return small!(value as i64);
                }
                Self::from_wide(Wide::new(value < 0, value.abs_diff(0) as u128))
            }
        }

        /// Fails if the value is overflowed, or does not fit.
        impl TryFrom<Integer> for $primitive {
            type Error = TryFromIntError;

            #[inline]
            fn try_from(value: Integer) -> Result<Self, TryFromIntError> {
                value.convert()
            }
        }
    )*};
}
for_each_primitive!(implement_conversions!());

/// An overflowed value is shown as `overflowed`.
impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_wide() {
            Some(wide) => f.pad_integral(!wide.is_negative, "", &wide.magnitude.to_string()),
            None => f.pad("overflowed"),
        }
    }
}

impl fmt::Debug for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

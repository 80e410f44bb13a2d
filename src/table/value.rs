//! Which types a cell may have, and which a lookup may return for each.

use super::integer::{Integer, SMALL};
use super::residue::Residue;
use super::scalar::{Kind, Number, ScalarType, scalar_type};

/// The type of a [`Table`](crate::Table)'s cells: [`Integer`], [`Residue`] or `f64`. It is sealed.
#[diagnostic::on_unimplemented(note = "a cell is an `Integer`, a `Residue<MODULUS>` or an `f64`")]
pub trait CellValue: Copy + Default + sealed::Value {}

/// A type that the generated lookup may return for cells of type `V`. It is sealed.
///
/// | `V` | Lookup type |
/// |---|---|
/// | [`Integer`] | any of `u8` to `u128` and `i8` to `i128` |
/// | [`Residue`] | an unsigned type that holds `MODULUS - 1` |
/// | `f64` | `f64`, or `f32` rounded to nearest |
#[diagnostic::on_unimplemented(
    note = "an `Integer` is written as a fixed-width integer, a `Residue` as an unsigned one, and an `f64` as a float"
)]
pub trait LookupType<V>: sealed::Primitive {}

pub(super) mod sealed {
    use super::{Number, ScalarType};

    pub trait Value {
        const MODULUS: Option<u64> = None;

        fn to_number(&self) -> Number;
    }

    pub trait Primitive {
        const SCALAR_TYPE: ScalarType;
    }
}

impl CellValue for Integer {}

impl sealed::Value for Integer {
    #[inline(always)]
    fn to_number(&self) -> Number {
        if self.tag == SMALL && self.low >= 0 {
            return Number::NonNegative(self.low as u128);
        }
        match self.to_wide() {
            Some(wide) if wide.is_negative => Number::Negative(wide.get_low_bits() as i128),
            Some(wide) => Number::NonNegative(wide.magnitude),
            None => Number::Overflowed,
        }
    }
}

impl<const MODULUS: u64> CellValue for Residue<MODULUS> {}

impl<const MODULUS: u64> sealed::Value for Residue<MODULUS> {
    const MODULUS: Option<u64> = Some(MODULUS);

    #[inline(always)]
    fn to_number(&self) -> Number {
        Number::NonNegative(u64::from(*self) as u128)
    }
}

impl CellValue for f64 {}

impl sealed::Value for f64 {
    #[inline(always)]
    fn to_number(&self) -> Number {
        Number::Float(*self)
    }
}

macro_rules! implement_lookup_types {
    ($kind:ident for $value:ty: $($primitive:ident)*) => {$(
        impl LookupType<$value> for $primitive {}

        impl sealed::Primitive for $primitive {
            const SCALAR_TYPE: ScalarType = scalar_type!($kind, $primitive);
        }
    )*};
}
implement_lookup_types!(Unsigned for Integer: u8 u16 u32 u64 u128);
implement_lookup_types!(Signed for Integer: i8 i16 i32 i64 i128);
implement_lookup_types!(Float for f64: f32 f64);

impl<const MODULUS: u64> LookupType<Residue<MODULUS>> for u8 {}
impl<const MODULUS: u64> LookupType<Residue<MODULUS>> for u16 {}
impl<const MODULUS: u64> LookupType<Residue<MODULUS>> for u32 {}
impl<const MODULUS: u64> LookupType<Residue<MODULUS>> for u64 {}
impl<const MODULUS: u64> LookupType<Residue<MODULUS>> for u128 {}

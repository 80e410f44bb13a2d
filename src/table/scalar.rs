//! The primitive types that a module stores and returns, and which values each holds.

/// A cell's value, whatever its type in the table.
#[derive(Clone, Copy)]
pub enum Number {
    NonNegative(u128),
    Negative(i128),
    Overflowed,
    Float(f64),
}

impl Number {
    pub(super) fn format(self) -> String {
        match self {
            Self::NonNegative(value) => value.to_string(),
            Self::Negative(value) => value.to_string(),
            Self::Overflowed => "overflowed (outside i128::MIN..=u128::MAX)".into(),
            Self::Float(value) => format!("{value:?}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Unsigned,
    Signed,
    Float,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ScalarType {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    pub(super) byte_count: usize,
}

macro_rules! scalar_type {
    ($kind:ident, $primitive:ident) => {
        ScalarType {
            name: stringify!($primitive),
            kind: Kind::$kind,
            byte_count: size_of::<$primitive>(),
        }
    };
}
pub(super) use scalar_type;

const F32: ScalarType = scalar_type!(Float, f32);
/// Narrowest first, and unsigned before signed.
const ALL_TYPES: [ScalarType; 12] = [
    scalar_type!(Unsigned, u8),
    scalar_type!(Signed, i8),
    scalar_type!(Unsigned, u16),
    scalar_type!(Signed, i16),
    scalar_type!(Unsigned, u32),
    scalar_type!(Signed, i32),
    F32,
    scalar_type!(Unsigned, u64),
    scalar_type!(Signed, i64),
    scalar_type!(Float, f64),
    scalar_type!(Unsigned, u128),
    scalar_type!(Signed, i128),
];

impl ScalarType {
    pub(super) fn find_narrowest_unsigned(max: u128) -> Self {
        let mut position = 0;
        while !ALL_TYPES[position].contains(Number::NonNegative(max)) {
            position += 1;
        }
        ALL_TYPES[position]
    }

    /// Returns the bits of the type's maximum, which for a float are those of a NaN.
    pub(super) fn get_max_bits(self) -> u128 {
        let sign_bit_count = if self.kind == Kind::Unsigned { 0 } else { 1 };
        u128::MAX >> (128 - 8 * self.byte_count + sign_bit_count)
    }

    /// Returns `true` if the type holds `number`, after rounding if it is a float.
    pub(super) fn contains(self, number: Number) -> bool {
        match (self.kind, number) {
            (Kind::Unsigned | Kind::Signed, Number::NonNegative(value)) => {
                value <= self.get_max_bits()
            }
            (Kind::Signed, Number::Negative(value)) => !value as u128 <= self.get_max_bits(),
            (Kind::Float, Number::Float(value)) if self == F32 => (value as f32).is_finite(),
            (Kind::Float, Number::Float(value)) => value.is_finite(),
            _ => false,
        }
    }

    /// Returns the bits that store `number`, which the type contains. Those above its width mean nothing.
    #[inline(always)]
    pub(super) fn encode(&self, number: Number) -> u128 {
        match number {
            Number::NonNegative(value) => value,
            Number::Negative(value) => value as u128,
            Number::Float(value) if self.byte_count == 4 => (value as f32).to_bits() as u128,
            Number::Float(value) => value.to_bits() as u128,
            Number::Overflowed => 0,
        }
    }

    /// Returns the Rust expression for the value that `bits` store.
    pub(super) fn format_bits(self, bits: u128) -> String {
        let unused_bit_count = 128 - 8 * self.byte_count;
        match self.kind {
            Kind::Unsigned => (bits << unused_bit_count >> unused_bit_count).to_string(),
            Kind::Signed => ((bits << unused_bit_count) as i128 >> unused_bit_count).to_string(),
            Kind::Float if bits == self.get_max_bits() => format!("{}::NAN", self.name),
            Kind::Float if self == F32 => format!("{:?}", f32::from_bits(bits as u32)),
            Kind::Float => format!("{:?}", f64::from_bits(bits as u64)),
        }
    }
}

/// What the choice of a type needs to know about some values.
pub(super) struct ValueRange {
    max: u128,
    min: i128,
    max_float_magnitude: Option<f64>,
    /// Whether a value is overflowed or NaN.
    has_invalid_value: bool,
    /// Whether a float changes when it is rounded to `f32`.
    needs_f64: bool,
}

impl ValueRange {
    pub const EMPTY: Self = Self {
        max: 0,
        min: 0,
        max_float_magnitude: None,
        has_invalid_value: false,
        needs_f64: false,
    };

    #[inline(always)]
    pub fn include(&mut self, number: Number) {
        match number {
            Number::NonNegative(value) if value > self.max => self.max = value,
            Number::Negative(value) if value < self.min => self.min = value,
            Number::NonNegative(_) | Number::Negative(_) => {}
            Number::Overflowed => self.has_invalid_value = true,
            Number::Float(value) => {
                self.has_invalid_value |= value.is_nan();
                self.needs_f64 |= value as f32 as f64 != value;
                self.max_float_magnitude =
                    Some(value.abs().max(self.max_float_magnitude.unwrap_or(0.0)));
            }
        }
    }

    pub fn fits(&self, scalar_type: ScalarType) -> bool {
        !self.has_invalid_value
            && match self.max_float_magnitude {
                Some(magnitude) => scalar_type.contains(Number::Float(magnitude)),
                None => {
                    scalar_type.contains(Number::NonNegative(self.max))
                        && (self.min == 0 || scalar_type.contains(Number::Negative(self.min)))
                }
            }
    }

    /// Returns the narrowest type that holds every value with no rounding.
    pub fn find_narrowest_type(&self) -> Option<ScalarType> {
        let is_exact =
            |candidate: ScalarType| self.fits(candidate) && !(candidate == F32 && self.needs_f64);
        ALL_TYPES.iter().copied().find(|&candidate| is_exact(candidate))
    }
}

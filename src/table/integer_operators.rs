//! Arithmetic and comparison on `Integer`. Each operation tries `i64` first, and falls back to [`Wide`].

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::integer::{Integer, SMALL, small};
use super::mistake::report_mistake;
use super::operators::{
    for_each_primitive, for_each_primitive_but_u128, implement_common_traits, implement_operator,
};
use super::wide::Wide;

/// Calls a slow path with the fields of two operands, since pairs of scalars are passed in registers. An `Integer`
/// would be passed by address, which would keep it out of registers on the fast path too.
macro_rules! call_with_fields {
    ($function:ident($left:expr, $right:expr $(, $argument:expr)?)) => {
        $function(($left.low, $left.high), ($right.low, $right.high), ($left.tag, $right.tag) $(, $argument)?)
    };
}

/// Copies a slow path's result field by field, for the same reason.
macro_rules! copy_fields {
    ($value:expr) => {{
        let Integer { low, high, tag } = $value;
        Integer { low, high, tag }
    }};
}

type Fields = (i64, u64);
type WideOperation = fn(Wide, Wide) -> Option<Wide>;

fn join_fields(left: Fields, right: Fields, tags: (u8, u8)) -> (Integer, Integer) {
    (
        Integer { low: left.0, high: left.1, tag: tags.0 },
        Integer { low: right.0, high: right.1, tag: tags.1 },
    )
}

#[cold]
#[inline(never)]
fn apply_wide(left: Fields, right: Fields, tags: (u8, u8), operation: WideOperation) -> Integer {
    let (left, right) = join_fields(left, right, tags);
    Integer::from_wide(match (left.to_wide(), right.to_wide()) {
        (Some(left), Some(right)) => operation(left, right),
        _ => None,
    })
}

#[cold]
#[inline(never)]
#[track_caller]
fn apply_division(
    left: Fields,
    right: Fields,
    tags: (u8, u8),
    operation: WideOperation,
) -> Integer {
    let (dividend, divisor) = join_fields(left, right, tags);
    if divisor.tag == SMALL && divisor.low == 0 {
        report_mistake(format!("{dividend} is divided by 0; handle that divisor as a base case"));
    }
    apply_wide(left, right, tags, operation)
}

#[cold]
#[inline(never)]
#[track_caller]
fn compare_wide(left: Fields, right: Fields, tags: (u8, u8)) -> Ordering {
    let (left, right) = join_fields(left, right, tags);
    match (left.to_wide(), right.to_wide()) {
        (Some(left), Some(right)) => left.compare(right),
        _ => report_mistake(format!(
            "the operands {left} and {right} are compared, but an overflowed value has no order; test it with \
             `u128::try_from` first, or shorten an axis"
        )),
    }
}

/// Defines an operation that cannot be a mistake, from its forms on `i64` and on [`Wide`].
macro_rules! define_arithmetic {
    ($name:ident, $on_small:ident, $on_wide:ident) => {
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            let (result, has_overflowed) = self.low.$on_small(other.low);
            if !has_overflowed && self.tag | other.tag == SMALL {
                return small!(result);
            }
            copy_fields!(call_with_fields!(apply_wide(self, other, Wide::$on_wide)))
        }
    };
}

impl Integer {
    /// Returns this value to the power `exponent`, which may be any integer from 0.
    ///
    /// ```
    /// assert_eq!(dp_tables::Integer::from(-2).pow(127), i128::MIN);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn pow(self, exponent: impl Into<Self>) -> Self {
        self.apply_count(exponent.into(), "to the power", Wide::raise)
    }

    /// Returns the absolute value.
    ///
    /// ```
    /// assert_eq!(dp_tables::Integer::from(i128::MIN).abs(), 1u128 << 127);
    /// ```
    #[must_use]
    #[inline]
    pub fn abs(self) -> Self {
        Self::from_wide(self.to_wide().map(|wide| Wide { is_negative: false, ..wide }))
    }

    define_arithmetic!(add_value, overflowing_add, add);
    define_arithmetic!(subtract_value, overflowing_sub, subtract);
    define_arithmetic!(multiply_value, overflowing_mul, multiply);

    #[inline(always)]
    #[track_caller]
    fn divide_value(self, other: Self) -> Self {
        if self.tag | other.tag == SMALL && other.low > 0 {
            return small!(self.low / other.low);
        }
        copy_fields!(call_with_fields!(apply_division(self, other, Wide::divide)))
    }

    #[inline(always)]
    #[track_caller]
    fn take_remainder(self, other: Self) -> Self {
        if self.tag | other.tag == SMALL && other.low > 0 {
            return small!(self.low % other.low);
        }
        copy_fields!(call_with_fields!(apply_division(self, other, Wide::take_remainder)))
    }

    #[track_caller]
    fn shift_left(self, other: Self) -> Self {
        self.apply_count(other, "<<", Wide::shift_left)
    }

    #[track_caller]
    fn shift_right(self, other: Self) -> Self {
        self.apply_count(other, ">>", Wide::shift_right)
    }

    fn and_bits(self, other: Self) -> Self {
        call_with_fields!(apply_wide(self, other, |a, b| a.combine_bits(b, |a, b| a & b)))
    }

    fn or_bits(self, other: Self) -> Self {
        call_with_fields!(apply_wide(self, other, |a, b| a.combine_bits(b, |a, b| a | b)))
    }

    fn xor_bits(self, other: Self) -> Self {
        call_with_fields!(apply_wide(self, other, |a, b| a.combine_bits(b, |a, b| a ^ b)))
    }

    /// For an operation whose right operand counts factors or bits.
    #[track_caller]
    fn apply_count(self, count: Self, name: &str, operation: WideOperation) -> Self {
        if matches!(count.to_wide(), Some(Wide { is_negative: true, .. })) {
            report_mistake(format!(
                "{self} {name} {count} has a negative right operand; handle it as a base case"
            ));
        }
        call_with_fields!(apply_wide(self, count, operation))
    }

    #[inline(always)]
    #[track_caller]
    fn is_less(&self, other: &Self) -> bool {
        if self.tag | other.tag == SMALL {
            return self.low < other.low;
        }
        call_with_fields!(compare_wide(self, other)) == Ordering::Less
    }
}

implement_common_traits!([] Integer);
implement_operator!([] Integer: Add::add, AddAssign::add_assign => add_value);
implement_operator!([] Integer: Sub::sub, SubAssign::sub_assign => subtract_value);
implement_operator!([] Integer: Mul::mul, MulAssign::mul_assign => multiply_value);
implement_operator!([] Integer: Div::div, DivAssign::div_assign => divide_value);
implement_operator!([] Integer: Rem::rem, RemAssign::rem_assign => take_remainder);
implement_operator!([] Integer: Shl::shl, ShlAssign::shl_assign => shift_left);
implement_operator!([] Integer: Shr::shr, ShrAssign::shr_assign => shift_right);
implement_operator!([] Integer: BitAnd::bitand, BitAndAssign::bitand_assign => and_bits);
implement_operator!([] Integer: BitOr::bitor, BitOrAssign::bitor_assign => or_bits);
implement_operator!([] Integer: BitXor::bitxor, BitXorAssign::bitxor_assign => xor_bits);

impl Ord for Integer {
    #[inline(always)]
    #[track_caller]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.tag | other.tag == SMALL {
            return { self.low }.cmp(&{ other.low });
        }
        call_with_fields!(compare_wide(self, other))
    }

    // The provided methods are several calls deep in a build script, and would hide the caller's location.
    #[inline(always)]
    #[track_caller]
    fn min(self, other: Self) -> Self {
        if self.tag | other.tag == SMALL {
            return small!(if other.low < self.low { other.low } else { self.low });
        }
        if call_with_fields!(compare_wide(self, other)).is_le() {
            copy_fields!(self)
        } else {
            copy_fields!(other)
        }
    }

    #[inline(always)]
    #[track_caller]
    fn max(self, other: Self) -> Self {
        if self.tag | other.tag == SMALL {
            return small!(if other.low > self.low { other.low } else { self.low });
        }
        if call_with_fields!(compare_wide(self, other)).is_ge() {
            copy_fields!(self)
        } else {
            copy_fields!(other)
        }
    }
}

impl Eq for Integer {}

impl<Operand: Copy> PartialEq<Operand> for Integer
where
    Self: From<Operand>,
{
    #[inline(always)]
    #[track_caller]
    fn eq(&self, other: &Operand) -> bool {
        self.cmp(&Self::from(*other)).is_eq()
    }
}

impl<Operand: Copy> PartialOrd<Operand> for Integer
where
    Self: From<Operand>,
{
    #[inline(always)]
    #[track_caller]
    fn partial_cmp(&self, other: &Operand) -> Option<Ordering> {
        Some(self.cmp(&Self::from(*other)))
    }

    #[inline(always)]
    #[track_caller]
    fn lt(&self, other: &Operand) -> bool {
        self.is_less(&Self::from(*other))
    }

    #[inline(always)]
    #[track_caller]
    fn gt(&self, other: &Operand) -> bool {
        Self::from(*other).is_less(self)
    }

    #[inline(always)]
    #[track_caller]
    fn le(&self, other: &Operand) -> bool {
        !Self::from(*other).is_less(self)
    }

    #[inline(always)]
    #[track_caller]
    fn ge(&self, other: &Operand) -> bool {
        !self.is_less(&Self::from(*other))
    }
}

impl Hash for Integer {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_wide().map(|wide| (wide.is_negative, wide.magnitude)).hash(hasher);
    }
}

macro_rules! implement_left_comparisons {
    ($($primitive:ident)*) => {$(
        impl PartialEq<Integer> for $primitive {
            #[inline(always)]
            #[track_caller]
            fn eq(&self, other: &Integer) -> bool {
                *other == *self
            }
        }

        impl PartialOrd<Integer> for $primitive {
            #[inline(always)]
            #[track_caller]
            fn partial_cmp(&self, other: &Integer) -> Option<Ordering> {
                Some(Integer::from(*self).cmp(other))
            }
        }
    )*};
}
for_each_primitive_but_u128!(implement_left_comparisons);

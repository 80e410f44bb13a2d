//! Macros that derive a value type's operators from its methods.
//!
//! The right operand is generic, with one impl, so the result of `value * 2` has a known type. A primitive on
//! the left needs an impl of its own.

/// Calls the macro with each primitive integer type after the given arguments.
macro_rules! for_each_primitive {
    ($callback:ident!($($argument:tt)*)) => {
        $callback!($($argument)* u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    };
}
pub(super) use for_each_primitive;

/// The same for the left side of a comparison. A second `PartialEq` impl for `u128` would stop type inference
/// wherever a user compares a rank or an exact count with `x.into()` or `sum()`.
macro_rules! for_each_primitive_but_u128 {
    ($callback:ident) => {
        $callback!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);
    };
}
pub(super) use for_each_primitive_but_u128;

/// Implements an operator and its assigning form, given an inherent method on two values.
macro_rules! implement_operator {
    ($generics:tt $value:ty: $operator:ident::$method:ident, $assign:ident::$assign_method:ident => $body:ident) => {
        implement_operator!(@right $generics $value: $operator::$method, $assign::$assign_method => $body);
        for_each_primitive!(implement_operator!(@each_left $generics $value: $operator::$method => $body;));
    };
    (@right [$($generics:tt)*] $value:ty: $operator:ident::$method:ident, $assign:ident::$assign_method:ident => $body:ident) => {
        impl<Operand, $($generics)*> std::ops::$operator<Operand> for $value
        where
            $value: From<Operand>,
        {
            type Output = Self;

            #[inline(always)]
            #[track_caller]
            fn $method(self, other: Operand) -> Self {
                self.$body(Self::from(other))
            }
        }

        impl<Operand, $($generics)*> std::ops::$operator<Operand> for &$value
        where
            $value: From<Operand>,
        {
            type Output = $value;

            #[inline(always)]
            #[track_caller]
            fn $method(self, other: Operand) -> $value {
                self.$body(<$value>::from(other))
            }
        }

        impl<Operand, $($generics)*> std::ops::$assign<Operand> for $value
        where
            $value: From<Operand>,
        {
            #[inline(always)]
            #[track_caller]
            fn $assign_method(&mut self, other: Operand) {
                *self = self.$body(Self::from(other));
            }
        }
    };
    (@each_left $generics:tt $value:ty: $operator:ident::$method:ident => $body:ident; $($primitive:ident)*) => {
        $(implement_operator!(@left $generics $value: $operator::$method => $body; $primitive);)*
    };
    (@left [$($generics:tt)*] $value:ty: $operator:ident::$method:ident => $body:ident; $primitive:ident) => {
        impl<$($generics)*> std::ops::$operator<$value> for $primitive {
            type Output = $value;

            #[inline(always)]
            #[track_caller]
            fn $method(self, other: $value) -> $value {
                <$value as From<$primitive>>::from(self).$body(other)
            }
        }
    };
}
pub(super) use implement_operator;

/// Implements `Sum`, `Product`, `Neg`, and conversion from a reference or a `bool`.
macro_rules! implement_common_traits {
    ([$($generics:tt)*] $value:ty) => {
        impl<Item, $($generics)*> std::iter::Sum<Item> for $value
        where
            $value: From<Item>,
        {
            #[inline]
            fn sum<I: Iterator<Item = Item>>(items: I) -> Self {
                items.fold(<Self as Default>::default(), |sum, item| sum.add_value(Self::from(item)))
            }
        }

        impl<Item, $($generics)*> std::iter::Product<Item> for $value
        where
            $value: From<Item>,
        {
            #[inline]
            fn product<I: Iterator<Item = Item>>(items: I) -> Self {
                items.fold(<Self as From<u8>>::from(1), |product, item| product.multiply_value(Self::from(item)))
            }
        }

        impl<$($generics)*> std::ops::Neg for $value {
            type Output = Self;

            #[inline(always)]
            fn neg(self) -> Self {
                Self::default().subtract_value(self)
            }
        }

        impl<$($generics)*> From<&$value> for $value {
            #[inline(always)]
            fn from(value: &Self) -> Self {
                *value
            }
        }

        /// `true` is 1, and `false` is 0.
        impl<$($generics)*> From<bool> for $value {
            #[inline(always)]
            fn from(value: bool) -> Self {
                Self::from(value as u8)
            }
        }
    };
}
pub(super) use implement_common_traits;

//! `Integer` and `Residue` agree with big integers.

use std::hash::{BuildHasher, RandomState};

use dashu_int::IBig;
use dashu_int::ops::{Abs, Gcd, RemEuclid};
use dp_tables::{Axis, Error, Integer, Residue, Table};
use fastrand::Rng;

/// A value and its model, which is `None` once it has overflowed.
type Pair = (Integer, Option<IBig>);

fn restrict_range(value: IBig) -> Option<IBig> {
    (IBig::from(i128::MIN) <= value && value <= IBig::from(u128::MAX)).then_some(value)
}

/// Most are near a power of two at which a representation changes.
fn create_operand(rng: &mut Rng) -> (Integer, IBig) {
    let power =
        IBig::ONE << rng.choice([0, 0, 3, 7, 31, 32, 62, 63, 63, 64, 126, 127, 128]).unwrap();
    let magnitude =
        if rng.u8(..5) == 0 { IBig::from(rng.u128(..) >> rng.u32(..128)) } else { power };
    let value = magnitude * rng.choice([-1, 1]).unwrap() + rng.i32(-4..=4);
    match (u128::try_from(&value), i128::try_from(&value)) {
        (Ok(unsigned), _) => (unsigned.into(), value),
        (_, Ok(signed)) => (signed.into(), value),
        _ => create_operand(rng),
    }
}

fn create_expression(rng: &mut Rng, depth: u32) -> Pair {
    if depth == 0 {
        let (value, model) = create_operand(rng);
        return (value, Some(model));
    }
    let [left_depth, right_depth] = [rng.u32(..depth), rng.u32(..depth)];
    let (left, left_model) = create_expression(rng, left_depth);
    let (right, right_model) = create_expression(rng, right_depth);
    let count = rng.choice([0, 1, 2, 3, 63, 64, 127, 128, 129, 1_001]).unwrap();
    let apply_binary = |operation: fn(&IBig, &IBig) -> IBig| {
        Some(operation(left_model.as_ref()?, right_model.as_ref()?))
    };
    let apply_unary = |operation: &dyn Fn(&IBig) -> IBig| left_model.as_ref().map(operation);
    let has_divisor = right_model != Some(IBig::ZERO);
    let (value, model) = match rng.u8(..13) {
        0 => (left - right, apply_binary(|a, b| a - b)),
        1 => (left * right, apply_binary(|a, b| a * b)),
        2 if has_divisor => (left / right, apply_binary(|a, b| a / b)),
        3 if has_divisor => (left % right, apply_binary(|a, b| a % b)),
        4 => (left & right, apply_binary(|a, b| a & b)),
        5 => (left | right, apply_binary(|a, b| a | b)),
        6 => (left ^ right, apply_binary(|a, b| a ^ b)),
        7 => (left << count, apply_unary(&|a| a << count)),
        8 => (left >> count, apply_unary(&|a| a >> count)),
        9 => (left.pow(count), apply_unary(&|a| a.pow(count))),
        10 => (-left, apply_unary(&|a| -a)),
        11 => (left.abs(), apply_unary(&|a| a.abs())),
        _ => (left + right, apply_binary(|a, b| a + b)),
    };
    (value, model.and_then(restrict_range))
}

#[test]
fn integer_expressions_match_big_integers() {
    let (mut rng, hasher) = (Rng::with_seed(26), RandomState::new());
    let mut overflow_count = 0;
    for _ in 0..60_000 {
        let (value, model) = create_expression(&mut rng, 3);
        macro_rules! check_conversions {
            ($($primitive:ident)*) => {$(
                let expected = model.as_ref().and_then(|model| $primitive::try_from(model).ok());
                assert_eq!($primitive::try_from(value).ok(), expected);
                assert!(expected.is_none_or(|primitive| Integer::from(primitive) == value));
            )*};
        }
        check_conversions!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
        let Some(model) = model else {
            assert_eq!(format!("{value:?}"), "overflowed");
            overflow_count += 1;
            continue;
        };
        assert_eq!(format!("{value:>45}"), format!("{model:>45}"));
        let (other, other_model) =
            if rng.u8(..4) == 0 { (value + 0, model.clone()) } else { create_operand(&mut rng) };
        assert_eq!(value.partial_cmp(&other), Some(model.cmp(&other_model)));
        assert_eq!(
            [value < other, value <= other, value == other, value >= other, value > other],
            [
                model < other_model,
                model <= other_model,
                model == other_model,
                model >= other_model,
                model > other_model
            ]
        );
        assert_eq!(hasher.hash_one(value) == hasher.hash_one(other), model == other_model);
        let extremes = [value.min(other), value.max(other)].map(|extreme| extreme.to_string());
        assert_eq!(
            extremes,
            [(&model).min(&other_model), (&model).max(&other_model)].map(IBig::to_string)
        );
    }
    assert!((5_000..40_000).contains(&overflow_count), "{overflow_count}");
}

#[test]
fn integer_takes_primitives_and_references_on_either_side() {
    let mut value = Integer::default() + 100u8;
    assert_eq!(
        [7i8 - value, 1_000u64 / value, 130usize % value, 1 << (value - 98)],
        [-93, 10, 30, 4]
    );
    assert!(99u32 < value && 100i128 == value && 101 != value && value > -1);
    value *= -3i16;
    value -= &Integer::from(true);
    assert_eq!([value].iter().map(|reference| reference + value).next().unwrap(), -602);
    assert_eq!([value, value].iter().sum::<Integer>(), -602);
    assert_eq!((1..=5).product::<Integer>(), 120);
    assert_eq!([-1, 0, 1].map(|base| Integer::from(base).pow(u128::MAX)), [-1, 0, 1]);
}

fn check_residues<const MODULUS: u64>() {
    let mut rng = Rng::with_seed(MODULUS);
    let reduce = |value: IBig| u64::try_from(value.rem_euclid(IBig::from(MODULUS))).unwrap();
    let mut create = || {
        let model = match rng.bool() {
            true => create_operand(&mut rng).1,
            false => IBig::from(MODULUS) + rng.i32(-3..=3),
        };
        let residue: Residue<MODULUS> =
            match (u64::try_from(&model), i64::try_from(&model), u128::try_from(&model)) {
                (Ok(value), ..) => value.into(),
                (_, Ok(value), _) => value.into(),
                (.., Ok(value)) => value.into(),
                _ => i128::try_from(&model).unwrap().into(),
            };
        (residue, model)
    };
    for exponent in (0..20usize).cycle().take(2_000) {
        let [(a, a_model), (b, b_model)] = [create(), create()];
        let results = [
            a,
            a + b,
            a - b,
            a * b,
            -a,
            a.pow(exponent),
            [a, b, a].iter().sum(),
            [a, b].iter().product(),
        ];
        let (x, y) = (&a_model, &b_model);
        let expected = [x.clone(), x + y, x - y, x * y, -x, x.pow(exponent), x + y + x, x * y];
        assert_eq!(results.map(u64::from), expected.map(reduce), "{x} and {y} modulo {MODULUS}");
        assert_eq!(a == b, reduce(x - y) == 0);
        assert_eq!(a.to_string(), reduce(x.clone()).to_string());

        let quotients =
            Table::compute_values(
                [Axis::new("n", 0..=1)],
                |_, [n]| if n == 0 { a / b } else { b.pow(-2) },
            );
        if y.gcd(IBig::from(MODULUS)) == 1u8.into() {
            let quotients = quotients.unwrap();
            assert_eq!(reduce(u64::from(quotients[[0]]) * y), reduce(x.clone()));
            assert_eq!(reduce(u64::from(quotients[[1]]) * y * y), 1 % MODULUS);
        } else {
            assert!(matches!(quotients, Err(Error::InvalidOperation { .. })));
        }
    }
}

#[test]
fn residues_match_big_integers() {
    check_residues::<1>();
    check_residues::<2>();
    check_residues::<12>();
    check_residues::<998_244_353>();
    check_residues::<{ 1 << 32 }>();
    check_residues::<{ (1 << 32) + 1 }>();
    check_residues::<{ (1 << 63) - 1 }>();
    check_residues::<{ 1 << 63 }>();
    check_residues::<{ u64::MAX - 58 }>();
    check_residues::<{ u64::MAX }>();
}

#[test]
fn residue_takes_primitives_on_either_side() {
    let mut value = Residue::<7>::default() + 10u8;
    assert_eq!([1i8 - value, 1u128 / value, -1isize * value], [5, 5, 4]);
    value /= 2;
    assert!(value == -2 && 12u16 == value && 4 != value);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(value), hasher.hash_one(Residue::<7>::from(5)));
    assert_ne!(hasher.hash_one(value), hasher.hash_one(value + 1));
    assert_eq!(format!("{value:3?}"), "  5");
}

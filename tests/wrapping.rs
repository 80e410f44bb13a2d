//! A narrow integer that may have wrapped is refused, and other narrow integers are not.

use std::fmt::Debug;
use std::hash::Hash;
use std::path::PathBuf;

use dp_tables::exact::UBig;
use dp_tables::{Error, Move, Rule};

use crate::support::process::{ROOT, cargo, cargo_error, package};

/// The type that is suspected, if the rule is refused.
fn suspect<S: Clone + Eq + Hash + Debug>(
    start: S,
    symbols: impl IntoIterator<Item = u8>,
    step: impl Fn(&S, u8) -> S,
) -> Option<&'static str> {
    match Rule::new(start, symbols, |state, symbol| Some(step(state, symbol)), |_| true).explore() {
        Ok(_) => None,
        Err(Error::MayHaveWrapped { integer, .. }) => Some(integer),
        Err(other) => panic!("{other}"),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Before,
    Counting { balance: i8 },
}

#[test]
fn every_kind_of_counter_that_wraps_is_refused() {
    for stride in [1, 2, 16, 32, 128, 255] {
        assert_eq!(suspect(0u8, [7], |sum, _| sum.wrapping_add(stride)), Some("u8"), "{stride}");
    }
    for symbols in [0..=9, 0..=255] {
        assert_eq!(suspect(0u8, symbols.clone(), |sum, digit| sum.wrapping_add(digit)), Some("u8"));
        assert_eq!(suspect(0u8, symbols, |len, _| len.wrapping_add(1)), Some("u8"));
    }
    assert_eq!(suspect(0u8, [0], |&len, _| (u32::from(len) + 1) as u8), Some("u8"));
    assert_eq!(suspect(0u16, [0], |len, _| len.wrapping_add(1)), Some("u16"));
    assert_eq!(suspect(0i16, [0], |len, _| len.wrapping_sub(1)), Some("i16"));
    let step = |phase: &Phase, _| match *phase {
        Phase::Before => Phase::Counting { balance: 0 },
        Phase::Counting { balance } => Phase::Counting { balance: balance.wrapping_add(1) },
    };
    assert_eq!(suspect(Phase::Before, [0], step), Some("i8"));
    let beside_others = |(_, _, len): &(Option<u8>, String, u8), symbol: u8| {
        (Some(symbol), "ab".repeat(symbol.into()), len.wrapping_add(1))
    };
    assert_eq!(suspect((None, String::new(), 0), 0..3, beside_others), Some("u8"));
}

#[test]
fn so_is_one_in_an_array_or_in_a_rule_of_moves() {
    let bytes = |&[a, b]: &[u8; 2], bit| [a.wrapping_add(bit), b.min(3) + 1];
    assert_eq!(suspect([0, 0], [0, 1], bytes), Some("u8 or i8"));
    let pairs = |counts: &Vec<u16>, _| vec![7, counts[1].wrapping_add(1)];
    assert_eq!(suspect(vec![7, 0], [0], pairs), Some("u16 or i16"));
    let moves = Rule::moves(0u8, |i| [Move::to(i.wrapping_add(1))], |_| true).explore();
    assert!(matches!(moves, Err(Error::MayHaveWrapped { .. })));
}

#[test]
fn narrow_integers_that_cannot_have_wrapped_are_accepted() {
    let verdicts = [
        suspect(0u8, 0..=255, |_, byte| byte),
        suspect(0i8, 0..=255, |_, byte| byte as i8),
        suspect(0u8, 0..=255, |&most, byte| most.max(byte)),
        suspect((0u8, 0u8), (0..=255).step_by(5), |&(_, last), byte| (last, byte)),
        suspect(vec![], (0..=255).step_by(15), |last: &Vec<u8>, byte| {
            Vec::from_iter(last.last().copied().into_iter().chain([byte]))
        }),
        suspect(0i8, [0, 1], |sum, bit| (sum + 2 * bit as i8 - 1).clamp(-11, 11)),
        suspect([0i8; 2], [0, 1], |&[a, _], bit| [(a + 2 * bit as i8 - 1).clamp(-9, 9), a]),
        // The start stands for "no digit yet".
        suspect(u8::MAX, b'0'..=b'9', |_, digit| digit - b'0'),
        suspect((None, 0u8), [0], |(_, len), _| {
            ((*len == 2).then(|| "é".to_owned()), (len + 1) % 5)
        }),
        suspect((0u8, 60_000u16), [0], |&(a, b), _| ((a + 1) % 5, b)),
        suspect(0i16, 0..=255, |_, byte| byte.into()),
        suspect(vec![0i16], [0], |sum, _| vec![(sum[0] - 1).max(-181)]),
        suspect(u16::MAX, [0], |&len, _| if len == u16::MAX { 0 } else { (len + 1).min(9) }),
        suspect([0u32], [0], |&[len], _| [(len + 1) % 70_000]),
        suspect(0u32, 0..8, |mask, bit| mask | 1 << bit),
        suspect((1usize, 0u32), [0], |&(_, len), _| (4, (len + 1) % 70_000)),
    ];
    assert_eq!(verdicts, [None; 16]);
}

#[test]
fn explore_accepts_magnitudes_below_the_square_root_of_the_maximum() {
    macro_rules! check_threshold {
        ($integer:ident, $step:literal, $last:literal) => {
            for (end, expected) in [($last, None), ($last + $step, Some(stringify!($integer)))] {
                let step = |&count: &$integer, _| if count == end { count } else { count + $step };
                assert_eq!(suspect(0, [0], step), expected);
            }
        };
    }
    check_threshold!(u8, 1, 15);
    check_threshold!(i8, 1, 11);
    check_threshold!(i8, -1, -11);
    check_threshold!(u16, 1, 255);
    check_threshold!(i16, 1, 181);
    check_threshold!(i16, -1, -181);
    for (end, expected) in [(15, None), (16, Some("u8 or i8"))] {
        assert_eq!(suspect([0u8], [0], |&[count], _| [(count + 1).min(end)]), expected);
    }
    assert_eq!(suspect([0i8], [0], |&[count], _| [(count - 1).max(-12)]), Some("u8 or i8"));
}

#[test]
fn explore_rejects_wrapping_that_stays_in_a_short_range() {
    assert_eq!(suspect(1u8, [0], |power, _| power.wrapping_mul(2)), Some("u8"));
    assert_eq!(suspect(0u8, [128, 129], |sum, _| sum.wrapping_add(128)), Some("u8"));
    let below_zero = |&[a, b]: &[u8; 2], _| [if a == 0 { a.wrapping_sub(1) } else { a }, b];
    assert_eq!(suspect([0, 0], [0], below_zero), Some("u8 or i8"));
    // The signed field's −1 does not excuse the unsigned one's 255.
    assert_eq!(suspect(([0u8], [0i8]), [0], |_, _| ([u8::MAX], [-1])), Some("u8 or i8"));
}

/// Creates a crate whose dependency has `script` as its `build.rs`, and which prints the count at `MAX_N`.
fn create_dependent(name: &str, script: &str) -> PathBuf {
    let dependency = format!("dp-tables = {{ path = {ROOT:?}, default-features = false");
    let author = format!(
        "[package]\nname = \"{name}-author\"\nedition = \"2024\"\n[dependencies]\n{dependency} }}\n\
         [build-dependencies]\n{dependency}, features = [\"codegen\"] }}\n"
    );
    let user = format!(
        "[workspace]\n[package]\nname = \"{name}\"\nedition = \"2024\"\n\
         [dependencies]\nauthor = {{ path = \"author\", package = \"{name}-author\" }}\n"
    );
    let files = [
        ("Cargo.toml", &*user),
        (
            "src/main.rs",
            "fn main() { print!(\"{}\", author::COUNTS.get(author::MAX_N).unwrap()); }",
        ),
        ("author/Cargo.toml", &author),
        ("author/build.rs", script),
        ("author/src/lib.rs", "include!(concat!(env!(\"OUT_DIR\"), \"/t.rs\"));"),
    ];
    package(name, &files)
}

#[test]
fn release_build_rejects_the_digit_dp_with_an_inferred_u8() {
    let create = |digit: &str| {
        let script = format!(
            "fn main() -> Result<(), dp_tables::Error> {{
                let rule = dp_tables::Rule::new(0, 0..=9, |&r, digit| Some((r * 10 + {digit}) % 97), |&r| r == 0);
                dp_tables::Generator::new(&rule.explore()?, 3).write(\"t.rs\")
            }}"
        );
        create_dependent("digit-dp", &script)
    };
    assert!(cargo_error(&create("digit"), "build --release").contains("use a u32"));
    let multiple_count = (0..1000).filter(|number| number % 97 == 0).count();
    assert_eq!(cargo(&create("u32::from(digit)"), "run --release"), multiple_count.to_string());
}

/// The author's profile does not reach a crate that depends on theirs.
#[test]
fn a_release_build_of_someones_dependency_is_refused_and_the_advice_works() {
    let build = |integer: &str, cap: &str| {
        let script = format!(
            "fn main() -> Result<(), dp_tables::Error> {{
                let step = |&g: &{integer}, base| Some((g + {integer}::from(base == b'G')){cap});
                let two_g = dp_tables::Rule::new(0, *b\"ACGT\", step, |&g| g >= 2).explore()?;
                dp_tables::Generator::new(&two_g, 1000).modulus(1_000_000_007).write(\"t.rs\")
            }}"
        );
        create_dependent("wraps", &script)
    };
    for command in ["build --release", "build"] {
        let error = cargo_error(&build("u8", ""), command);
        let parts = ["the state 16", "may have wrapped", "use a u32"];
        assert!(parts.iter().all(|part| error.contains(part)), "{error}");
    }
    // All strands, less those with no G and those with one.
    let power = |base: u8, exponent| UBig::from(base).pow(exponent);
    let count = (power(4, 1000) - power(3, 1000) - power(3, 999) * 1000u32) % 1_000_000_007u32;
    assert_eq!(cargo(&build("u32", ".min(2)"), "run --release"), count.to_string());
}

/// A `str` ends its hash with this byte too.
#[test]
fn explore_rejects_a_computed_255() {
    assert_eq!(suspect(0u8, [0], |_, _| u8::MAX), Some("u8"));
}

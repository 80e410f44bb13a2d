//! A bad rule or option is a typed error that names its cause and the way out.

use std::fmt::Debug;
use std::hash::Hash;

use dp_tables::{Automaton, Error, Generator, Limit, Move, OverflowedCount, Rule, Width, rules};

use crate::support::process::scratch;

/// Each refusal must match its pattern. A snapshot holds them as a failed `build.rs` prints them.
macro_rules! refused {
    ($($result:expr => $pattern:pat,)*) => {
        let mut messages = Vec::new();
        $(
            let error = $result.map(|_| ()).unwrap_err();
            assert!(matches!(error, $pattern), "{}: {error}", stringify!($result));
            messages.push(format!("{error:?}"));
        )*
        messages.dedup();
        insta::assert_snapshot!(messages.join("\n"));
    };
}

fn free(symbols: impl IntoIterator<Item = u8>) -> Rule<'static, ()> {
    Rule::new((), symbols, |(), _| Some(()), |()| true)
}

fn counter<S: Clone + Eq + Hash + Debug>(
    start: S,
    step: impl Fn(&S) -> Option<S>,
) -> Result<Automaton, Error> {
    Rule::new(start, [0], |state, _| step(state), |_| true).explore()
}

/// A refusal must come before any file is written, so this folder need not exist.
fn check(generator: Generator<'_>) -> Result<(), Error> {
    generator.write_in("no such folder", "table.rs")
}

#[test]
fn bad_symbols() {
    refused! {
        free([1, 2, 1]).explore() => Error::RepeatedSymbol(1),
        free((0..=255).cycle()).explore() => Error::TooManySymbols,
        free([3, 0]).symbol_size(u64::from).explore() => Error::ZeroSize(0),
    }
}

#[test]
fn too_many_states() {
    assert!(counter(1, |&count| (count < 2_100_000).then_some(count + 1)).is_ok());
    refused! {
        counter(1, |count| Some(count + 1)) => Error::TooManyStates { .. },
        // These meet the limits on transitions and on symbols first.
        Rule::new(0, 0..10, |sum, digit| Some(sum + u32::from(digit)), |_| true).explore() => Error::TooManyStates { .. },
        Rule::new(0, 0..=255, |len: &u32, _| Some(len + 1), |_| true).explore() => Error::TooManyStates { .. },
    }
}

#[test]
fn a_state_that_grows_is_stopped_early_and_shown_short() {
    let longest = std::cell::Cell::new(0);
    let error = counter(String::new(), |text| {
        longest.set(text.len());
        Some(text.clone() + &"x".repeat(1 << 16))
    });
    assert!(matches!(error, Err(Error::TooManyStates { sample }) if sample.len() == 200));
    // The first 64 states add up to 128 MiB.
    assert_eq!(longest.get(), 63 << 16);
    // With its quotes, this is the limit exactly.
    assert!(counter("x".repeat((128 << 20) - 2), |_| None).is_ok());
}

#[test]
fn too_many_transitions() {
    let many_states = |&state: &u32, symbol| Some((state * 9 + u32::from(symbol)) % (1 << 21));
    refused! {
        Rule::new(0, 0..9, many_states, |_| true).explore() => Error::PastLimit(Limit::Transitions),
        Rule::new(0, 0..=255, |&state, byte| Some(state + u32::from(byte % 2)), |_| true).explore() => Error::PastLimit(Limit::Transitions),
        Rule::moves((), |()| std::iter::repeat(Move::to(())), |()| true).explore() => Error::PastLimit(Limit::Transitions),
        Rule::moves((), |()| std::iter::repeat(Move::to(()).ways(0)), |()| true).explore() => Error::PastLimit(Limit::Transitions),
        Rule::moves((), |()| std::iter::repeat(Move::to(()).sizes(1..=1000)), |()| true).explore() => Error::PastLimit(Limit::Transitions),
    }
}

#[test]
fn options_that_cannot_hold() {
    let stairs = || Generator::new(rules::stairs(), 10);
    refused! {
        check(stairs().modulus(0)) => Error::ZeroModulus,
        check(stairs().compact()) => Error::Contradiction(_),
        check(stairs().unbounded()) => Error::Contradiction(_),
        check(stairs().modulus(7).width(Width::U64)) => Error::Contradiction(_),
        check(stairs().modulus(7).width(Width::U128)) => Error::Contradiction(_),
        check(stairs().width(Width::U32).words(3).dense(false)) => Error::Contradiction(_),
        check(stairs().modulus(7).dense(false)) => Error::Contradiction(_),
    }
    let folder = scratch("options");
    let sparse = || stairs().dense(false);
    for generator in [
        stairs().modulus(7).width(Width::U32),
        sparse().recurrence(),
        sparse().words(1),
        sparse().unreduced(1),
    ] {
        generator.write_in(&folder, "table.rs").unwrap();
    }
}

#[test]
fn counts_that_do_not_fit() {
    let bits = free([0, 1]).explore().unwrap();
    // Only even sizes have words, so an overflow is followed by a zero.
    let pairs = free(0..4).symbol_size(|_| 2).explore().unwrap();
    let column_only = Rule::new((), [0, 1], |(), _| Some(()), |()| false)
        .column("all", |()| true)
        .explore()
        .unwrap();
    let total_only =
        Rule::new(0, [0, 1], |_, bit| Some(bit), |_| true).columns(2, |&bit| Some(bit.into()));
    let total_only = total_only.explore().unwrap();
    let at_once = |&state: &u32| [Move::to(1).size(0).ways(u64::from(state == 0) << 32)];
    let at_once = Rule::moves(0, at_once, |&state| state == 1).explore().unwrap();
    refused! {
        check(Generator::new(&at_once, 9).width(Width::U32)) => Error::Overflow { n: 0, bits: 32, .. },
        check(Generator::new(&bits, 99).width(Width::U32)) => Error::Overflow { n: 32, bits: 32, .. },
        check(Generator::new(&column_only, 99)) => Error::Overflow { n: 64, bits: 64, count: OverflowedCount::Column(_) },
        check(Generator::new(&total_only, 99)) => Error::Overflow { n: 64, bits: 64, count: OverflowedCount::Total },
        check(Generator::new(rules::stairs(), 100)) => Error::Overflow { n: 66, bits: 64, .. },
        check(Generator::new(&pairs, 129).width(Width::U128)) => Error::Overflow { n: 128, bits: 128, .. },
        check(Generator::new(rules::sums123(), 1).unreduced(300)) => Error::Overflow { n: 252, bits: 128, .. },
        check(Generator::new(rules::multiples15(), 1).words(131)) => Error::Overflow { n: 131, bits: 128, .. },
    }
}

#[test]
fn bad_moves_and_columns() {
    let round = |&state: &u32| [Move::to(if state < 3 { state + 1 } else { 2 }).size(0)];
    let counted = Rule::moves(0, round, |&state| state == 3);
    let in_a_column = Rule::moves(0, round, |_| false).column("last", |&state| state == 3);
    let steps = || Rule::moves((), |()| [Move::to(())], |()| true);
    let (moves, words) = (steps().explore().unwrap(), free([0]).explore().unwrap());
    assert!(!moves.accepts(&[]));
    refused! {
        counted.explore() => Error::ZeroSizeCycle { .. },
        in_a_column.explore() => Error::ZeroSizeCycle { .. },
        steps().columns(3, |()| Some(3)).explore() => Error::ColumnOutOfRange { key: 3, columns: 3, .. },
        steps().columns(usize::MAX, |()| None).explore() => Error::PastLimit(Limit::Columns),
        steps().columns(1, |()| None).columns(1 << 17, |()| None).explore() => Error::PastLimit(Limit::Columns),
        steps().symbol_size(|_| 2).explore() => Error::Contradiction(_),
        check(Generator::new(&moves, 1).words(1)) => Error::NoSymbols,
        moves.and(&words) => Error::NoSymbols,
        words.and_not(&moves) => Error::NoSymbols,
        moves.words(1) => Error::NoSymbols,
        moves.fingerprint() => Error::NoSymbols,
        moves.count_between_mod(&[], &[], 7) => Error::NoSymbols,
        dp_tables::exact::Codec::new(&moves, 1) => Error::NoSymbols,
        rules::sums123().count_between_mod(&[], &[], 7) => Error::SizedSymbols,
        moves.count_mod(1, 0) => Error::ZeroModulus,
    }
}

#[test]
fn columns_hold_at_most_2_to_the_25_states() {
    let with_columns = |columns| {
        let chain = Rule::moves(1, |&i: &u32| (i < 1 << 15).then(|| Move::to(i + 1)), |_| true);
        (0..columns).fold(chain, |rule, _| rule.column("all", |_| true)).explore()
    };
    assert!(with_columns(1024).is_ok());
    assert!(matches!(with_columns(1025), Err(Error::PastLimit(Limit::Columns))));
}

#[test]
fn a_file_that_cannot_be_written() {
    let error = check(Generator::new(rules::stairs(), 10)).unwrap_err();
    assert!(matches!(&error, Error::Write { path, .. } if path.ends_with("table.rs")));
    assert!(error.to_string().starts_with("cannot write no such folder"), "{error}");
    let Error::Write { cause, .. } = &error else { panic!("{error}") };
    assert_eq!(cause.kind(), std::io::ErrorKind::NotFound);
    let cause = cause.to_string();
    assert_eq!(format!("{:#}", anyhow::Error::from(error)).matches(&cause).count(), 1);
}

#[test]
fn names_tell_columns_apart() {
    let rule = free([0]).column("0 (2)", |()| true).columns(2, |()| None).columns(2, |()| None);
    let rule = rule.column("a", |()| true).column("a", |()| true).column("a", |()| true);
    let names = ["0 (2)", "0", "1", "0 (3)", "1 (2)", "a", "a (2)", "a (3)"];
    assert_eq!(rule.explore().unwrap().column_names(), names);
}

//! For each refusal, following its advice succeeds.

use dp_tables::exact::{self, Codec};
use dp_tables::{Automaton, Error, Generator, Limit, Move, Rule, rules};

use crate::support::process::scratch;
use crate::support::without_advised_n;

/// Ordered sums of these parts, each in so many ways.
fn sums(parts: impl IntoIterator<Item = (u64, u64)>) -> Automaton {
    let moves =
        Vec::from_iter(parts.into_iter().map(|(size, ways)| Move::to(()).size(size).ways(ways)));
    Rule::moves((), |()| moves.clone(), |()| true).explore().unwrap()
}

fn one_symbol() -> Automaton {
    Rule::new((), [0], |(), _| Some(()), |()| true).explore().unwrap()
}

/// The job is refused at `n` for `limit`. Gives the n that it advises, and its message.
fn refusal<T>(limit: Limit, n: u64, job: impl Fn(u64) -> Result<T, Error>) -> (u64, String) {
    match job(n) {
        Err(error @ Error::TooFar { limit: passed, largest_n, .. }) if passed == limit => {
            (largest_n, error.to_string())
        }
        other => panic!("not refused for {limit:?}: {:?}", other.err()),
    }
}

/// The advised n works, and is the last that does.
fn follow<T>(limit: Limit, n: u64, job: impl Fn(u64) -> Result<T, Error>) -> String {
    let (largest_n, message) = refusal(limit, n, &job);
    job(largest_n).unwrap();
    assert_eq!(refusal(limit, largest_n + 1, &job).0, largest_n);
    message
}

#[test]
fn a_table_too_long_gives_the_largest_n() {
    let (folder, one) = (scratch("advice"), one_symbol());
    let write = |generator: Generator<'_>| generator.write_in(&folder, "table.rs");
    let reduced = |automaton, n| Generator::new(automaton, n).modulus(7);
    let (wide, far) = (sums((1..=5_000).map(|i| (i * 5_000, 1))), sums([(1, 1), (60_000_000, 1)]));
    // Two cells of four bytes in a row.
    let sorted = Rule::new(0, [0, 1], |&last, bit| (bit >= last).then_some(bit), |_| true);
    let sorted = sorted.explore().unwrap();
    let messages = [
        follow(Limit::ModuleBytes, 1 << 30, |n| write(reduced(&one, n))),
        follow(Limit::ModuleBytes, u64::MAX, |n| write(reduced(rules::stairs(), n).unreduced(9))),
        follow(Limit::ModuleBytes, u64::MAX, |n| write(Generator::new(&one, n))),
        follow(Limit::ModuleBytes, u64::MAX, |n| write(reduced(&one, n).compact().dense(false))),
        follow(Limit::ModuleBytes, u64::MAX, |n| write(reduced(&one, 1000).unreduced(n))),
        refusal(Limit::Steps, 10_000_000, |n| write(reduced(&wide, n))).1,
        refusal(Limit::ModuleBytes, u64::MAX, |n| write(reduced(&one, 1).words(n))).1,
        refusal(Limit::ModuleBytes, 10_000_000, |n| write(reduced(&sorted, 1).words(n))).1,
        refusal(Limit::Window, 100_000_000, |n| far.count_mod(n, 7)).1,
    ];
    insta::assert_snapshot!(without_advised_n(&messages.join("\n")));

    // The other ways out that those messages name.
    write(reduced(&one, 1 << 30).compact().dense(false)).unwrap();
    write(reduced(rules::stairs(), u64::MAX).unbounded().dense(false)).unwrap();
}

#[test]
fn the_table_that_is_advised_is_the_quicker_to_generate() {
    let advice = |automaton: &Automaton| {
        let generator = Generator::new(automaton, 1_000_000_000).modulus(1_000_000_007);
        generator.write_in("no such folder", "table.rs").unwrap_err().to_string()
    };
    assert!(advice(rules::stairs()).ends_with("use `compact()` with `dense(false)`"));
    assert!(advice(&sums([(1, 1), (3_000, 1)])).ends_with("use `unbounded()` with `dense(false)`"));
}

#[test]
fn only_a_table_with_long_names_is_told_to_shorten_them() {
    let rule = Rule::moves((), |()| [Move::to(())], |()| true);
    let named = rule.column("x".repeat(50 << 20), |()| true).explore().unwrap();
    let error = Generator::new(&named, 0).write_in("no such folder", "table.rs").unwrap_err();
    assert!(
        error.to_string().ends_with("shorten the columns' names, or reduce their number"),
        "{error}"
    );

    // Nearly two million links, of 28 bytes each.
    let step = |&i: &u32, byte: u8| Some((i * 131 + u32::from(byte / 2) * 17) % 15_013);
    let links = Rule::new(0, 0..=255, step, |&i| i % 7 == 0).explore().unwrap();
    let error =
        Generator::new(&links, 0).words(1).write_in("no such folder", "table.rs").unwrap_err();
    assert!(
        matches!(error, Error::PastLimit(Limit::ModuleBytes))
            && !error.to_string().contains("column")
    );
}

#[test]
fn an_overflow_comes_before_a_limit_that_lies_past_it() {
    let folder = scratch("overflow");
    let stairs = |n| Generator::new(rules::stairs(), n);
    let jobs: [&dyn Fn(u64) -> Generator<'static>; 3] =
        [&stairs, &|n| stairs(1).unreduced(n), &|n| stairs(1).modulus(7).words(n)];
    for job in jobs {
        let error = job(u64::MAX).write_in(&folder, "table.rs").unwrap_err();
        let Error::Overflow { n, bits, .. } = error else { panic!("{error}") };
        assert!(error.to_string().contains(&format!("end that table at n = {}", n - 1)));
        assert_eq!(error.to_string().contains("modulus"), bits < 128);
        job(n - 1).write_in(&folder, "table.rs").unwrap();
    }
}

#[test]
fn with_no_recurrence_the_other_ways_work() {
    let folder = scratch("no recurrence");
    let (long, wide) = (sums([(1, 1), (5_000, 1)]), sums([(1, u64::MAX)]));
    let moves = |&i: &u64| (0..10).map(move |j| Move::to((i * 11 + j) % 100_003).ways(j + 1));
    let large = Rule::moves(0, moves, |&i| i % 1000 < 3).explore().unwrap();
    let table = |automaton| Generator::new(automaton, 20).modulus(1_000_000_007);
    let errors = [table(&long).compact(), table(&large).unbounded(), table(&wide).recurrence()]
        .map(|generator| generator.write_in(&folder, "table.rs").unwrap_err());
    assert!(matches!(
        errors,
        [Error::NoRecurrence, Error::RecurrenceTooCostly, Error::RecurrenceTooWide]
    ));
    insta::assert_snapshot!(errors.map(|error| error.to_string()).join("\n"));
    for generator in [table(&long), table(&large), table(&wide).unbounded()] {
        generator.write_in(&folder, "table.rs").unwrap();
    }
}

/// Its counts grow only like a polynomial, so no lower n can be estimated from their growth.
#[test]
fn a_long_recurrence_at_a_far_n_points_to_a_modulus() {
    let moves = |&coin: &u64| {
        [Move::to(coin).size(coin), Move::to(coin - 1).size(0).ways((coin > 1).into())]
    };
    let change = Rule::moves(80, moves, |&coin| coin == 1).explore().unwrap();
    let error = exact::count(&change, u64::MAX).unwrap_err();
    assert!(
        matches!(error, Error::PastLimit(Limit::Work))
            && error.to_string().ends_with("use a modulus")
    );
    change.count_mod(u64::MAX, 1_000_000_007).unwrap();
}

#[test]
fn a_job_at_run_time_gives_the_largest_n_and_speaks_of_no_generator() {
    let (doubling, bytes) = (sums([(1, 2), (5_000, 1)]), sums([(1, 256)]));
    let slow = sums((1..=400).map(|i| (i * 50, 1)));
    let sparse = sums((1..=5_000).map(|i| (i * 5_000, 1)));
    let step = |&rest: &u32, digit| Some((rest * 10 + u32::from(digit)) % 5_003);
    let divisible = Rule::new(0, 0..=9, step, |&rest| rest == 0).explore().unwrap();
    let messages = [
        follow(Limit::Steps, u64::MAX, |n| sparse.rows_mod(n, 7)),
        refusal(Limit::Steps, 1_000_000, |n| {
            divisible.count_between_mod(&[], &vec![9; n as usize], 7)
        })
        .1,
        refusal(Limit::Steps, u64::MAX, |n| sums([(1, 1), (5_000, 1)]).count_mod(n, 7)).1,
        follow(Limit::Work, u64::MAX, |n| exact::rows(&bytes, n)),
        refusal(Limit::Steps, u64::MAX, |n| exact::count(&sums([(1_000_000, 1)]), n)).1,
        refusal(Limit::Work, u64::MAX, |n| exact::rows(&slow, n)).1,
        refusal(Limit::Work, u64::MAX, |n| exact::count(&sums([(1, u64::MAX)]), n)).1,
        refusal(Limit::Memory, u64::MAX, |n| exact::count(&doubling, n)).1,
        refusal(Limit::Digits, u64::MAX, |n| exact::count(rules::stairs(), n)).1,
        refusal(Limit::Memory, u64::MAX, |n| Codec::new(rules::stairs(), n)).1,
        refusal(Limit::Memory, u64::MAX, |n| one_symbol().words(n)).1,
    ];
    insta::assert_snapshot!(without_advised_n(&messages.join("\n")));

    assert!(
        exact::rows(&slow, refusal(Limit::Work, u64::MAX, |n| exact::rows(&slow, n)).0).is_ok()
    );

    // 10⁸ digits are 41,524,101 bytes.
    let (largest_n, _) = refusal(Limit::Digits, 41_600_000, |n| exact::count(&bytes, n));
    assert!(
        exact::count(&bytes, largest_n).unwrap() == exact::UBig::ONE << (8 * largest_n as usize)
    );
    assert!(largest_n > 40_000_000);
}

//! Ranges and places over all sizes, against brute force.

use dp_tables::exact::{self, Codec, UBig};
use dp_tables::lookup::WordError;
use dp_tables::{Automaton, Error, Generator, Rule, rules, stairs};
use fastrand::Rng;

use crate::support::checks::Checks;
use crate::support::model::Model;

const MAX_N: u64 = 5;

fn all_words(model: &Model) -> Vec<Vec<u8>> {
    (0..=MAX_N).flat_map(|n| model.words(n)).collect()
}

/// Pairs in either order, each with its count. A bound is a word, nearly one, or any bytes.
fn ranges(model: &Model, rng: &mut Rng) -> Vec<([Vec<u8>; 2], usize)> {
    let words = all_words(model);
    let mut bound = || {
        let mut bound = rng.choice(&words).cloned().unwrap_or_default();
        bound.resize(if rng.bool() { bound.len() } else { rng.usize(..=MAX_N as usize) }, 1);
        for _ in 0..rng.usize(..3).min(bound.len()) {
            let at = rng.usize(..bound.len());
            bound[at] = if rng.bool() { rng.u8(..) } else { rng.choice(&model.symbols).unwrap().0 };
        }
        bound
    };
    let key = |word: &Vec<u8>| (word.len(), word.clone());
    let count = |[low, high]: &[Vec<u8>; 2]| {
        words.iter().filter(|w| (key(low)..=key(high)).contains(&key(w))).count()
    };
    // These rules have no ASCII digits, so such a bound may be refused.
    let is_ascii_number =
        |bound: &Vec<u8>| !bound.is_empty() && bound.iter().all(u8::is_ascii_digit);
    // `leading_zeros.rs` tests the numbers that may be rejected.
    let is_number = |bound: &Vec<u8>| !bound.is_empty() && bound.iter().all(|&symbol| symbol < 10);
    let has_zero = model.symbols.iter().any(|symbol| symbol.0 == 0);
    let may_be_ambiguous = |[low, high]: &[Vec<u8>; 2]| {
        [low, high].iter().any(|bound| is_number(bound) && matches!(bound[..], [0, _, ..]))
            || (has_zero && is_number(low) && is_number(high) && low.len() != high.len())
    };
    (0..30)
        .map(|_| [bound(), bound()])
        .filter(|pair| !pair.iter().any(is_ascii_number) && !may_be_ambiguous(pair))
        .map(|bounds| (bounds.clone(), count(&bounds)))
        .collect()
}

#[test]
fn random_rules_match_at_run_time() {
    let mut rng = Rng::with_seed(41);
    for _ in 0..150 {
        let model = Model::with_copies(&mut rng);
        let (codec, words) = (Codec::new(&model.automaton(), MAX_N).unwrap(), all_words(&model));
        assert!((0..words.len()).map(|k| codec.nth(&k.into()).unwrap()).eq(words.clone()));
        assert_eq!(codec.nth(&words.len().into()), Err(WordError::PastLastWord { max_n: MAX_N }));

        let model = model.with_unit_sizes();
        let automaton = model.automaton();
        for ([low, high], count) in ranges(&model, &mut rng) {
            let found = exact::count_between(&automaton, &low, &high).unwrap();
            assert_eq!(found, count.into(), "{low:?} to {high:?} in {model:?}");
            assert_eq!(automaton.count_between_mod(&low, &high, 7).unwrap(), count as u32 % 7);
        }
    }
}

#[test]
fn random_rules_match_in_a_static() {
    let (mut rng, mut checks) = (Rng::with_seed(42), Checks::new("ranges"));
    for _ in 0..30 {
        let model = Model::with_copies(&mut rng).with_unit_sizes();
        let (bounds, counts): (Vec<_>, Vec<_>) = ranges(&model, &mut rng).into_iter().unzip();
        let bounds =
            String::from_iter(bounds.iter().map(|[l, h]| format!("(&{l:?}[..], &{h:?}[..]),")));
        let automaton = model.automaton();
        checks.add(
            Generator::new(&automaton, 0).words(MAX_N),
            &[
                (&format!("[{bounds}].map(|(l, h)| WORDS.count_between(l, h).unwrap())"), format!("{counts:?}")),
                ("Vec::from_iter((0..).map_while(|k| Some(WORDS.nth(k, &mut [0; 5]).ok()?.to_vec())))", format!("{:?}", all_words(&model))),
                ("WORDS.fingerprint()", automaton.fingerprint().unwrap().to_string()),
            ],
        );
    }

    // There are 2ⁿ − 1 strings of n bits with a one, and n = 128 fills a `u128`.
    let with_a_one =
        Model::new(2, &[(0, 1), (1, 1)], |seen, bit| Some(seen | bit), |seen| seen == 1);
    checks.add(
        Generator::new(&with_a_one.automaton(), 0).words(128),
        &[
            ("WORDS.count_between(&[0; 128], &[9; 128])", format!("Ok({})", u128::MAX)),
            ("WORDS.count_between(&[255; 127], &[9; 128])", format!("Ok({})", u128::MAX)),
            ("WORDS.count_between(&[1; 127], &[255; 128]) == Err(dp_tables::lookup::WordError::Overflow)", "true".into()),
            ("WORDS.count_between(&[], &[9; 128]).unwrap_err()", format!("{}", WordError::Overflow)),
            ("WORDS.count_between(&[0; 500], &[0; 400])", "Ok(0)".into()),
        ],
    );

    // A word of any bytes is its rank in base 256.
    let bytes = Rule::new((), 0..=255, |(), _| Some(()), |()| true).explore().unwrap();
    let word = &rng.u128(..1 << 120).to_be_bytes()[1..];
    let rank = UBig::from_be_bytes(word);
    checks.add(
        Generator::new(&bytes, 0).words(15),
        &[
            (&format!("WORDS.unrank(15, {rank}, &mut [0; 15])"), format!("Ok({word:?})")),
            (&format!("WORDS.rank(15, &{word:?})"), format!("Ok({rank})")),
        ],
    );
    checks.run();
}

#[test]
fn bounds_may_have_ten_thousand_digits() {
    let step = |rest: &Option<u32>, digit: u8| {
        (rest.is_some() || digit > 0).then(|| Some((rest.unwrap_or(0) * 10 + u32::from(digit)) % 7))
    };
    let multiples = Rule::new(None, 0..=9, step, |&rest| rest == Some(0)).explore().unwrap();
    let mut rng = Rng::with_seed(43);
    let [low, high] =
        [9_000, 10_000].map(|len| Vec::from_iter((0..len).map(|at| rng.u8(u8::from(at == 0)..10))));
    let value =
        |digits: &[u8]| digits.iter().fold(UBig::ZERO, |value, &digit| value * 10u8 + digit);
    let expected = value(&high) / 7u8 - (value(&low) - 1u8) / 7u8;
    assert_eq!(multiples.count_between_mod(&low, &high, u32::MAX).unwrap(), &expected % u32::MAX);
    assert_eq!(exact::count_between(&multiples, &low, &high).unwrap(), expected);
}

#[test]
fn a_bound_in_the_other_digits_is_refused() {
    let (ascii, numbers) = (&Automaton::pattern("[1-9][0-9]*").unwrap(), rules::stairs());
    for (automaton, low, high, advice) in [
        (ascii, &[1][..], &[3, 0][..], "b\"30\""),
        (&Automaton::pattern("[!-~]*").unwrap(), &[1], b"30", "b\"30\""),
        (ascii, b"1", &[3, 0], "b\"30\""),
        (numbers, b"1", b"30", "&[3, 0]"),
        (numbers, b"00", &[9], "&[3, 0]"),
    ] {
        let modular = automaton.count_between_mod(low, high, 1000).unwrap_err();
        for error in [modular, exact::count_between(automaton, low, high).unwrap_err()] {
            assert!(
                matches!(error, Error::OtherDigits { .. }) && error.to_string().ends_with(advice)
            );
        }
    }
    let refusal = Err(WordError::OtherDigits { rule_is_ascii: false });
    assert_eq!(
        [stairs::WORDS.count_between(b"1", &[3, 0]), stairs::WORDS.count_between(&[1], b"30")],
        [refusal; 2]
    );
}

#[test]
fn other_bounds_that_are_no_words_stay_legal() {
    for (pattern, low, high, count) in [
        ("[1-9][0-9]*", &b"1"[..], &b"30"[..], 30),
        ("[1-9][0-9]*", &[0, 0], &[255, 255], 90),
        ("[1-9][0-9]*", &[1, b'a'], b"19", 10),
        ("[1-9][0-9]*", &[10], b"5", 5),
        ("[15]*", b"2", b"47", 3),
        ("[a-c]*", &[1], b"99", 3),
        ("[!-~]*", b"0", b"9", 10),
        ("[\\x09-0]*", &[9], b"0", 40),
    ] {
        let automaton = Automaton::pattern(pattern).unwrap();
        assert_eq!(automaton.count_between_mod(low, high, 1000).unwrap(), count, "{pattern}");
    }
}

//! `position` undoes `nth`, and a generated module's types can be named.

use dp_tables::exact::{Codec, UBig};
use dp_tables::lookup::{WordError, WordTable};
use dp_tables::{Generator, rules, stairs, sums123};
use fastrand::Rng;

use crate::support::checks::Checks;
use crate::support::each_problem;
use crate::support::model::Model;

const MAX_N: u64 = 6;

fn all_words(model: &Model) -> Vec<Vec<u8>> {
    (0..=MAX_N).flat_map(|n| model.words(n)).collect()
}

/// Words, and strings that are nearly words, each with its place if it has one.
fn candidates(model: &Model, rng: &mut Rng) -> Vec<(Vec<u8>, Option<usize>)> {
    let words = all_words(model);
    let candidate = |_| {
        let mut word = rng.choice(&words).cloned().unwrap_or_default();
        match rng.u8(..4) {
            0 => word.truncate(rng.usize(..=word.len())),
            1 => word.insert(rng.usize(..=word.len()), rng.choice(&model.symbols).unwrap().0),
            _ => {}
        }
        let place = words.iter().position(|other| *other == word);
        (word, place)
    };
    (0..30).map(candidate).collect()
}

#[test]
fn a_codec_matches_brute_force() {
    let mut rng = Rng::with_seed(101);
    for _ in 0..150 {
        let model = Model::with_copies(&mut rng);
        let automaton = model.automaton();
        let codec = Codec::new(&automaton, MAX_N).unwrap();
        for (word, place) in candidates(&model, &mut rng) {
            assert_eq!(codec.position(&word).ok(), place.map(UBig::from), "{word:?} in {model:?}");
        }
        assert!(automaton.words_of_sizes(0..=MAX_N).unwrap().eq(all_words(&model)), "{model:?}");
        let total = dp_tables::exact::count(&automaton.cumulative(), MAX_N).unwrap();
        assert_eq!(total, all_words(&model).len().into(), "{model:?}");
    }
}

#[test]
fn a_static_matches_brute_force() {
    let (mut rng, mut checks) = (Rng::with_seed(102), Checks::new("positions"));
    for _ in 0..25 {
        let model = Model::with_copies(&mut rng);
        let (words, places): (Vec<_>, Vec<_>) = candidates(&model, &mut rng).into_iter().unzip();
        let words = String::from_iter(words.iter().map(|word| format!("&{word:?}[..],")));
        let positions = format!("[{words}].map(|word| WORDS.position(word).ok())");
        checks.add(
            Generator::new(&model.automaton(), 0).words(MAX_N),
            &[(&positions, format!("{places:?}"))],
        );
    }

    // 2¹²⁸ − 129 strings with a one are shorter than 128 bits, so 129 of that length have a position.
    let with_a_one =
        Model::new(2, &[(0, 1), (1, 1)], |seen, bit| Some(seen | bit), |seen| seen == 1);
    let bits = |value: u128| Vec::from_iter((0..128).rev().map(|bit| (value >> bit & 1) as u8));
    checks.add(
        Generator::new(&with_a_one.automaton(), 0).words(128),
        &[
            (&format!("WORDS.position(&{:?})", bits(129)), format!("Ok({})", u128::MAX)),
            ("WORDS.nth(u128::MAX, &mut [0; 128])", format!("Ok({:?})", bits(129))),
            (&format!("WORDS.position(&{:?})", bits(130)), format!("Err({})", WordError::Overflow)),
        ],
    );
    checks.run();
}

#[test]
fn position_undoes_nth_at_every_size() {
    let mut rng = Rng::with_seed(103);
    each_problem!(|module, automaton, _| {
        let codec = Codec::new(automaton, module::WORDS.max_n()).unwrap();
        for shift in 35..128 {
            let k = rng.u128(..) >> shift;
            let word = module::WORDS.nth(k, &mut [0; 251]).unwrap().to_vec();
            assert_eq!(
                (module::WORDS.position(&word), codec.position(&word)),
                (Ok(k), Ok(k.into()))
            );
        }
    });
}

#[test]
fn a_word_that_has_no_position_says_why() {
    let codec = Codec::new(rules::stairs(), 100).unwrap();
    for (word, error) in [
        (vec![4, 4], WordError::SymbolNotAllowed { symbol: 4, position: 1 }),
        (vec![], WordError::EndsTooEarly { len: 0 }),
        ([1, 0].repeat(51), WordError::PastTable { n: 102, max_n: 100 }),
    ] {
        assert_eq!(
            (stairs::WORDS.position(&word), codec.position(&word)),
            (Err(error), Err(error))
        );
    }
}

#[test]
fn every_static_has_an_alias_for_its_type() {
    use sums123::*;
    struct Tables(
        &'static Counts,
        &'static Rows,
        &'static Compact,
        &'static Unbounded,
        &'static Recurrence,
        &'static Unreduced,
        &'static Words,
    );
    let all = Tables(&COUNTS, &ROWS, &COMPACT, &UNBOUNDED, &RECURRENCE, &UNREDUCED, &WORDS);
    let by_recurrence = all.4.nth_mod(4, MODULUS.try_into().unwrap());
    let residues = [all.0.get(4), all.1.get(4).map(|row| row.iter().sum()), all.2.get(4)];
    assert_eq!((residues, all.3.get(4), by_recurrence), ([Some(3); 3], 3, 3));
    assert_eq!([all.5.get(4), all.6.count(4)], [Some(3); 2]);
}

#[test]
fn one_function_takes_any_table() {
    fn describe(table: &(impl WordTable + ?Sized)) -> String {
        let word = table.nth(11, &mut [0; 9]).unwrap().to_vec();
        let ranks = (table.position(&word), table.rank(2, &word), table.count_between(&[1], &word));
        let second = table.unrank(3, 1, &mut [0; 3]).unwrap().to_vec();
        format!("{word:?} {ranks:?} {second:?} {:?} {}", table.count(2), table.max_n())
    }
    static TABLES: [&dyn WordTable; 2] = [&stairs::WORDS, &sums123::WORDS];
    let expected = "[2, 1] (Ok(11), Ok(2), Ok(12)) [1, 2, 1] Some(17) 100";
    assert_eq!([describe(&stairs::WORDS), describe(TABLES[0])], [expected; 2]);
    assert_eq!(TABLES[1].fingerprint(), sums123::WORDS.fingerprint());
    assert!(format!("{:?}", TABLES[1]).starts_with("WordTable { max_n: 251, "));
}

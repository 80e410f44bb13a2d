//! Rank and unrank are inverse, keep the order of words, and say what is wrong with a bad one.

use dp_tables::exact::{Codec, UBig};
use dp_tables::lookup::WordError;
use dp_tables::{Rule, multiples15, rules, stairs, sums123};

use crate::support::each_problem;
use crate::support::model::Model;

fn assert_numbers_the_words(codec: &Codec, model: &Model, n: u64) {
    let words = model.words(n);
    assert_eq!(Vec::from_iter(codec.words(n).unwrap()), words, "n = {n} in {model:?}");
    assert_eq!(codec.count(n), Ok(words.len().into()));
    assert_eq!(codec.unrank(n, &words.len().into()), Err(WordError::RankPastCount { n }));
    for (rank, word) in words.into_iter().enumerate() {
        assert_eq!(codec.rank(n, &word), Ok(rank.into()));
        assert_eq!(codec.unrank(n, &rank.into()), Ok(word));
    }
}

#[test]
fn built_in_words_match_brute_force() {
    each_problem!(|module, automaton, model| {
        let codec = Codec::new(automaton, 9).unwrap();
        for n in 0..=9 {
            assert_numbers_the_words(&codec, &model, n);
            for (rank, word) in (0..).zip(model.words(n)) {
                assert_eq!(module::WORDS.rank(n, &word), Ok(rank));
                assert_eq!(module::WORDS.unrank(n, rank, &mut [0; 9]), Ok(&word[..]));
            }
        }
    });
}

#[test]
fn random_automata_match_brute_force() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..150 {
        let model = Model::with_copies(&mut rng);
        let automaton = model.automaton();
        let codec = Codec::new(&automaton, 5).unwrap();
        for n in 0..=5 {
            assert_numbers_the_words(&codec, &model, n);
            assert!(automaton.words(n).unwrap().eq(model.words(n)), "n = {n} in {model:?}");
        }
    }
}

#[test]
fn long_words_keep_their_order() {
    let mut rng = fastrand::Rng::with_seed(9);
    let random = Vec::from_iter((0..20).map(|_| Model::random(&mut rng)));
    for model in [Model::stairs(), Model::sums123(), Model::multiples15()].into_iter().chain(random)
    {
        let codec = Codec::new(&model.automaton(), 400).unwrap();
        let count = codec.count(400).unwrap();
        // Powers of 2⁶⁴ make a borrow run through every word of the number.
        let mut ranks = Vec::from_iter((0..8).map(|words| UBig::ONE << (64 * words)));
        ranks.extend((0..10).map(|_| (&count * rng.u64(..)) >> 64));
        ranks.extend([UBig::ZERO, count.clone().max(UBig::ONE) - 1u8]);
        ranks.retain(|rank| *rank < count);
        ranks.sort();
        let words = Vec::from_iter(ranks.iter().map(|rank| codec.unrank(400, rank).unwrap()));
        assert!(words.is_sorted());
        assert!(words.iter().map(|word| codec.rank(400, word).unwrap()).eq(ranks));
    }
}

#[test]
fn the_table_and_the_codec_agree_to_the_tables_end() {
    let mut rng = fastrand::Rng::with_seed(10);
    each_problem!(|module, automaton, _| {
        let codec = Codec::new(automaton, module::WORDS.max_n()).unwrap();
        for n in 2..=module::WORDS.max_n() {
            let count = module::UNREDUCED.get(n).unwrap();
            for rank in [0, rng.u128(..count), count - 1] {
                let word = codec.unrank(n, &rank.into()).unwrap();
                assert_eq!(module::WORDS.unrank(n, rank, &mut [0; 251]), Ok(&word[..]));
                assert_eq!(module::WORDS.rank(n, &word), Ok(rank));
            }
        }
    });
}

#[test]
fn bad_input_says_what_and_where() {
    use WordError::*;
    let (n, max_n) = (u64::MAX, 100);
    let cases = [
        (stairs::WORDS.rank(2, &[0, 1]).err(), SymbolNotAllowed { symbol: 0, position: 0 }),
        (stairs::WORDS.rank(3, &[4, 5, b'6']).err(), SymbolNotAllowed { symbol: 54, position: 2 }),
        (multiples15::WORDS.rank(2, &[5, 5]).err(), EndsTooEarly { len: 2 }),
        (stairs::WORDS.rank(0, &[]).err(), EndsTooEarly { len: 0 }),
        (sums123::WORDS.rank(4, &[1, 2]).err(), WrongSize { n: 4, size: 3 }),
        (sums123::WORDS.rank(4, &[3, 2, 3]).err(), WrongSize { n: 4, size: 8 }),
        (sums123::WORDS.unrank(4, 3, &mut [0; 4]).err(), RankPastCount { n: 4 }),
        (sums123::WORDS.unrank(4, u128::MAX, &mut [0; 4]).err(), RankPastCount { n: 4 }),
        (sums123::WORDS.unrank(4, 0, &mut [0; 2]).err(), BufferTooShort { needed: 3, len: 2 }),
        (stairs::WORDS.unrank(101, 0, &mut []).err(), PastTable { n: 101, max_n }),
        (stairs::WORDS.count_between(&[], &[1; 101]).err(), PastTable { n: 101, max_n }),
        (stairs::WORDS.nth(u128::MAX, &mut []).err(), PastLastWord { max_n }),
        (sums123::WORDS.count_between(&[], &[1]).err(), SizedSymbols),
        (stairs::WORDS.rank((1 << 32) + 1, &[1]).err(), PastTable { n: (1 << 32) + 1, max_n }),
    ];
    let mut messages = String::new();
    for (error, expected) in cases {
        assert_eq!(error, Some(expected));
        messages += &format!("{:?}\n", error.unwrap());
    }
    insta::assert_snapshot!(messages);
    assert_eq!(sums123::WORDS.unrank(4, 1, &mut [0; 2]), Ok(&[1, 3][..]));

    let codec = Codec::new(rules::stairs(), max_n).unwrap();
    let errors = [
        codec.count(n).err(),
        codec.rank(n, &[]).err(),
        codec.unrank(n, &UBig::ZERO).err(),
        codec.words(n).err(),
    ];
    assert_eq!(errors, [Some(PastTable { n, max_n }); 4]);
}

#[test]
fn a_symbol_larger_than_any_table_is_only_too_large() {
    let model =
        Model::new(1, &[(0, u64::MAX), (1, 1), (2, 1 << 32), (3, 2)], |_, _| Some(0), |_| true);
    let codec = Codec::new(&model.automaton(), 6).unwrap();
    assert_numbers_the_words(&codec, &model, 6);
    let size = 2 * u128::from(u64::MAX);
    assert_eq!(codec.rank(6, &[0, 0]), Err(WordError::WrongSize { n: 6, size }));
}

#[test]
fn long_runs_of_symbols_unrank_as_numbers_in_their_base() {
    assert_unranks_in_base(Vec::from_iter((3..=40).chain(50..=50).chain(60..=255)));
    assert_unranks_in_base(Vec::from_iter(5..200));
}

fn assert_unranks_in_base(symbols: Vec<u8>) {
    let automaton = Rule::new((), symbols.clone(), |(), _| Some(()), |()| true).explore().unwrap();
    let (codec, mut rng) = (Codec::new(&automaton, 60).unwrap(), fastrand::Rng::with_seed(12));
    for _ in 0..3_000 {
        // Long stretches of the first or last symbol put the rank next to a boundary.
        let (cut, filler) = (rng.usize(..=60), rng.choice([0, 1, symbols.len() - 1]).unwrap());
        let digits = (0..60).map(|at| if at < cut { rng.usize(..symbols.len()) } else { filler });
        let mut digits = Vec::from_iter(digits);
        let resume = rng.usize(cut..=60);
        digits[resume..].fill_with(|| rng.usize(..symbols.len()));
        let rank = digits.iter().fold(UBig::ZERO, |rank, &digit| rank * symbols.len() + digit);
        let word = Vec::from_iter(digits.iter().map(|&digit| symbols[digit]));
        assert_eq!(codec.unrank(60, &rank).as_ref(), Ok(&word));
        assert_eq!(codec.rank(60, &word), Ok(rank));
    }
}

/// The first and last words after a prefix have the ranks that are hardest to tell from their
/// neighbours by the leading limbs.
#[test]
fn ranks_near_a_prefixs_first_word_round_trip_with_wide_runs() {
    let mut rng = fastrand::Rng::with_seed(13);
    for _ in 0..40 {
        let (seed, run) = (rng.u64(..), rng.usize(1..120));
        let target = |state: usize, byte: usize| {
            Some(fastrand::Rng::with_seed(seed ^ (state << 8 | (byte / run)) as u64).usize(..5))
        };
        let symbols = Vec::from_iter((0..=255).map(|byte| (byte, 1)));
        let next =
            |state, byte| target(state, byte).filter(|&to| to < 4 || byte == 0).map(|to| to % 4);
        let model = Model::new(4, &symbols, next, |_| true);
        let codec = Codec::new(&model.automaton(), 80).unwrap();
        for _ in 0..40 {
            let (cut, mut state) = (rng.usize(..80), 0);
            let mut symbol = |at| {
                let moves = Vec::from_iter(model.moves(state));
                let (symbol, _, next) = moves[if at < cut { rng.usize(..moves.len()) } else { 0 }];
                state = next;
                symbol
            };
            let word = Vec::from_iter((0..80).map(&mut symbol));
            let rank = codec.rank(80, &word).unwrap();
            assert_eq!(codec.unrank(80, &rank), Ok(word));
            let offset = UBig::from(rng.u64(..)) << rng.usize(..400) >> 63;
            let near = [&rank + &offset, &rank - offset.min(rank.clone())];
            for rank in near.into_iter().filter(|rank| *rank < codec.count(80).unwrap()) {
                assert_eq!(codec.rank(80, &codec.unrank(80, &rank).unwrap()), Ok(rank));
            }
        }
    }
}

#[test]
fn listing_reaches_sizes_that_no_codec_does() {
    let first = rules::stairs().words(100_000).unwrap().next();
    assert_eq!(first, Some([1, 0].repeat(50_000)));
}

#[test]
fn debug_prints_a_line() {
    use sums123::*;
    let codec = Codec::new(rules::sums123(), 9).unwrap();
    let rule = Rule::new(Some(7), 0..=9, |_, _| None, |_| true);
    let all: [&dyn std::fmt::Debug; 10] = [
        &COUNTS,
        &ROWS,
        &COMPACT,
        &UNBOUNDED,
        &RECURRENCE,
        &WORDS,
        &codec,
        rules::sums123(),
        &rule,
        &dp_tables::Width::default(),
    ];
    insta::assert_snapshot!(all.map(|item| format!("{item:?}")).join("\n"));
}

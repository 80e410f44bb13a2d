//! Random words are uniform over a range of sizes, in the library and in the program.

use std::collections::{BTreeMap, BTreeSet};

use dp_tables::exact::Codec;
use dp_tables::exact::rand_core::{Rng, SeedableRng};
use dp_tables::lookup::WordError;
use dp_tables::{Automaton, rules};
use rand_chacha::ChaCha20Rng;

use crate::support::model::Model;
use crate::support::process::{output, run};

/// Pearson's statistic is within five standard deviations of its mean, and every outcome is seen.
fn assert_uniform<T: Ord + std::fmt::Debug>(draws: impl Iterator<Item = T>, outcomes: BTreeSet<T>) {
    let mut seen = BTreeMap::new();
    draws.for_each(|draw| *seen.entry(draw).or_insert(0.0) += 1.0);
    assert!(seen.keys().eq(&outcomes), "{seen:?}");
    let expected = seen.values().sum::<f64>() / outcomes.len() as f64;
    let chi_squared: f64 = seen.values().map(|times| (times - expected).powi(2) / expected).sum();
    let freedom = outcomes.len() as f64 - 1.0;
    assert!((chi_squared - freedom).abs() < 5.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
}

#[test]
fn each_word_of_each_size_is_as_likely() {
    let rng: &mut dyn Rng = &mut ChaCha20Rng::seed_from_u64(111);
    for (model, sizes) in
        [(Model::stairs(), 0..=5), (Model::sums123(), 3..=11), (Model::multiples15(), 9..=9)]
    {
        let codec = Codec::new(&model.automaton(), 12).unwrap();
        let words = sizes.clone().flat_map(|n| model.words(n)).collect();
        assert_uniform((0..40_000).map(|_| codec.sample(sizes.clone(), rng).unwrap()), words);
    }
}

#[test]
fn long_words_are_uniform_at_both_ends() {
    let codec = Codec::new(&Automaton::pattern("[ab]*").unwrap(), 200).unwrap();
    let mut rng = ChaCha20Rng::seed_from_u64(112);
    // Of sizes 199 and 200, the longer is twice as likely, so its words are split once more.
    let kind = |word: Vec<u8>| (word[..3].to_vec(), word[197..].to_vec());
    let draws =
        Vec::from_iter((0..20_000).map(|_| kind(codec.sample(199..=200, &mut rng).unwrap())));
    let outcomes = BTreeSet::from_iter(draws.clone());
    assert_eq!(outcomes.len(), 8 * (4 + 8));
    assert_uniform(draws.into_iter(), outcomes);
}

#[test]
fn distinct_words_come_in_every_order_alike() {
    let (codec, mut rng) =
        (Codec::new(rules::sums123(), 3).unwrap(), ChaCha20Rng::seed_from_u64(113));
    let words = Vec::from_iter((1..=3).flat_map(|n| Model::sums123().words(n)));
    let orders = (0..5 * 5 * 5).map(|code| [code / 25, code / 5 % 5, code % 5]);
    let orders = orders.filter(|&[a, b, c]| a != b && b != c && a != c);
    let draws =
        (0..20_000).map(|_| Vec::from_iter(codec.sample_distinct(1..=3, 3, &mut rng).unwrap()));
    assert_uniform(draws, orders.map(|order| order.map(|i| words[i].clone()).to_vec()).collect());
}

#[test]
fn sizes_with_nothing_to_sample_are_errors() {
    let codec = Codec::new(&Automaton::pattern("a{3}|[a-z]{9,}").unwrap(), 30).unwrap();
    let rng = &mut ChaCha20Rng::seed_from_u64(114);
    for (first, last) in [(4, 8), (2, 2), (3, 2), (99, 0)] {
        assert_eq!(codec.sample(first..=last, rng), Err(WordError::NoWords { first, last }));
    }
    assert_eq!(
        codec.sample(0..=u64::MAX, rng),
        Err(WordError::PastTable { n: u64::MAX, max_n: codec.max_n() })
    );
    assert_eq!(
        codec.sample_distinct(0..=8, 2, rng).err(),
        Some(WordError::TooFewWords { words: 1 })
    );
    let Some(WordError::TooManyToRemember { most }) =
        codec.sample_distinct(9..=9, 1 << 30, rng).err()
    else {
        panic!("not refused for its memory");
    };
    assert!(most > 10_000_000 && codec.sample_distinct(9..=9, most, rng).is_ok());
}

#[test]
fn the_program_samples_a_range_and_can_give_each_word_once() {
    let listed = output("list stairs 2..=12");
    let all = BTreeSet::from_iter(listed.lines());
    let sampled = output(&format!("sample stairs 2..=12 --count {} --distinct", all.len()));
    assert!(
        sampled != listed
            && sampled.lines().count() == all.len()
            && BTreeSet::from_iter(sampled.lines()) == all
    );
    let (out, error) =
        run(&format!("sample stairs 2..=12 --count {} --distinct", all.len() + 1), b"");
    assert!(out.is_empty() && error.unwrap().contains(&format!("number only {};", all.len())));

    let sampled = output("sample re:[ab]* 1..=4 --count 9000 --seed 5");
    assert_uniform(sampled.lines(), output("list re:[ab]* 1..=4").lines().collect());
}

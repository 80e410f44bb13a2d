//! Under a cap of 1 GiB on the address space, a computation returns its answer or an error.

use std::env;
use std::process::{Command, Stdio};

use dp_tables::exact::{self, Codec, UBig};
use dp_tables::lookup::WordError;
use dp_tables::{Automaton, Error, Limit, Move, Rule, rules};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::support::writers::{assert_passes, child};

/// In the parent, runs `test` in a child under the cap and returns `false`. Returns `true` in that child.
fn enter_cap(test: impl Fn()) -> bool {
    if env::var_os("IS_CAPPED").is_some() {
        return true;
    }
    let test_command = child(test);
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 1048576 && exec \"$@\"", "sh"]).arg(test_command.get_program());
    shell.args(test_command.get_args()).env("IS_CAPPED", "1").stdout(Stdio::piped());
    assert_passes(shell.spawn().unwrap());
    false
}

/// State i has the moves `moves[i]`, and the last state accepts.
fn explore_moves(moves: &[Vec<Move<usize>>]) -> Automaton {
    Rule::moves(0, |&state| moves[state].clone(), |&state| state + 1 == moves.len())
        .explore()
        .unwrap()
}

fn get_advised_n<T>(result: Result<T, Error>) -> u64 {
    match result {
        Err(Error::TooFar { largest_n, .. }) => largest_n,
        other => panic!("not rejected with an n: {:?}", other.err()),
    }
}

#[test]
fn exact_count_rejects_one_state_that_grows_faster_than_the_rest() {
    if !enter_cap(exact_count_rejects_one_state_that_grows_faster_than_the_rest) {
        return;
    }
    let mut moves = Vec::from_fn(30, |coin| {
        vec![Move::to(coin).size(coin as u64 + 1), Move::to(coin + 1).size(0)]
    });
    moves.push(vec![Move::to(30).ways(26), Move::to(30).size(50_000)]);
    let advised_n = get_advised_n(exact::count(&explore_moves(&moves), 100_000));
    assert!(advised_n > 20_000, "{advised_n}");
    exact::count(&explore_moves(&moves), advised_n).unwrap();
}

#[test]
fn exact_count_accounts_for_growth_that_starts_late() {
    if !enter_cap(exact_count_accounts_for_growth_that_starts_late) {
        return;
    }
    let late = explore_moves(&[
        vec![Move::to(0), Move::to(1).size(20_000_000)],
        vec![Move::to(1).ways(26)],
    ]);
    exact::count(&late, get_advised_n(exact::count(&late, 200_000_000))).unwrap();
    let delayed = explore_moves(&[vec![Move::to(1).size(10_000_000)], vec![Move::to(1).ways(26)]]);
    assert_eq!(exact::count(&delayed, 10_004_000).unwrap(), UBig::from(26u8).pow(4_000));
}

#[test]
fn exact_count_accepts_a_long_window_of_small_counts_beside_a_large_one() {
    if !enter_cap(exact_count_accepts_a_long_window_of_small_counts_beside_a_large_one) {
        return;
    }
    let sparse = explore_moves(&[vec![Move::to(0).size(30_000_000)]]);
    assert_eq!(exact::count(&sparse, 60_000_000).unwrap(), UBig::ONE);
    let first_moves = vec![Move::to(0).size(2_000_000), Move::to(1).size(2_000_000)];
    let mixed = explore_moves(&[first_moves, vec![Move::to(1).ways(26).size(2_000)]]);
    let expected: UBig =
        (0..2).map(|loop_count| UBig::from(26u8).pow(1_001 - 1_000 * loop_count)).sum();
    assert_eq!(exact::count(&mixed, 4_002_000).unwrap(), expected);
}

#[test]
fn exact_counts_streams_ascending_n() {
    if !enter_cap(exact_counts_streams_ascending_n) {
        return;
    }
    // Together these counts take 1.2 GiB.
    let powers = explore_moves(&[vec![Move::to(0).ways(1 << 63)]]);
    let last_count = exact::counts(&powers, 0..=18_000).last().unwrap().unwrap();
    assert!(last_count == UBig::ONE << (63 * 18_000));
    assert_eq!(
        exact::counts(rules::sums123(), 0..=u64::MAX).nth(10).unwrap().unwrap(),
        27u8.into()
    );
}

#[test]
fn counts_mod_skips_inactive_blocks() {
    let size = 10u64.pow(18);
    let counts = explore_moves(&[vec![Move::to(1).size(size)], vec![]]);
    let counts = counts.counts_mod([0, size - 1, size, size + 1], 7).unwrap().map(Result::unwrap);
    assert_eq!(Vec::from_iter(counts), [0, 0, 1, 0]);
}

#[test]
fn advised_sizes_fit_the_cap() {
    if !enter_cap(advised_sizes_fit_the_cap) {
        return;
    }
    let advised_n = get_advised_n(Codec::new(rules::stairs(), u64::MAX));
    assert!(Codec::new(rules::stairs(), advised_n).unwrap().max_n() > 40_000);

    let codec = Codec::new(rules::stairs(), 99).unwrap();
    let rng = &mut ChaCha20Rng::seed_from_u64(1);
    let Some(WordError::TooManyToRemember { most }) =
        codec.sample_distinct(99..=99, u64::MAX, rng).err()
    else {
        panic!("the sample was not rejected");
    };
    assert!(most > 10_000_000);
    // The map is allocated whole at the start.
    assert_eq!(codec.sample_distinct(99..=99, most, rng).unwrap().take(1_000).count(), 1_000);

    let one_symbol = Automaton::pattern("a*").unwrap();
    let advised_n = get_advised_n(one_symbol.words(u64::MAX));
    assert_eq!(one_symbol.words(advised_n).unwrap().next().unwrap().len() as u64, advised_n);
}

#[test]
fn longest_word_list_fits_the_cap() {
    if !enter_cap(longest_word_list_fits_the_cap) {
        return;
    }
    let mut rng = fastrand::Rng::with_seed(25);
    let words = Vec::from_fn(50_000, |_| {
        String::from_iter((0..rng.usize(4..=11)).map(|_| rng.lowercase()))
    });
    let clean = Automaton::pattern("[!-~]*").unwrap().avoiding_words(&words).unwrap();
    let short_words =
        std::collections::HashSet::<_>::from_iter(words.iter().filter(|word| word.len() == 4));
    let expected = 94u32.pow(4) - 16 * short_words.len() as u32;
    assert_eq!(clean.count_mod(4, u32::MAX).unwrap(), expected);
    // Each of these needs the minimal automaton too.
    let result = clean.words(4).map(drop);
    assert!(matches!(result, Ok(()) | Err(Error::PastLimit(Limit::Memory))), "{result:?}");
}

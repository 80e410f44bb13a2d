//! The reduced graph counts what the rule as written does.

use std::collections::BTreeSet;

use dp_tables::{Generator, Move, Rule, exact};

use crate::support::model::Model;
use crate::support::process::scratch;

#[test]
fn random_rules_keep_their_counts_and_columns_to_any_modulus() {
    let mut rng = fastrand::Rng::with_seed(21);
    for _ in 0..150 {
        let model = Model::with_copies(&mut rng);
        let (automaton, counts) = (model.automaton(), model.counts(700));
        let rows = model.odd_column().counts(40).into_iter().zip(&counts);
        let rows = Vec::from_iter(rows.map(|(odd, count)| vec![odd, count.clone()]));
        assert!(exact::rows(&automaton, 40).unwrap().eq(rows.clone()), "{model:?}");

        for modulus in [1, 2, 12, 1 << 20, 1_000_000_000, 998_244_353, u32::MAX] {
            let residues = rows.iter().map(|row| Vec::from_iter(row.iter().map(|c| c % modulus)));
            assert!(automaton.rows_mod(40, modulus).unwrap().eq(residues), "{model:?}");
            for n in [0, 3, rng.usize(..=700), 700] {
                let count = automaton.count_mod(n as u64, modulus).unwrap();
                assert_eq!(count, &counts[n] % modulus, "n = {n} modulo {modulus} in {model:?}");
            }
        }
    }
}

#[test]
fn far_counts_match_matrix_powers() {
    let mut rng = fastrand::Rng::with_seed(22);
    for _ in 0..100 {
        let model = Model::random(&mut rng);
        let automaton = model.automaton();
        for modulus in [1, 4, 360, 1 << 31, 1_000_000_000, u32::MAX, rng.u32(1..)] {
            let n = rng.choice([u64::MAX, rng.clone().u64(..)]).unwrap();
            let count = automaton.count_mod(n, modulus).unwrap();
            assert_eq!(count, model.count_mod(n, modulus), "n = {n} modulo {modulus} in {model:?}");
        }
    }
}

/// The reachable states with distinct, non-empty sets of short suffixes. Two states of a rule that
/// merges to 6 states differ on a suffix of at most 6 symbols.
fn distinct_states(model: &Model) -> usize {
    let mut reached = BTreeSet::from([0]);
    for _ in 0..model.next.len() {
        reached.extend(reached.clone().iter().flat_map(|&state| model.moves(state)).map(|m| m.2));
    }
    let mut suffixes = Vec::from_iter(model.accepting.iter().map(|&accepts| vec![accepts]));
    for _ in 0..6 {
        let nothing = vec![false; suffixes[0].len()];
        let longer = |(next, &accepts): (&Vec<Option<usize>>, &bool)| {
            let after = next.iter().flat_map(|target| target.map_or(&nothing, |t| &suffixes[t]));
            Vec::from_iter([accepts].into_iter().chain(after.copied()))
        };
        suffixes = model.next.iter().zip(&model.accepting).map(longer).collect();
    }
    BTreeSet::from_iter(reached.iter().map(|&s| &suffixes[s]).filter(|s| s.contains(&true))).len()
}

#[test]
fn the_automaton_for_words_is_minimal() {
    let everything = Rule::new((), 0..=255, |(), _| Some(()), |()| true).explore().unwrap();
    let mut rng = fastrand::Rng::with_seed(23);
    for _ in 0..150 {
        let model = Model::with_copies(&mut rng);
        // A product starts from the minimal automaton, and this one adds no state to it.
        let dot = model.rule().explore().unwrap().and(&everything).unwrap().dot();
        let nodes = dot.lines().filter(|line| line.contains("label") && !line.contains("->"));
        assert_eq!(nodes.count(), distinct_states(&model).max(1), "{model:?}");
    }
}

#[test]
fn products_and_accepts_match_brute_force() {
    let mut rng = fastrand::Rng::with_seed(24);
    for _ in 0..200 {
        let (a, b) = (Model::with_copies(&mut rng), Model::random(&mut rng));
        let (ours, other) = (a.automaton(), b.automaton());
        if let Err(error) = ours.and(&other) {
            let other_symbols = other.symbols().unwrap();
            assert!(
                ours.symbols().unwrap().iter().all(|symbol| !other_symbols.contains(symbol)),
                "{error}"
            );
            continue;
        }
        for (product, wanted) in
            [(ours.and(&other).unwrap(), true), (ours.and_not(&other).unwrap(), false)]
        {
            for (n, row) in (0..).zip(product.rows_mod(5, u32::MAX).unwrap()) {
                let kept = |model: &Model| {
                    Vec::from_iter(model.words(n).into_iter().filter(|w| b.accepts(w) == wanted))
                };
                assert!(product.words(n).unwrap().eq(kept(&a)), "{a:?} {b:?}");
                assert_eq!(row, [kept(&a.odd_column()).len() as u32, kept(&a).len() as u32]);
                assert!(a.words(n).iter().all(|word| other.accepts(word) == b.accepts(word)));
            }
        }
    }
}

/// As written, this takes 10¹⁰ steps.
#[test]
fn limits_are_charged_after_merging() {
    let step = |&seen: &u32, digit| Some((seen * 10 + u32::from(digit)) % 10_000);
    let last_four = Rule::new(0, 0..=9, step, |&seen| seen % 2 == 0).explore().unwrap();
    let row = last_four.rows_mod(100_000, 7).unwrap().last().unwrap();
    // 5·10ⁿ⁻¹, and 10⁶ is 1 modulo 7.
    assert_eq!(row, [5 * 10u32.pow(99_999 % 6) % 7]);
}

/// As written, this takes 10⁹ steps.
#[test]
fn parallel_moves_are_one_edge() {
    let many = Rule::moves((), |()| vec![Move::to(()); 100_000], |()| true).explore().unwrap();
    // 10⁵ is −1 modulo 11.
    assert_eq!(many.rows_mod(10_001, 11).unwrap().last().unwrap(), [10]);
}

/// Splitting a chain in rounds, or looking at all of the hub's edges after each, would take hours.
#[test]
fn a_long_chain_with_a_hub_is_reduced() {
    const LEN: u32 = 200_000;
    let moves = |&state: &u32| match state {
        0 => Vec::from_iter((1..=LEN).map(Move::to)),
        LEN => vec![],
        _ => vec![Move::to(state + 1)],
    };
    let automaton = Rule::moves(0, moves, |&state| state == LEN).explore().unwrap();
    assert_eq!([0, 1, 9].map(|n| automaton.count_mod(n, 7).unwrap()), [0, 1, 1]);
}

#[test]
fn a_thousand_columns_take_one_run() {
    let step = |&rest: &usize, digit| Some((rest * 7 + usize::from(digit)) % 1000);
    let automaton =
        Rule::new(0, 0..=9, step, |_| true).columns(1000, |&rest| Some(rest)).explore().unwrap();
    let generator = Generator::new(&automaton, 1000).modulus(9_973);
    generator.write_in(scratch("columns"), "table.rs").unwrap();
    let mut expected = vec![0u32; 1000];
    expected[0] = 1;
    for row in automaton.rows_mod(1000, 9_973).unwrap() {
        assert_eq!(row[..1000], expected);
        expected.fill(0);
        for (rest, digit) in (0..1000).flat_map(|rest| (0..10).map(move |digit| (rest, digit))) {
            let cell = &mut expected[(rest * 7 + digit) % 1000];
            *cell = (*cell + row[rest]) % 9_973;
        }
    }
}

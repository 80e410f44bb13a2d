//! Rules of every shape that the DP treats differently, against the model, in every kind of number.

use std::fs;

use dp_tables::exact::{self, UBig};
use dp_tables::{Automaton, Error, Generator, Move, Rule, Width};
use fastrand::Rng;

use crate::support::paths::{Paths, Step};
use crate::support::process::scratch;

fn step(to: usize, size: u64, ways: u64) -> Step {
    Step { to, sizes: size..=size, ways }
}

/// Groups of states in a row: single ones with and without loops, chains, tangles and ladders.
fn random_paths(rng: &mut Rng, groups: usize, longest: u64) -> Paths {
    let most_ways = rng.choice([1, 1, 3, u64::MAX]).unwrap();
    let ways = |rng: &mut Rng| if rng.bool() { 1 } else { rng.u64(1..=most_ways) };
    let size = |rng: &mut Rng| [1, 2, rng.u64(1..20), rng.u64(1..=longest)][rng.usize(..4)];
    let mut steps: Vec<Vec<Step>> = Vec::new();
    for _ in 0..groups {
        let first = steps.len();
        let kind = rng.u8(..8);
        let len = [1, 1, 1, 1, 1, rng.usize(2..30), rng.usize(2..6), rng.usize(20..50)]
            [usize::from(kind)];
        let (up, down, down_size) = (ways(rng), ways(rng), rng.u64(1..=4));
        for state in first..first + len {
            let mut from_state = match kind {
                0 | 1 | 5 => vec![],
                2 | 3 => vec![step(state, size(rng), ways(rng))],
                4 => Vec::from_iter((0..3).map(|_| step(state, rng.u64(8..=longest), ways(rng)))),
                6 => Vec::from_iter(
                    (0..2).map(|_| step(first + rng.usize(..len), size(rng), ways(rng))),
                ),
                _ => vec![step(state.max(first + 1) - 1, down_size, down)],
            };
            from_state.push(match kind {
                7 => step(state + 1, 1, up),
                _ => step(state + 1, if rng.bool() { 0 } else { rng.u64(..3) }, ways(rng)),
            });
            steps.push(from_state);
        }
    }
    steps.push(Vec::new());

    let states = steps.len();
    for _ in 0..rng.usize(..=groups) {
        let from = rng.usize(..states - 1);
        let smallest = if rng.bool() { 0 } else { size(rng) };
        let largest = smallest + if rng.bool() { 0 } else { rng.u64(..70) };
        let to = rng.usize(from + 1..states);
        steps[from].push(Step { to, sizes: smallest..=largest, ways: ways(rng) });
    }
    let share = rng.choice([0.0, 0.1, 1.0]).unwrap();
    let accepting = (0..states)
        .map(|state| rng.f64() < share || state == states - 1 && rng.u8(..8) > 0)
        .collect();
    let column = |rng: &mut Rng| Vec::from_iter((0..states).filter(|_| rng.usize(..states) < 2));
    let columns = (0..rng.choice([0, 0, 1, 4]).unwrap()).map(|_| column(rng)).collect();
    Paths { steps, accepting, columns }
}

/// The counts that a generated module's data file holds.
fn generated_counts(
    generator: Generator<'_>,
    name: &str,
    bytes: usize,
) -> Result<Vec<UBig>, Error> {
    let folder = scratch(name);
    generator.write_in(&folder, "t.rs")?;
    let module = fs::read_to_string(folder.join("t.rs")).unwrap();
    let file = module.split('"').find(|text| text.ends_with(".le")).unwrap();
    Ok(fs::read(folder.join(file)).unwrap().chunks(bytes).map(UBig::from_le_bytes).collect())
}

fn assert_residues(paths: &Paths, max_n: u64, modulus: u32, rng: &mut Rng) {
    let (automaton, rows) = (paths.automaton(), paths.rows(max_n, Some(modulus)));
    let counts = Vec::from_iter(rows.iter().map(|row| row[row.len() - 1].clone()));
    let found = automaton.rows_mod(max_n, modulus).unwrap();
    assert!(found.map(|row| Vec::from_iter(row.into_iter().map(UBig::from))).eq(rows), "{paths:?}");

    let ns = [rng.u64(..=max_n), max_n, rng.u64(..40), rng.u64(max_n / 2..=max_n)];
    let together = automaton.counts_mod(ns, modulus).unwrap();
    for (n, found) in ns.into_iter().zip(together) {
        let alone = paths.automaton().count_mod(n, modulus).unwrap();
        assert_eq!(
            [found.unwrap(), alone].map(UBig::from),
            [(); 2].map(|()| counts[n as usize].clone()),
            "{n} in {paths:?}"
        );
    }
    if max_n > 2_048 {
        let generator = Generator::new(&automaton, max_n).modulus(modulus);
        assert!(
            generated_counts(generator, &format!("layouts {max_n}"), 4).unwrap() == counts,
            "{paths:?}"
        );
    }
}

fn modulus(rng: &mut Rng) -> u32 {
    let all = [1, 6, 998_244_353, (1 << 31) - 1, 1 << 31, u32::MAX - 4, u32::MAX, rng.u32(1..)];
    all[rng.usize(..all.len())]
}

#[test]
fn short_tables_match_to_any_modulus() {
    let mut rng = Rng::with_seed(81);
    for _ in 0..500 {
        let (groups, max_n) = (rng.usize(1..12), rng.u64(40..400));
        assert_residues(&random_paths(&mut rng, groups, 300), max_n, modulus(&mut rng), &mut rng);
    }
}

/// Whole series would take too much memory, so these go in blocks.
#[test]
fn long_tables_match_to_any_modulus() {
    let mut rng = Rng::with_seed(82);
    for _ in 0..12 {
        let mut paths = random_paths(&mut rng, 8, 20_000);
        // The start feeds many states that are all live to the end, and each feeds the rest.
        let feeders = 60;
        for step in paths.steps.iter_mut().flatten() {
            step.to += feeders + 1;
            step.sizes = *step.sizes.start()..=(step.sizes.start() + 10).min(*step.sizes.end());
        }
        paths.columns.iter_mut().flatten().for_each(|state| *state += feeders + 1);
        let start = Vec::from_iter((0..=feeders).map(|to| step(to, 8, 1)));
        let feeder = |state| vec![step(state, 8 + state as u64, 1), step(feeders + 1, 0, 1)];
        paths.steps.splice(..0, [start].into_iter().chain((1..=feeders).map(feeder)));
        paths.accepting.splice(..0, vec![false; feeders + 1]);
        assert_residues(&paths, 30_000, modulus(&mut rng), &mut rng);
    }
}

#[test]
fn exact_counts_match() {
    let mut rng = Rng::with_seed(83);
    for _ in 0..150 {
        let (groups, max_n) = (rng.usize(1..10), rng.u64(..250));
        let paths = random_paths(&mut rng, groups, 100);
        let (automaton, rows) = (paths.automaton(), paths.rows(max_n, None));
        let ns = [max_n, rng.u64(..=max_n), max_n / 2];
        for (n, together) in ns.into_iter().zip(exact::counts(&automaton, ns)) {
            let expected = rows[n as usize].last().unwrap();
            assert_eq!(
                [&together.unwrap(), &exact::count(&automaton, n).unwrap()],
                [expected; 2],
                "{paths:?}"
            );
        }
        assert!(exact::rows(&automaton, max_n).unwrap().eq(rows), "{paths:?}");
    }
}

#[test]
fn a_table_of_u128s_matches_or_names_its_first_overflow() {
    let (mut rng, mut whole) = (Rng::with_seed(84), 0);
    for _ in 0..60 {
        let paths = random_paths(&mut rng, 3, 1_500);
        let rows = paths.rows(2_100, None);
        let overflow =
            rows.iter().position(|row| row.iter().any(|count| *count > u128::MAX.into()));
        let automaton = paths.automaton();
        match generated_counts(
            Generator::new(&automaton, 2_100).width(Width::U128),
            "u128 layouts",
            16,
        ) {
            Err(Error::Overflow { n, .. }) => assert_eq!(Some(n as usize), overflow, "{paths:?}"),
            counts => {
                assert!(
                    counts.unwrap().iter().eq(rows.iter().flat_map(|row| row.last())),
                    "{paths:?}"
                );
                whole += 1;
            }
        }
    }
    assert!((10..50).contains(&whole), "{whole}");
}

fn one_move(sizes: std::ops::RangeInclusive<u64>) -> Automaton {
    let moves = |&done: &bool| (!done).then(|| Move::to(true).sizes(sizes.clone()).ways(3));
    Rule::moves(false, moves, |&done| done).explore().unwrap()
}

#[test]
fn a_range_has_each_of_its_sizes_once() {
    for smallest in [0, 5] {
        for largest in 0..300 {
            let expected =
                (0..=310).map(|n| vec![3 * u32::from((smallest..=largest).contains(&n))]);
            assert!(
                one_move(smallest..=largest).rows_mod(310, 7).unwrap().eq(expected),
                "{largest}"
            );
        }
    }
    let mut exhausted = 1..=1;
    exhausted.next();
    assert_eq!(one_move(exhausted).count_mod(1, 7).unwrap(), 0);
    assert!(one_move(2..=99).dot().ends_with("0 -> 1 [label=\"×3 (sizes 2-99)\"];\n}\n"));
}

#[test]
fn a_range_may_reach_the_largest_size() {
    assert_eq!(
        [0, 1, u64::MAX].map(|n| one_move(1..=u64::MAX).count_mod(n, 7).unwrap()),
        [0, 3, 3]
    );
    for sizes in [0..=u64::MAX, 0..=u64::MAX - 1] {
        assert!(one_move(sizes).rows_mod(999, 7).unwrap().eq(vec![[3]; 1000]));
    }
    for smallest in [u64::MAX - 20, u64::MAX] {
        assert_eq!(
            [0, u64::MAX].map(|n| one_move(smallest..=u64::MAX).count_mod(n, 7).unwrap()),
            [0, 3]
        );
    }
    // There are 2ⁿ⁻¹ ordered sums of n.
    let sums = |smallest| {
        Rule::moves((), move |()| [Move::to(()).sizes(smallest..=u64::MAX)], |()| true).explore()
    };
    assert_eq!(exact::count(&sums(1).unwrap(), 500).unwrap(), UBig::ONE << 499);
    assert!(matches!(sums(0), Err(Error::ZeroSizeCycle { sample }) if sample == "()"));
}

#[test]
fn an_n_past_the_longest_path_is_0_at_once() {
    let moves = |&i: &u64| (i < 10_000).then(|| Move::to(i + 1).sizes(0..=i));
    let finite = Rule::moves(0, moves, |_| true).explore().unwrap();
    for n in [50_000_000, u64::MAX] {
        assert_eq!(
            (finite.count_mod(n, 7).unwrap(), exact::count(&finite, n).unwrap()),
            (0, UBig::ZERO)
        );
    }
}

#[test]
fn an_overflow_that_no_wanted_count_depends_on_is_no_error() {
    // State 1 doubles for ever, but takes a size of 2,990 to lead anywhere.
    let steps = vec![vec![step(1, 0, 1)], vec![step(1, 1, 2), step(2, 2_990, 1)], vec![]];
    let paths = Paths { steps, accepting: vec![false, false, true], columns: vec![] };
    let counts = generated_counts(Generator::new(&paths.automaton(), 3_000), "late", 8).unwrap();
    assert_eq!(counts[3_000], 1024u32.into());
}

#[test]
fn a_refused_n_leaves_the_others_their_answers() {
    let parts = Rule::moves((), |()| [1, 5_000].map(|size| Move::to(()).size(size)), |()| true);
    let parts = parts.explore().unwrap();
    let counts = parts.counts_mod([5_002, u64::MAX, 5_000, 5_002, 7], 1000).unwrap();
    assert_eq!(Vec::from_iter(counts.map(Result::ok)), [Some(4), None, Some(2), Some(4), Some(1)]);
}

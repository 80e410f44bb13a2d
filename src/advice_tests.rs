//! Random jobs under small limits: whatever a refusal advises works the first time.
//!
//! These are unit tests because only the crate's own tests can lower the limits.

use fastrand::Rng;

use crate::error::hints::USE_COMPACT_WITHOUT_DENSE;
use crate::exact::{self, Codec};
use crate::limit::small::AMOUNTS;
use crate::{Automaton, Error, Generator, Limit, Move, Rule};

fn lower_the_limits(rng: &mut Rng) {
    let mut amount = |least_bits, most_bits| 1 << rng.u32(least_bits..=most_bits);
    AMOUNTS.set(vec![
        (Limit::Steps, amount(12, 20)),
        (Limit::Window, amount(8, 16)),
        (Limit::ModuleBytes, amount(23, 24)),
        (Limit::Digits, amount(13, 15)),
        (Limit::Work, amount(18, 26)),
        (Limit::Memory, amount(16, 22)),
    ]);
}

/// Up to 8 states with sized symbols, or with moves that make a knapsack.
fn random_automaton(rng: &mut Rng) -> Automaton {
    let states = rng.usize(1..=8);
    let longest = rng.choice([1, 5, 300, 6_000]).unwrap();
    let sizes = Vec::from_iter((0..8).map(|_| rng.u64(1..=longest)));
    if rng.bool() {
        let after_taking = rng.usize(..2);
        let moves = |&i: &usize| {
            let take = move |&size| {
                [Move::to(i + after_taking).sizes(size..=size + size % 12), Move::to(i + 1).size(0)]
            };
            sizes[..states].get(i).into_iter().flat_map(take)
        };
        return Rule::moves(0, moves, |&i| i == states).explore().unwrap();
    }
    let targets = Vec::from_iter((0..4 * states).map(|_| rng.usize(..=states)));
    let step = |&state: &usize, symbol| {
        Some(targets[4 * state + usize::from(symbol)]).filter(|&to| to < states)
    };
    let rule = Rule::new(0, 0..4, step, |state| state % 2 == 0)
        .symbol_size(|symbol| sizes[usize::from(symbol)]);
    rule.columns(rng.usize(..2) * states, |_| None).explore().unwrap()
}

/// Runs `job` at `n`, and then at the n that it advises, on a fresh automaton. Gives any other advice.
fn follow(
    seed: u64,
    n: u64,
    job: &dyn Fn(&Automaton, u64) -> Result<(), Error>,
) -> Option<Option<&'static str>> {
    let automaton = || random_automaton(&mut Rng::with_seed(seed));
    let error = job(&automaton(), n).err()?;
    let (largest_n, instead) = match error {
        Error::TooFar { largest_n, instead, .. } => (largest_n, instead),
        Error::Overflow { n, .. } => (n.checked_sub(1)?, None),
        _ => return None,
    };
    assert!(largest_n < n, "seed {seed}: {error}");
    if let Err(second) = job(&automaton(), largest_n) {
        panic!("seed {seed}: at {n}, {error}; and then {second}");
    }
    Some(instead)
}

fn far_n(rng: &mut Rng) -> u64 {
    rng.u64(..) >> rng.choice([0, 20, 40, 48]).unwrap()
}

#[test]
fn at_run_time() {
    type Job = fn(&Automaton, u64) -> Result<(), Error>;
    let jobs: [Job; 6] = [
        |automaton, n| automaton.count_mod(n, 1_000_000_007).map(drop),
        |automaton, n| automaton.rows_mod(n, 12).map(drop),
        |automaton, n| exact::count(automaton, n).map(drop),
        |automaton, n| exact::rows(automaton, n).map(drop),
        |automaton, n| Codec::new(automaton, n).map(drop),
        |automaton, n| automaton.words(n).map(drop),
    ];
    let mut rng = Rng::with_seed(91);
    for job in jobs {
        let mut refusals = 0;
        for seed in 0..150 {
            lower_the_limits(&mut rng);
            refusals += usize::from(follow(seed, far_n(&mut rng), &job).is_some());
        }
        assert!(refusals > 20, "{refusals}");
    }
}

/// The job is taken to work if only its folder is missing.
fn generate(generator: Generator<'_>) -> Result<(), Error> {
    match generator.write_in("no such folder", "table.rs") {
        Err(Error::Write { .. }) => Ok(()),
        other => other,
    }
}

#[test]
fn in_the_generator() {
    let mut rng = Rng::with_seed(92);
    let mut other_ways = 0;
    for seed in 0..150 {
        lower_the_limits(&mut rng);
        let n = far_n(&mut rng);
        let with_compact = rng.bool();
        let table = |automaton: &Automaton, n| {
            let generator = Generator::new(automaton, n).modulus(998_244_353);
            generate(if with_compact { generator.compact() } else { generator })
        };
        if let Some(Some(advice)) = follow(seed, n, &table) {
            let automaton = random_automaton(&mut Rng::with_seed(seed));
            let sparse = Generator::new(&automaton, n).modulus(998_244_353).dense(false);
            let advised = if advice == USE_COMPACT_WITHOUT_DENSE {
                sparse.compact()
            } else {
                sparse.unbounded()
            };
            generate(advised).unwrap();
            other_ways += 1;
        }
        follow(seed, n, &|automaton, n| generate(Generator::new(automaton, 0).words(n)));
        follow(seed, n, &|automaton, n| generate(Generator::new(automaton, n)));
    }
    assert!(other_ways > 20, "{other_ways}");
}

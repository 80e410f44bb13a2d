//! Under a small memory limit, no computation allocates more than the limit, and each advised n works.
//!
//! These are unit tests because only the crate's own tests can lower the limits.

use std::alloc::System;
use std::env;
use std::process::Command;

use cap::Cap;
use dashu_int::UBig;
use fastrand::Rng;

use crate::exact::{self, Codec};
use crate::limit::small::AMOUNTS;
use crate::{Automaton, Error, Limit, Rule};

const MEMORY_LIMIT: usize = 1 << 20;

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// A chain of states. Each starts at its own n, grows at its own rate, and may have a long loop.
fn create_random_chain(seed: u64) -> Automaton {
    let mut rng = Rng::with_seed(seed);
    let state_count = rng.usize(1..=4);
    let loop_counts = Vec::from_fn(state_count, |_| rng.choice([0, 1, 1, 2, 26, 200]).unwrap());
    // From 200 on, each state has a symbol for its long loop, and one that leads to the next state.
    let sizes = Vec::from_fn(2 * state_count, |_| {
        let max_size = rng.choice([1, 50, 5_000, 20_000]).unwrap();
        rng.u64(1..=max_size)
    });
    let step = |&state: &usize, symbol: u8| match usize::from(symbol).checked_sub(200) {
        None => (symbol < loop_counts[state]).then_some(state),
        Some(index) => {
            Some(state + index % 2).filter(|&next| index / 2 == state && next < state_count)
        }
    };
    let get_size =
        |symbol: u8| usize::from(symbol).checked_sub(200).map_or(1, |index| sizes[index]);
    let symbols = 0..200 + sizes.len() as u8;
    Rule::new(0, symbols, step, |&state| state + 1 == state_count)
        .symbol_size(get_size)
        .explore()
        .unwrap()
}

/// The cap applies to the whole process. So the parent runs `test_name` alone in a child, and gets
/// `false`. The child lowers the limits, aborts if it allocates more, and gets `true`.
fn enter_cap(test_name: &str) -> bool {
    if env::var_os("IS_CAPPED").is_none() {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", &format!("memory_tests::{test_name}")]).env("IS_CAPPED", "1");
        let output = command.env("RUST_BACKTRACE", "0").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed"), "{output:?}");
        return false;
    }
    ALLOCATOR.set_limit(ALLOCATOR.allocated() + MEMORY_LIMIT).unwrap();
    AMOUNTS.set(vec![
        (Limit::Memory, MEMORY_LIMIT as u128),
        (Limit::Steps, 1 << 22),
        (Limit::Work, 1 << 26),
    ]);
    true
}

type Computation = fn(&Automaton, u64) -> Result<(), Error>;

#[test]
fn computations_stay_within_the_memory_limit() {
    let computations: [Computation; 5] = [
        |automaton, n| exact::count(automaton, n).map(drop),
        |automaton, n| exact::counts(automaton, [n / 2, n - n / 8, n]).last().unwrap().map(drop),
        |automaton, n| exact::rows(automaton, n).map(|rows| rows.for_each(drop)),
        |automaton, n| Codec::new(automaton, n).map(drop),
        |automaton, n| automaton.words(n).map(|mut words| drop(words.next())),
    ];
    if !enter_cap("computations_stay_within_the_memory_limit") {
        return;
    }
    let mut rng = Rng::with_seed(25);
    for computation in computations {
        let mut rejection_count = 0;
        for seed in 0..150 {
            let max_n = rng.choice([30_000, 1_000_000]).unwrap();
            if let Err(Error::TooFar { largest_n, .. }) =
                computation(&create_random_chain(seed), rng.u64(..max_n))
            {
                computation(&create_random_chain(seed), largest_n)
                    .unwrap_or_else(|error| panic!("seed {seed}: {error}"));
                rejection_count += 1;
            }
        }
        assert!(rejection_count > 10, "{rejection_count}");
    }
}

#[test]
fn counts_in_descending_order_are_right_when_few_can_be_stored() {
    let step = |&last: &u8, digit| (last != digit).then_some(digit);
    let unequal_neighbours = Rule::new(10, 0..10, step, |_| true).explore().unwrap();
    if !enter_cap("counts_in_descending_order_are_right_when_few_can_be_stored") {
        return;
    }
    for (n, count) in (1..=3_000).rev().zip(exact::counts(&unequal_neighbours, (1..=3_000).rev())) {
        assert_eq!(count.unwrap(), UBig::from(9u8).pow(n - 1) * 10u8);
    }
}

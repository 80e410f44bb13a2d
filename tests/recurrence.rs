//! A derived recurrence is true, and where there is no short one, none is offered.

use dashu_int::IBig;
use dp_tables::{Automaton, Error, Generator, Move, Rule, rules};

use crate::support::checks::Checks;
use crate::support::model::Model;

fn coins(sizes: &[u64]) -> Automaton {
    let rule = Rule::new((), 0..sizes.len() as u8, |(), _| Some(()), |()| true);
    rule.symbol_size(|coin| sizes[usize::from(coin)]).explore().unwrap()
}

#[test]
fn the_built_in_ones_are_the_published_ones() {
    for (automaton, coefficients) in [
        (rules::stairs(), &[1, 4, -3, -3, 1][..]),
        (rules::sums123(), &[1, -1, 2, -1, 2]),
        (rules::multiples15(), &[1, 2]),
    ] {
        let recurrence = automaton.recurrence().unwrap();
        assert_eq!(recurrence.coefficients(), coefficients);
        // It holds on the terms from a(1), and does not reach back to a(0).
        assert_eq!(recurrence.first_terms().len(), coefficients.len() + 1);
        assert!(std::ptr::eq(recurrence, automaton.recurrence().unwrap()));
    }
}

#[test]
fn random_automata_obey_theirs() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..100 {
        let model = Model::random(&mut rng);
        let automaton = model.automaton();
        let recurrence = automaton.recurrence().unwrap();
        let mut terms =
            Vec::from_iter(recurrence.first_terms().iter().map(|&term| IBig::from(term)));
        while terms.len() <= 150 {
            terms
                .push(terms.iter().rev().zip(recurrence.coefficients()).map(|(a, &c)| a * c).sum());
        }
        assert!(model.counts(150).into_iter().map(IBig::from).eq(terms), "{model:?}");
    }
}

#[test]
fn a_finite_or_empty_language_has_order_0() {
    for (accepts, first_terms) in [(true, &[1, 2, 4][..]), (false, &[])] {
        let automaton = Rule::new(0, [0, 1], |&len, _| (len < 2).then_some(len + 1), |_| accepts)
            .explore()
            .unwrap();
        let recurrence = automaton.recurrence().unwrap();
        assert_eq!((recurrence.coefficients(), recurrence.first_terms()), (&[][..], first_terms));
    }
}

#[test]
fn the_most_terms_are_4096() {
    // The ways to cut n into these pieces obey a(n) = Σ a(n − piece).
    let pieces = [300, 1700, 2900, 4096];
    let expected = Vec::from_iter((1..=4096).map(|back| i64::from(pieces.contains(&back))));
    assert_eq!(coins(&pieces).recurrence().unwrap().coefficients(), expected);
    assert!(matches!(coins(&[300, 4097]).recurrence(), Err(Error::NoRecurrence)));
}

/// The first terms of each fit a(n) = a(n − 1).
#[test]
fn a_guess_that_fails_later_is_not_proved() {
    for large in [20_000, 1_000_000, u64::MAX] {
        assert!(matches!(coins(&[1, large]).recurrence(), Err(Error::NoRecurrence)), "{large}");
    }
    let length = |&len: &u32, _| (len < 500).then_some(len + 1);
    let long_but_finite = Rule::new(0, [0], length, |_| true).explore().unwrap();
    assert_eq!(long_but_finite.recurrence().unwrap().first_terms(), [1; 501]);
    assert_eq!(coins(&[1, 1_000_000]).count_mod(1_000_001, 1000).unwrap(), 3);
}

#[test]
fn a_large_symbol_into_a_dead_state_does_no_harm() {
    let model = Model::new(
        2,
        &[(0, 1), (1, 1_000)],
        |state, symbol| (state == 0).then_some(symbol),
        |s| s == 0,
    );
    assert_eq!(model.automaton().recurrence().unwrap().coefficients(), [1]);
}

#[test]
fn integers_too_wide_are_named_as_the_cause() {
    let with_ways =
        |ways| Rule::moves((), move |()| [Move::to(()).ways(ways)], |()| true).explore().unwrap();
    let step = |&rest: &u32, digit| Some((rest * 10 + u32::from(digit)) % 97);
    let by_97 = Rule::new(0, 0..=9, step, |&rest| rest == 0).explore().unwrap();
    for automaton in [with_ways(1 << 63), by_97] {
        assert!(matches!(automaton.recurrence(), Err(Error::RecurrenceTooWide)));
    }
}

/// This count looks like 1, 1, 1, … modulo each of the three primes that the guess is made with.
#[test]
fn a_guess_that_holds_only_to_some_moduli_is_not_proved() {
    let moves = |&state: &u32| match state {
        0 => vec![Move::to(0), Move::to(1).size(0).ways(4_294_966_177 * 4_294_966_163)],
        1 => vec![Move::to(2).ways(4_294_966_153)],
        _ => vec![],
    };
    let automaton = Rule::moves(0, moves, |&state| state != 1).explore().unwrap();
    let expected = 1 + 4_294_966_177 * 4_294_966_163 * 4_294_966_153u128;
    assert_eq!(dp_tables::exact::count(&automaton, 100_000).unwrap(), expected.into());
    assert!(automaton.recurrence().is_err());
}

/// Its counts have 150,000 bits, so a proof would take 4,800 moduli and 7 × 10⁹ products.
#[test]
fn a_proof_that_would_take_too_long_is_refused() {
    let moves = |(): &()| [Move::to(()).ways(1 << 62), Move::to(()).size(1_200)];
    let automaton = Rule::moves((), moves, |()| true).explore().unwrap();
    assert!(matches!(automaton.recurrence(), Err(Error::RecurrenceTooCostly)));
}

#[test]
fn a_long_recurrence_holds_to_a_composite_modulus() {
    let mut rng = fastrand::Rng::with_seed(2);
    let ways = Vec::from_iter((0..2500).map(|_| rng.u64(1..1_000_000_000)));
    let moves = |(): &()| (1..).zip(&ways).map(|(size, &ways)| Move::to(()).size(size).ways(ways));
    let automaton = Rule::moves((), moves, |()| true).explore().unwrap();
    let mut counts = vec![1];
    for _ in 0..6_000 {
        let terms = counts.iter().rev().zip(&ways).map(|(a, ways)| a * ways % 1_000_000_000);
        counts.push(terms.sum::<u64>() % 1_000_000_000);
    }
    let mut checks = Checks::new("long");
    checks.add(
        Generator::new(&automaton, 6_000).modulus(1_000_000_000).compact().dense(false),
        &[("Vec::from_iter((0..).map_while(|n| COMPACT.get(n)))", format!("{counts:?}"))],
    );
    checks.run();
}

/// Many unlike states feed one short cycle, so Cayley–Hamilton's bound is far too large.
#[test]
fn a_large_graph_is_proved_state_by_state_to_any_modulus() {
    const LEAVES: u64 = 20_000;
    let moves = |&state: &u64| match state {
        0 => Vec::from_iter((1..=LEAVES).map(|leaf| Move::to(10 + leaf))),
        1..=10 => vec![Move::to(state % 10 + 1).ways(if state == 1 { 5 } else { 1 })],
        leaf => vec![Move::to(1 + leaf % 10).ways(leaf), Move::to(1 + leaf % 7)],
    };
    let automaton = Rule::moves(0, moves, |&state| state == 4).explore().unwrap();
    let to_4 = |from: u64, steps: u64| {
        let laps = (0..steps).filter(|step| (from - 1 + step).is_multiple_of(10)).count() as u32;
        if (from - 1 + steps) % 10 == 3 { 5u64.pow(laps) } else { 0 }
    };
    assert_eq!(automaton.recurrence().unwrap().coefficients(), [0, 0, 0, 0, 0, 0, 0, 0, 0, 5]);
    for n in 12..22 {
        let leaves = 11..=10 + LEAVES;
        let count: u64 = leaves.map(|l| l * to_4(1 + l % 10, n - 2) + to_4(1 + l % 7, n - 2)).sum();
        // 5⁶ is 1 modulo each of these, so the count repeats every 60.
        for modulus in [2, 3, 6, 7, 8, 9] {
            let far = automaton.count_mod(n + 60 * (1 << 50), modulus).unwrap();
            assert_eq!(u64::from(far), count % u64::from(modulus), "n = {n} modulo {modulus}");
        }
    }
}

/// rustc stops a `const` that runs long.
#[test]
fn nth_mod_compiles_in_a_const_at_a_high_order() {
    const ORDER: u64 = 64;
    let (automaton, mut checks) = (coins(&[1, ORDER]), Checks::new("const"));
    let expected = Model::new(1, &[(0, 1), (1, ORDER)], |_, _| Some(0), |_| true)
        .count_mod(u64::MAX, u32::MAX);
    let far = "const { RECURRENCE.nth_mod(u64::MAX, core::num::NonZero::<u32>::MAX) }";
    checks.add(Generator::new(&automaton, 0).recurrence(), &[(far, expected.to_string())]);
    checks.run();
}

#[test]
fn walks_on_a_random_graph_match_matrix_powers() {
    let mut rng = fastrand::Rng::with_seed(3);
    let vertices = Vec::from_iter((0..100).map(|vertex| (vertex, 1)));
    let model = Model::new(100, &vertices, |_, to| rng.bool().then_some(to), |last| last == 99);
    let n = 10u64.pow(18);
    assert_eq!(
        model.automaton().count_mod(n, 1_000_000_007).unwrap(),
        model.count_mod(n, 1_000_000_007)
    );
}

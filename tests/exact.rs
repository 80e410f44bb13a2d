//! `exact::count` gives published terms, and refuses what it cannot finish.

use std::num::NonZeroU32;

use dp_tables::exact::{UBig, count};
use dp_tables::{Automaton, Move, Rule, rules};

use crate::support::model::Model;
use crate::support::{each_problem, sha256};

fn b_file(terms: impl Iterator<Item = (u64, UBig)>, final_breaks: usize) -> String {
    let lines = Vec::from_iter(terms.map(|(index, term)| format!("{index} {term}")));
    sha256(&(lines.join("\n") + &"\n".repeat(final_breaks)))
}

#[test]
fn rebuilds_oeis_b090994() {
    let terms = (1..=1000).map(|n| (n, count(rules::stairs(), n).unwrap()));
    assert_eq!(
        b_file(terms, 10),
        "453a166a4a8eaa0024cf8330bc57e0407c64ae115b66a030267efd5d1a1a1f8f"
    );
}

#[test]
fn rebuilds_oeis_b155822() {
    // OEIS counts the empty sum.
    let terms = (0..=5000).map(|n| (n, count(rules::sums123(), n).unwrap() + u8::from(n == 0)));
    assert_eq!(
        b_file(terms, 5),
        "ae406db8159fbc348a3f0ae6bc1ceb31dd38e0db331c502d205985513436950f"
    );
}

#[test]
fn rebuilds_oeis_b001045() {
    let terms = (0..=3316).map(|index| (index, count(rules::multiples15(), index + 1).unwrap()));
    assert_eq!(
        b_file(terms, 0),
        "e5255eda4d878780aa5ae5fd893ea380c0495f46ccce7dab2a09e3f4f50022a1"
    );
}

/// Large enough for interpolation and for threads.
#[test]
fn long_answers_have_the_right_residues() {
    each_problem!(|module, automaton, model| {
        for n in [70_001, 200_002] {
            let exact = count(automaton, n).unwrap();
            assert_eq!(&exact % u32::MAX, model.count_mod(n, u32::MAX));
            assert_eq!(
                &exact % 999_999_937u32,
                module::RECURRENCE.nth_mod(n, NonZeroU32::new(999_999_937).unwrap())
            );
        }
    });
}

#[test]
fn random_automata_match_a_plain_count() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..60 {
        let model = Model::random(&mut rng);
        let (automaton, counts) = (model.automaton(), model.counts(400));
        for n in (0..25).chain([rng.u64(..=400), 400]) {
            assert_eq!(count(&automaton, n).unwrap(), counts[n as usize], "n = {n} in {model:?}");
        }
        assert_eq!(
            count(&automaton, 30_000).unwrap() % u32::MAX,
            model.count_mod(30_000, u32::MAX)
        );
    }
}

fn any_byte() -> Automaton {
    Rule::new((), 0..=255, |(), _| Some(()), |()| true).explore().unwrap()
}

#[test]
fn fast_growth_gives_powers() {
    for n in [0, 1, 15, 16, 127, 1000] {
        assert_eq!(count(&any_byte(), n).unwrap(), UBig::ONE << (8 * n as usize));
    }
}

#[test]
fn slow_growth_reaches_every_n() {
    let ascending = Rule::new(0, 0..3, |&last, digit| (digit >= last).then_some(digit), |_| true);
    let n = UBig::from(u64::MAX);
    assert_eq!(
        count(&ascending.explore().unwrap(), u64::MAX).unwrap(),
        (&n + 1u8) * (&n + 2u8) / 2u8
    );
}

#[test]
fn with_no_recurrence_the_dp_answers() {
    let model = Model::new(1, &[(0, 1), (1, 1), (2, 5000)], |_, _| Some(0), |_| true);
    let (automaton, counts) = (model.automaton(), model.counts(6000));
    assert!(automaton.recurrence().is_err());
    for n in [0, 127, 128, 4999, 5000, 6000] {
        assert_eq!(count(&automaton, n).unwrap(), counts[n as usize]);
    }
}

#[test]
fn a_recurrence_serves_however_large_its_first_terms() {
    let step = |&len: &u32, _| Some((len + 1).min(30));
    let long_words = Rule::new(0, b'a'..=b'z', step, |&len| len == 30).explore().unwrap();
    assert_eq!(count(&long_words, 1_000_000).unwrap(), UBig::from(26u8).pow(1_000_000));

    let step = |&len: &u32, _| (len < 32).then_some(len + 1);
    let hex = Rule::new(0, *b"0123456789abcdef", step, |&len| len == 32).explore().unwrap();
    assert_eq!(
        [32, 1_000_000_000].map(|n| count(&hex, n).unwrap()),
        [UBig::ONE << 128, UBig::ZERO]
    );
}

/// The recurrence looks dearer than the DP, which is then too much work.
#[test]
fn a_recurrence_serves_where_the_dp_is_refused() {
    let moves = |&started: &bool| match started {
        false => [Move::to(true).size(200)],
        true => [Move::to(true).ways(1 << 62)],
    };
    let (late, n) = (Rule::moves(false, moves, |&started| started).explore().unwrap(), 220_000);
    assert!(dp_tables::exact::rows(&late, n).is_err());
    assert!(count(&late, n).unwrap() == UBig::ONE << (62 * (n as usize - 200)));
}

#[test]
fn the_largest_coefficient_gives_powers() {
    let ways = i64::MAX as u64;
    let automaton = Rule::moves((), |()| [Move::to(()).ways(ways)], |()| true).explore().unwrap();
    assert_eq!(automaton.recurrence().unwrap().coefficients(), [i64::MAX]);
    assert_eq!(count(&automaton, 20_001).unwrap(), UBig::from(ways).pow(20_001));
}

#[test]
fn a_polynomial_of_high_degree_reaches_far() {
    let next = |&i: &u32| [Move::to(i), Move::to(i + 1).size(0).ways((i < 60).into())];
    let multisets = Rule::moves(0, next, |&i| i == 60).explore().unwrap();
    let n = u64::MAX;
    let binomial = (1..=60u8).fold(UBig::ONE, |product, i| product * (UBig::from(n) + i) / i);
    assert_eq!(count(&multisets, n).unwrap(), binomial);
}

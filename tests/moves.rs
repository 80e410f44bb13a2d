//! Rules of moves, against a plain memoised recursion.

use std::collections::HashMap;

use dp_tables::exact::{self, UBig};
use dp_tables::{Automaton, Error, Generator, Move, Rule, Width};
use fastrand::Rng;

use crate::support::checks::Checks;
use crate::support::model::Model;

/// For each state, its moves as (target, size, ways). A move of size 0 goes to a higher level.
#[derive(Debug)]
struct Paths {
    moves: Vec<Vec<(usize, u64, u64)>>,
    accepting: Vec<bool>,
    keys: Vec<Option<usize>>,
}

impl Paths {
    fn random(rng: &mut Rng, most_ways: u64) -> Self {
        let states = rng.usize(1..=7);
        let levels = Vec::from_iter((0..states).map(|_| rng.u8(..4)));
        let mut moves = vec![Vec::new(); states];
        for _ in 0..rng.usize(..=3 * states) {
            let (from, to) = (rng.usize(..states), rng.usize(..states));
            let size = if levels[to] > levels[from] && rng.bool() { 0 } else { rng.u64(1..=4) };
            let ways = [0, 1, 1, 2, most_ways, rng.u64(..=most_ways)][rng.usize(..6)];
            moves[from].push((to, size, ways));
        }
        let accepting = (0..states).map(|_| rng.bool()).collect();
        let keys = (0..states).map(|_| Some(rng.usize(..4)).filter(|&key| key < 3)).collect();
        Self { moves, accepting, keys }
    }

    fn automaton(&self) -> Automaton {
        let next = |&(to, size, ways): &(usize, u64, u64)| Move::to(to).size(size).ways(ways);
        Rule::moves(0, |&state: &usize| self.moves[state].iter().map(next), |&s| self.accepting[s])
            .columns(3, |&state| self.keys[state])
            .explore()
            .unwrap()
    }

    fn count(
        &self,
        wanted: &[bool],
        from: (usize, u64),
        memo: &mut HashMap<(usize, u64), UBig>,
    ) -> UBig {
        if let Some(count) = memo.get(&from) {
            return count.clone();
        }
        let mut count = UBig::from(from.1 == 0 && wanted[from.0]);
        for &(to, size, ways) in self.moves[from.0].iter().filter(|next| next.1 <= from.1) {
            count += self.count(wanted, (to, from.1 - size), memo) * ways;
        }
        memo.insert(from, count.clone());
        count
    }

    /// For each n, the three columns and the count.
    fn rows(&self, max_n: u64) -> Vec<Vec<UBig>> {
        let column = |key| Vec::from_iter(self.keys.iter().map(|&k| k == Some(key)));
        let mut all =
            [column(0), column(1), column(2), self.accepting.clone()].map(|w| (w, HashMap::new()));
        let mut row =
            |n| all.iter_mut().map(|(wanted, memo)| self.count(wanted, (0, n), memo)).collect();
        (0..=max_n).map(&mut row).collect()
    }
}

#[test]
fn random_rules_match_at_run_time() {
    let mut rng = Rng::with_seed(31);
    for case in 0..200 {
        let paths = Paths::random(&mut rng, [3, u64::MAX][case % 2]);
        let (automaton, rows) = (paths.automaton(), paths.rows(600));
        assert!(exact::rows(&automaton, 30).unwrap().eq(rows[..=30].to_vec()), "{paths:?}");
        for n in [0, 1, 7, rng.usize(..600), 600] {
            assert_eq!(exact::count(&automaton, n as u64).unwrap(), rows[n][3], "{paths:?}");
            for modulus in [1, 6, 1_000_000_000, u32::MAX, rng.u32(1..)] {
                let count = automaton.count_mod(n as u64, modulus).unwrap();
                assert_eq!(count, &rows[n][3] % modulus, "n = {n} modulo {modulus} in {paths:?}");
            }
        }
    }
}

/// Each product, each sum or both may pass a `u128`, and no two overflows may cancel.
#[test]
fn counts_near_128_bits_are_exact() {
    let mut rng = Rng::with_seed(33);
    for _ in 0..2_000 {
        let mut moves = vec![Vec::new(); 5];
        for _ in 0..8 {
            let from = rng.usize(..4);
            let ways = rng.choice([1, 2, 3, 1 << 63, u64::MAX]).unwrap();
            moves[from].push((rng.usize(from + 1..5), 0, ways));
        }
        let paths = Paths { moves, accepting: vec![true; 5], keys: vec![None; 5] };
        assert_eq!(exact::count(&paths.automaton(), 0).unwrap(), paths.rows(0)[0][3], "{paths:?}");
    }
}

#[test]
fn random_rules_match_in_every_static() {
    let (mut rng, mut checks) = (Rng::with_seed(32), Checks::new("moves"));
    for case in 0..24 {
        let paths = Paths::random(&mut rng, [2, u64::MAX][case % 2]);
        let (automaton, rows) = (paths.automaton(), paths.rows(300));
        let modulus = [1, 4, 1_000_000_000, u32::MAX, rng.u32(1..)][case % 5];
        let residues =
            Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.iter().map(|c| c % modulus))));
        let counts = format!("{:?}", Vec::from_iter(residues.iter().map(|row| row[3])));
        let columns = format!("{:?}", Vec::from_iter(residues.iter().map(|row| &row[..3])));
        checks.add(
            Generator::new(&automaton, 300).modulus(modulus).compact().unbounded(),
            &[
                ("COUNTS.as_slice()", counts.clone()),
                ("Vec::from_iter((0..).map_while(|n| COMPACT.get(n)))", counts.clone()),
                ("Vec::from_iter((0..=MAX_N).map(|n| UNBOUNDED.get(n)))", counts.clone()),
                ("Vec::from_iter((0..=MAX_N).map(|n| [0, 1, 2].map(|c| ROWS.at(n, c).unwrap())))", columns),
                ("ROWS.names()", r#"["0", "1", "2"]"#.into()),
            ],
        );
        if case % 2 == 0 {
            let exact = format!("{:?}", Vec::from_iter(rows[..=9].iter().map(|row| &row[3])));
            let far = format!(
                "Vec::from_iter((0..=300).map(|n| RECURRENCE.nth_mod(n, {modulus}u32.try_into().unwrap())))"
            );
            checks.add(
                Generator::new(&automaton, 9).width(Width::U128).unreduced(9).recurrence(),
                &[
                    ("COUNTS.as_slice()", exact.clone()),
                    ("UNREDUCED.as_slice()", exact),
                    (&far, counts),
                ],
            );
        }
    }
    checks.run();
}

#[test]
fn symbols_and_moves_count_alike() {
    let mut rng = Rng::with_seed(33);
    for _ in 0..100 {
        let model = Model::with_copies(&mut rng);
        let moves =
            |&state: &usize| model.moves(state).map(|(_, size, to)| Move::to(to).size(size));
        let rule = Rule::moves(0, moves, |&s| model.accepting[s]).column("odd", |s| s % 2 == 1);
        let rows = |automaton| Vec::from_iter(exact::rows(&automaton, 30).unwrap());
        assert_eq!(rows(rule.explore().unwrap()), rows(model.automaton()));
    }
}

#[test]
fn a_cycle_of_size_0_among_dead_states_is_no_error() {
    let moves = |&state: &u32| [Move::to(state).size((state == 0).into()), Move::to(1).size(0)];
    let automaton = Rule::moves(0, moves, |&state| state == 0).explore().unwrap();
    assert_eq!(automaton.count_mod(u64::MAX, 7).unwrap(), 1);
}

#[test]
fn an_overflow_is_not_hidden_by_another() {
    // The count at 0 is `paths` times 2¹⁸⁹, which is 0 modulo 2¹²⁸.
    for paths in 1..=4 {
        let moves = |&state: &u64| match state {
            0 => Vec::from_iter((0..paths).map(|path| Move::to(4 + path).size(0))),
            1 => vec![],
            2 | 3 => vec![Move::to(state - 1).size(0).ways(1 << 63)],
            // The second move keeps these from merging.
            _ => vec![Move::to(3).size(0).ways(1 << 63), Move::to(1).size(state)],
        };
        let automaton = Rule::moves(0, moves, |&state| state == 1).explore().unwrap();
        assert_eq!(exact::count(&automaton, 0).unwrap(), UBig::from(paths) << 189);
    }
}

#[test]
fn ways_past_a_u64_never_wrap() {
    let automaton =
        Rule::moves((), |()| [Move::to(()).ways(u64::MAX); 3], |()| true).explore().unwrap();
    let ways = UBig::from(u64::MAX) * 3u8;
    assert_eq!(exact::count(&automaton, 5).unwrap(), ways.pow(5));
    assert_eq!(automaton.count_mod(5, 1_000_000_007).unwrap(), ways.pow(5) % 1_000_000_007u32);
    let overflow = Generator::new(&automaton, 5).width(Width::U128).write_in("unused", "table.rs");
    assert!(matches!(overflow, Err(Error::Overflow { n: 2, bits: 128, .. })));
}

/// Paths across a grid, which uses none of n.
#[test]
fn a_finite_dp_is_counted_at_0() {
    let moves = |&(x, y): &(u32, u32)| {
        [(x + 1, y), (x, y + 1)]
            .map(|to| Move::to(to).size(0).ways((to.0 <= 20 && to.1 <= 20).into()))
    };
    let grid = Rule::moves((0, 0), moves, |&corner| corner == (20, 20)).explore().unwrap();
    // Project Euler 15.
    assert_eq!(
        [0, 1].map(|n| exact::count(&grid, n).unwrap()),
        [137_846_528_820u64, 0].map(UBig::from)
    );
}

#[test]
fn a_hundred_large_coins_make_a_million() {
    let mut rng = Rng::with_seed(34);
    let coins = Vec::from_iter((0..100).map(|_| rng.usize(1..=500_000)));
    let moves = |&i: &usize| {
        coins
            .get(i)
            .into_iter()
            .flat_map(move |&coin| [Move::to(i).size(coin as u64), Move::to(i + 1).size(0)])
    };
    let change = Rule::moves(0, moves, |&i| i == coins.len()).explore().unwrap();
    let mut ways = vec![0; 1_000_001];
    ways[0] = 1;
    for &coin in &coins {
        (coin..ways.len()).for_each(|n| ways[n] = (ways[n] + ways[n - coin]) % 1_000_000_007);
    }
    assert_eq!(change.count_mod(1_000_000, 1_000_000_007).unwrap(), ways[1_000_000]);
}
